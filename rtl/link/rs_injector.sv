// SPDX-License-Identifier: Apache-2.0
// For a lab's build only: a stream of "randomness" that is the last Bytes bytes from the host, and then
// zeros. It is always valid.
module rs_injector #(
    parameter int Width = 32,
    parameter int Bytes = 64
) (
    input logic clk_i,

    input logic             write_i,
    input logic [Width-1:0] written_i,

    input  logic             ready_i,
    output logic [Width-1:0] data_o
);
  logic [8*Bytes-1:0] words_q;

  assign data_o = words_q[Width-1:0];

  always_ff @(posedge clk_i)
    if (write_i || ready_i) words_q <= {write_i ? written_i : Width'(0), words_q[8*Bytes-1:Width]};
endmodule
