// SPDX-License-Identifier: Apache-2.0
// Delays a word by Steps enabled cycles in plain registers, to keep it in step with a pipeline.
module rs_pipe #(
    parameter int Width = 8,
    parameter int Steps = 2   // at least 1
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [Width-1:0] data_i,
    output logic [Width-1:0] data_o
);
  logic [Steps*Width-1:0] words;
  logic unused_words;

  rs_shift_register #(
      .Width(Width),
      .Depth(Steps)
  ) u_words (
      .clk_i,
      .shift_i(enable_i),
      .data_i,
      .words_o(words)
  );

  assign data_o = words[Width-1:0];
  assign unused_words = ^words;
endmodule
