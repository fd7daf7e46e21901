// SPDX-License-Identifier: Apache-2.0
// Decodes or samples one polynomial from words, a coefficient a cycle.
// These are FIPS 203's algorithms 6 to 8, and FIPS 204's 18, 19, 29 to 31 and 34.
//
//   words -> queue -> split -+-> decode -> an operand
//                            '-> SampleInBall -^
//
// The sponge runs ahead, so all that is left is thrown away when the polynomial is complete.
module rs_engine_unpack (
    input logic clk_i,
    input logic rst_i,

    input rs_engine_pkg::set_t set_i,
    input logic                chooses_i,
    input logic                takes_i,    // a move, which may be for it
    input logic [2:0]          format_i,
    input logic [6:0]          operand_i,

    output logic        room_o,
    input  logic        claim_i,
    input  logic        push_i,
    input  logic [31:0] word_i,
    output logic        unpacked_o,
    output logic        out_of_range_o,
    output logic        broken_o,        // once it has taken a move

    input  logic        waits_i,    // for the port; never during a challenge
    output logic        writes_o,
    output logic [ 6:0] operand_o,
    output logic [ 7:0] index_o,
    output logic [23:0] value_o
);
  logic [31:0] word;
  logic [23:0] chunk;
  logic [8:0] count_q;
  logic [7:0] byte_q;
  logic [5:0] unused_format;
  logic [2:0] format_q, beats_q;
  logic [1:0] challenge;
  logic clears, enable, word_valid, word_ready, chunk_valid, value_valid, unused_queued, unused_split;
  logic challenges_q, byte_valid_q, byte_ready, sampled;

  assign clears = rst_i || unpacked_o;
  assign enable = !waits_i && !byte_valid_q;
  assign writes_o = value_valid && enable && !count_q[8];
  assign index_o = count_q[7:0];

  rs_checked_register #(
      .Width(10)
  ) u_move (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(takes_i),
      .data_i  ({format_i, operand_i}),
      .data_o  ({format_q, operand_o}),
      .broken_o
  );

  always_ff @(posedge clk_i) begin
    challenges_q <= !set_i.kem && format_q == rs_engine_pkg::Challenge;
    if (!byte_valid_q) byte_q <= chunk[23:16];

    unpacked_o <= count_q[8] && !clears;
    if (clears) {count_q, byte_valid_q, beats_q} <= '0;
    else begin
      if (writes_o) count_q <= count_q + 1'b1;
      byte_valid_q <=
          !sampled && (byte_valid_q ? !byte_ready : enable && chunk_valid && challenges_q);
      beats_q <= {beats_q[1:0], sampled};
    end
  end

  rs_claimed_queue #(
      .Width(32)
  ) u_queue (
      .clk_i,
      .rst_i(clears),
      .room_o,
      .claim_i,
      .busy_o(unused_queued),
      .push_i,
      .data_i(word_i),
      .out_valid_o(word_valid),
      .out_ready_i(word_ready),
      .out_data_o(word)
  );

  rs_bit_splitter #(
      .Width(32),
      .Lanes(1),
      .Most(24),
      .FormatBits(6),
      .Sizes(rs_engine_pkg::sizes(1'b0))
  ) u_split (
      .clk_i,
      .rst_i(clears),
      .enable_i(enable),
      .in_valid_i(word_valid),
      .in_ready_o(word_ready),
      .in_format_i({set_i, format_q}),
      .in_data_i(word),
      .busy_o(unused_split),
      .valid_o(chunk_valid),
      .format_o(unused_format),
      .chunk_o(chunk)
  );

  // It clears its polynomial after each use, and so is ready when the next challenge comes.
  rs_sample_in_ball u_challenge (
      .clk_i,
      .rst_i(rst_i || chooses_i || unpacked_o && challenges_q),
      .tau_i(set_i.level[1] ? 6'd60 : set_i.level[0] ? 6'd49 : 6'd39),
      .in_valid_i(byte_valid_q),
      .in_ready_o(byte_ready),
      .in_data_i(byte_q),
      .ready_o(sampled),
      .beat_i(sampled),
      .coefficient_o(challenge)
  );

  rs_engine_decode u_decode (
      .clk_i,
      .rst_i(clears),
      .enable_i(enable),
      .set_i,
      .format_i(format_q),
      .valid_i(challenges_q ? beats_q[2] : chunk_valid),
      .chunk_i(chunk),
      .challenge_i(challenge),
      .valid_o(value_valid),
      .value_o,
      .out_of_range_o
  );

`ifndef SYNTHESIS
  rs_assert a_challenge_is_never_held_up (.clk_i, .rst_i, .holds_i(!(waits_i && sampled)));
`endif
endmodule
