// SPDX-License-Identifier: Apache-2.0
// The twin of rs_sponge that takes and gives words while it permutes. A block then takes 48 cycles
// at any rate, for about 3,100 more flip-flops.
// This is the sponge construction (FIPS 202, algorithm 8).
//
//   in -> padding -> inlet -> rs_keccak_halves -> outlet -> out
//
// A permutation waits before its last round. That round adds the next block to the state, or, once
// the message has ended, fills the outlet. A hash begins with such a round on a state of zeros.
module rs_buffered_sponge #(
    parameter int Slices   = 32,
    parameter int Width    = 32,
    parameter bit AllRates = 1'b0
) (
    input logic clk_i,

    input logic       start_i,
    input logic [2:0] function_i,
    input logic       short_i,     // makes no difference

    input  logic               in_valid_i,
    output logic               in_ready_o,
    input  logic [  Width-1:0] in_data_i,
    input  logic [Width/8-1:0] in_keep_i,
    input  logic               in_last_i,

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o
);
  if (Slices != 32 || Width != 32) begin : g_bad_shape
    $error("rs_buffered_sponge: Slices and Width must be 32");
  end

  localparam int Rounds = rs_keccak_pkg::Rounds;

  logic [20:0][31:0] block, newest;
  logic [31:0] word;
  logic [6:0] round_bits, round_bits_q;
  logic [4:0] next_round_q, last_lane_q;
  logic word_valid, ended, full, closes, filled, unused;
  logic running_q, upper_q, takes_q, gives_q, closed_q, last_is_next;

  assign unused = short_i;
  assign last_is_next = !running_q || next_round_q == 5'(Rounds - 1);

  always_ff @(posedge clk_i)
    if (start_i) begin
      {running_q, upper_q, takes_q, gives_q, closed_q, next_round_q, round_bits_q} <= '0;
      last_lane_q <= rs_sponge_pkg::rate({AllRates && function_i[2], function_i[1:0]}) - 1'b1;
    end else begin
      upper_q <= running_q && !upper_q;
      if (upper_q || !running_q) begin
        running_q <= !last_is_next || (closed_q ? !filled : full);
        takes_q <= last_is_next && !closed_q && full;
        gives_q <= last_is_next && closed_q && !filled;
      end
      if (upper_q) begin
        next_round_q <= last_is_next ? '0 : next_round_q + 1'b1;
        round_bits_q <= round_bits;
      end
      if (takes_q && closes) closed_q <= 1'b1;
    end

  rs_rom #(
      .Width(7),
      .AddrBits(5),
      .Words(rs_keccak_pkg::round_table(0, 1))
  ) u_constants (
      .addr_i(next_round_q),
      .data_o(round_bits)
  );

  rs_sponge_padding #(
      .Width(Width)
  ) u_padding (
      .clk_i,
      .start_i,
      .shake_i(function_i == rs_sponge_pkg::Shake128 || function_i == rs_sponge_pkg::Shake256),
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .in_keep_i,
      .in_last_i,
      .out_valid_o(word_valid),
      .out_ready_i(!full),
      .out_data_o(word),
      .ended_o(ended)
  );

  rs_sponge_inlet #(
      .AllRates(AllRates)
  ) u_inlet (
      .clk_i,
      .start_i,
      .last_lane_i(last_lane_q),
      .word_valid_i(word_valid),
      .word_i(word),
      .ended_i(ended),
      .full_o(full),
      .closes_o(closes),
      .takes_i(takes_q),
      .upper_i(upper_q),
      .block_o(block)
  );

  rs_keccak_halves u_state (
      .clk_i,
      .clear_i(start_i),
      .enable_i(running_q),
      .upper_i(upper_q),
      .round_bits_i(round_bits_q),
      .adds_i(takes_q),
      .block_i(block),
      .newest_o(newest)
  );

  rs_sponge_outlet u_outlet (
      .clk_i,
      .start_i,
      .last_lane_i(last_lane_q),
      .gives_i(gives_q),
      .block_i(newest),
      .filled_o(filled),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
