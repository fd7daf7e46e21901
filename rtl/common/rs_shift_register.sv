// SPDX-License-Identifier: Apache-2.0
// Depth words in a row, moving towards word 0. Feed word 0 back in to make it circular.
// A stretch that nobody taps fits shift-register LUTs, where the device has them.
module rs_shift_register #(
    parameter int Width = 8,
    parameter int Depth = 4
) (
    input logic             clk_i,
    input logic             shift_i,
    input logic [Width-1:0] data_i,   // becomes word Depth-1

    output logic [Depth*Width-1:0] words_o
);
  logic [Width-1:0] unused_oldest;
  logic [Depth*Width-1:0] next;

  assign {next, unused_oldest} = {data_i, words_o};

  always_ff @(posedge clk_i) if (shift_i) words_o <= next;
endmodule
