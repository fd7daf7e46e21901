// SPDX-License-Identifier: Apache-2.0
// Random bits from raw noise, up to 32 a cycle.
//
//   noise -+-> health tests ------------------> alarm
//          '-> CRC-32 -> seed -> Grain-128a --> random
//
// A seed is drawn from one whole round of the health tests, so the first round is the start-up
// test. An alarm wipes the generator and withdraws the beat on offer, as reset does.
module rs_random #(
    parameter int Width        = 32,  // a beat takes whole words, and drops the bits left over
    parameter int IntervalBits = 20   // a seed gives 2**IntervalBits words
) (
    input logic clk_i,
    input logic rst_i,

    input  logic noise_valid_i,
    output logic noise_ready_o,  // always
    input  logic noise_data_i,

    output logic             random_valid_o,
    input  logic             random_ready_i,
    output logic [Width-1:0] random_data_o,

    output logic alarm_o  // until reset
);
  if (Width < 1 || Width > 128) begin : g_bad_width
    $error("rs_random: Width must be from 1 to 128");
  end
  if (IntervalBits < 1 || IntervalBits > 32) begin : g_bad_interval
    $error("rs_random: IntervalBits must be from 1 to 32");
  end

  localparam int Words = (Width + 31) / 32;
  localparam logic [2:0] FirstOfIv = 3'd4;
  localparam logic [2:0] PaddingWord = 3'd7;
  localparam logic [31:0] Padding = 32'h7fffffff;

  logic running, mixing, loading, stopped, spent, in_round, eighth, gives, unused;
  logic [4:0] steps_q;  // 8 to load and 8 to mix
  logic [IntervalBits:0] given_q;
  logic [31:0] condensed, seed_word, stream;
  logic [Words-1:0] part_q;  // one-hot
  logic [32*Words-1:0] beat_q;

  assign noise_ready_o = 1'b1;
  assign {running, mixing} = steps_q[4:3];
  assign loading = !running && !mixing;
  assign stopped = rst_i || alarm_o;
  assign spent = given_q[IntervalBits];
  assign gives = running && !spent && (!random_valid_o || random_ready_i);

  // An IV whose first bit is 0 means "without authentication".
  assign seed_word = steps_q[2:0] == PaddingWord ? Padding :
      {condensed[31:1], condensed[0] && steps_q[2:0] != FirstOfIv};

  always_ff @(posedge clk_i)
    if (stopped || spent) {steps_q, given_q} <= '0;
    else if (gives) given_q <= given_q + 1'b1;
    else if (mixing || loading && eighth) steps_q <= steps_q + 1'b1;

  always_ff @(posedge clk_i)
    if (stopped) {random_valid_o, beat_q, part_q} <= $bits({random_valid_o, beat_q, part_q})'(1);
    else if (gives) begin
      beat_q <= $bits(beat_q)'({stream, beat_q} >> 32);
      part_q <= Words'({part_q, part_q[Words-1]});
      random_valid_o <= part_q[Words-1];
    end else if (random_ready_i) random_valid_o <= 1'b0;

  assign random_data_o = beat_q[Width-1:0];
  assign unused = ^beat_q;

  rs_health u_health (
      .clk_i,
      .rst_i,
      .restart_i(spent),
      .valid_i(noise_valid_i),
      .sample_i(noise_data_i),
      .in_round_o(in_round),
      .eighth_o(eighth),
      .alarm_o
  );

  rs_crc32 u_conditioner (
      .clk_i,
      .clear_i(!in_round),
      .step_i (noise_valid_i),
      .bit_i  (noise_data_i),
      .state_o(condensed)
  );

  rs_grain u_generator (
      .clk_i,
      .clear_i(stopped),
      .step_i(gives || mixing || loading && eighth),
      .loading_i(loading),
      .mixing_i(mixing),
      .word_i(seed_word),
      .stream_o(stream)
  );
endmodule
