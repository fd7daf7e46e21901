// SPDX-License-Identifier: Apache-2.0
// A circular shift register that is loaded in words of one width and read, over and over, in words
// of another. It moves in the wider of the two, so only its head needs multiplexers.
module rs_word_ring #(
    parameter int Bits     = 2048,  // all three are powers of two
    parameter int InWidth  = 64,
    parameter int OutWidth = 16
) (
    input logic clk_i,
    input logic rst_i,

    input logic               load_i,
    input logic [InWidth-1:0] data_i,

    input  logic                next_i,
    output logic [OutWidth-1:0] data_o
);
  localparam int Width = InWidth > OutWidth ? InWidth : OutWidth;

  logic [Bits-1:0] words;
  logic [Width-1:0] fresh;
  logic fresh_valid, head_read, unused_ready, unused_valid, unused_words;
  assign unused_words = ^words;

  rs_stream_resize #(
      .InWidth (InWidth),
      .OutWidth(Width)
  ) u_gather (
      .clk_i,
      .rst_i,
      .in_valid_i (load_i),
      .in_ready_o (unused_ready),
      .in_data_i  (data_i),
      .out_valid_o(fresh_valid),
      .out_ready_i(1'b1),
      .out_data_o (fresh)
  );

  rs_shift_register #(
      .Width(Width),
      .Depth(Bits / Width)
  ) u_words (
      .clk_i,
      .shift_i(fresh_valid || head_read),
      .data_i (load_i ? fresh : words[Width-1:0]),
      .words_o(words)
  );

  rs_stream_resize #(
      .InWidth (Width),
      .OutWidth(OutWidth)
  ) u_split (
      .clk_i,
      .rst_i,
      .in_valid_i (1'b1),
      .in_ready_o (head_read),
      .in_data_i  (words[Width-1:0]),
      .out_valid_o(unused_valid),
      .out_ready_i(next_i),
      .out_data_o (data_o)
  );
endmodule
