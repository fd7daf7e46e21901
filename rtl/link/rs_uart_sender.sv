// SPDX-License-Identifier: Apache-2.0
// Sends 8 data bits, no parity and one stop bit.
module rs_uart_sender #(
    parameter int ClocksPerBit = 12
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       valid_i,
    output logic       ready_o,
    input  logic [7:0] data_i,

    output logic line_o
);
  logic [8:0] lows_q;  // inverted, so that the line is idle when an FPGA starts from zeros
  logic [3:0] left_q;
  logic [$clog2(ClocksPerBit)-1:0] wait_q;

  assign ready_o = left_q == '0;
  assign line_o  = !lows_q[0];

  always_ff @(posedge clk_i) begin
    wait_q <= ready_o || wait_q == '0 ? $bits(wait_q)'(ClocksPerBit - 1) : wait_q - 1'b1;
    if (rst_i) {left_q, lows_q} <= '0;
    else if (ready_o && valid_i) {left_q, lows_q} <= {4'd10, ~data_i, 1'b1};
    else if (!ready_o && wait_q == '0) {left_q, lows_q} <= {left_q - 1'b1, lows_q >> 1};
  end
endmodule
