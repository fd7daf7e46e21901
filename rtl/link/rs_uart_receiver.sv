// SPDX-License-Identifier: Apache-2.0
// Receives 8 data bits, no parity and one stop bit. A byte without its stop bit is dropped.
module rs_uart_receiver #(
    parameter int ClocksPerBit = 12
) (
    input logic clk_i,
    input logic rst_i,
    input logic line_i,

    output logic       valid_o,  // for one cycle
    output logic [7:0] data_o
);
  logic [1:0] line_q;
  logic [3:0] left_q;  // bits, start and stop included
  logic [$clog2(ClocksPerBit)-1:0] wait_q;
  logic line, samples;

  assign line = line_q[1];
  assign samples = left_q != '0 && wait_q == '0;

  always_ff @(posedge clk_i) begin
    line_q  <= {line_q[0], line_i};
    valid_o <= !rst_i && samples && left_q == 4'd1 && line;
    if (samples && left_q != 4'd1) data_o <= {line, data_o[7:1]};

    // Half a bit from the falling edge, then a bit at a time.
    if (left_q == '0) wait_q <= $bits(wait_q)'(ClocksPerBit / 2 - 1);
    else wait_q <= samples ? $bits(wait_q)'(ClocksPerBit - 1) : wait_q - 1'b1;

    if (rst_i || samples && left_q == 4'd10 && line) left_q <= '0;  // a glitch is no start bit
    else if (samples) left_q <= left_q - 1'b1;
    else if (left_q == '0 && !line) left_q <= 4'd10;
  end
endmodule
