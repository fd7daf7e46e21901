// SPDX-License-Identifier: Apache-2.0
// Counts the steps of a job apart from the counters that steer it, to show that each ran just once.
module rs_tally #(
    parameter int Total = 256
) (
    input logic clk_i,
    input logic rst_i,

    input  logic step_i,
    output logic complete_o
);
  localparam int Bits = $clog2(Total + 1);

  (* keep *) logic [Bits-1:0] redundant_q;

  always_ff @(posedge clk_i)
    if (rst_i) redundant_q <= '0;
    else if (step_i) redundant_q <= redundant_q + 1'b1;

  assign complete_o = redundant_q == Bits'(Total);
endmodule
