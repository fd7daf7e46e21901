// SPDX-License-Identifier: Apache-2.0
// SHAKE256 (FIPS 202). After a reset it takes one message, as a packet of any length, and then
// gives as much output as is wanted. The first byte of a beat is in the low bits.
//
//   in -> padding -> rs_keccak -> out
//
// Each 136 bytes, in or out, take 41 * 64 / Slices cycles.
module rs_shake256 #(
    parameter int Slices = 16  // 1, 2, 4, 8 or 16
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        in_valid_i,
    output logic        in_ready_o,  // high while it is held in reset
    input  logic [15:0] in_data_i,
    input  logic [ 1:0] in_keep_i,   // 11, or on the last beat also 01 or 00
    input  logic        in_last_i,

    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [15:0] out_data_o
);
  if (Slices < 1 || Slices > 16 || (Slices & (Slices - 1)) != 0) begin : g_bad_slices
    $error("rs_shake256: Slices must be 1, 2, 4, 8 or 16");
  end

  localparam logic [7:0] Suffix = 8'h1f;  // SHAKE's four ones, and the padding's first

  logic ended_q;  // the message is in, and words of padding follow without end
  logic padding_q;  // the suffix is in word_q, or has passed it
  logic squeezing_q, word_valid_q, word_taken, word_free, unused_valid, may_step, room;
  logic sponge_ready, block_ends, closes;
  logic [15:0] word_q;
  logic [1:0] keep;
  logic [Slices-1:0] part, squeezed;

  assign word_free = !word_valid_q || word_taken;
  assign in_ready_o = word_free && !ended_q;
  assign keep = ended_q ? '0 : in_keep_i;
  assign may_step = word_valid_q && (!squeezing_q || room);
  assign closes = block_ends && padding_q && !squeezing_q;

  always_ff @(posedge clk_i) begin
    if (word_free) begin
      word_q[7:0]  <= keep[0] ? in_data_i[7:0] : padding_q ? '0 : Suffix;
      word_q[15:8] <= keep[1] ? in_data_i[15:8] : keep[0] ? Suffix : '0;
    end

    if (rst_i) {word_valid_q, ended_q, padding_q, squeezing_q} <= '0;
    else begin
      if (word_free) word_valid_q <= in_valid_i || ended_q;
      if (word_free && (in_valid_i || ended_q)) begin
        ended_q   <= ended_q || in_last_i;
        padding_q <= !keep[1];
      end
      if (closes && word_valid_q) squeezing_q <= 1'b1;
    end
  end

  rs_stream_resize #(
      .InWidth (16),
      .OutWidth(Slices)
  ) u_split (
      .clk_i,
      .rst_i,
      .in_valid_i (word_valid_q),
      .in_ready_o (word_taken),
      .in_data_i  (word_q),
      .out_valid_o(unused_valid),
      .out_ready_i(may_step && sponge_ready),
      .out_data_o (part)
  );

  rs_keccak #(
      .Slices(Slices),
      .Rate  (17)
  ) u_sponge (
      .clk_i,
      .rst_i,
      .valid_i(may_step),
      .ready_o(sponge_ready),
      .data_i(part ^ (Slices'(closes) << (Slices - 1))),
      .data_o(squeezed),
      .block_ends_o(block_ends)
  );

  rs_stream_resize #(
      .InWidth (Slices),
      .OutWidth(16)
  ) u_gather (
      .clk_i,
      .rst_i,
      .in_valid_i (squeezing_q && sponge_ready),
      .in_ready_o (room),
      .in_data_i  (squeezed),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
