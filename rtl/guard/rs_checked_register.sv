// SPDX-License-Identifier: Apache-2.0
// A register with a parity bit, so that one flipped bit shows until the next write.
module rs_checked_register #(
    parameter int               Width   = 8,
    parameter logic [Width-1:0] Initial = '0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic             enable_i,
    input  logic [Width-1:0] data_i,
    output logic [Width-1:0] data_o,
    output logic             broken_o   // arbitrary before the first reset or write
);
  // The parity is odd, so for one bit it is the complement. Synthesis would merge a copy.
  (* keep *) logic redundant_q;

  always_ff @(posedge clk_i)
    if (rst_i) {redundant_q, data_o} <= {~^Initial, Initial};
    else if (enable_i) {redundant_q, data_o} <= {~^data_i, data_i};

  assign broken_o = ~^{redundant_q, data_o};
endmodule
