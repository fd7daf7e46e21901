// SPDX-License-Identifier: Apache-2.0
// Continuous health tests of one-bit noise samples, in rounds of 4,096.
//
// The repetition count and the adaptive proportion test are those of NIST SP 800-90B, with cutoffs
// for half a bit of min-entropy a sample and false alarms at 2^-40. Neither sees a source that has
// locked to the clock, so a third test looks for every period up to 64 in each round.
module rs_health (
    input logic clk_i,
    input logic rst_i,
    input logic restart_i,  // skips 64 samples, then begins a round

    input logic valid_i,
    input logic sample_i,

    output logic in_round_o,  // this sample is not a skipped one
    output logic eighth_o,    // the cycle after each 512th sample of a round
    output logic alarm_o      // at most two cycles after the sample; stays until reset
);
  localparam int RepetitionCutoff = 81;
  localparam int Window = 1024;
  localparam int ProportionCutoff = 824;
  localparam int LongestPeriod = 64;

  logic [11:0] place_q;
  logic window_ended_q, segment_ends, counts;

  assign counts = valid_i && in_round_o;
  assign segment_ends = counts && &place_q[6:0];

  // The skipped samples fill the history.
  always_ff @(posedge clk_i) begin
    eighth_o <= counts && &place_q[8:0];
    window_ended_q <= counts && &place_q[9:0];
    if (rst_i || restart_i) begin
      {in_round_o, eighth_o, window_ended_q} <= '0;
      place_q <= -12'(LongestPeriod);
    end else if (valid_i) begin
      place_q <= place_q + 1'b1;
      if (&place_q) in_round_o <= 1'b1;
    end
  end

  logic last_q;
  logic [6:0] run_q;

  always_ff @(posedge clk_i)
    if (rst_i) {last_q, run_q} <= '0;
    else if (valid_i) {last_q, run_q} <= {sample_i, sample_i == last_q ? run_q + 1'b1 : 7'd1};

  // Counting the ones tests both values, as the standard allows for binary noise.
  logic [10:0] ones_q;
  logic lopsided;

  assign lopsided = ones_q >= 11'(ProportionCutoff) || ones_q <= 11'(Window - ProportionCutoff);

  always_ff @(posedge clk_i)
    if (!in_round_o || window_ended_q) ones_q <= 11'(counts && sample_i);
    else if (valid_i && sample_i) ones_q <= ones_q + 1'b1;

  // Each 128 samples try one lag from 33 to 64. Every shorter period divides one of those.
  logic [LongestPeriod-1:0] history_q;
  logic repeats_q, repeats;

  assign repeats = repeats_q && sample_i == history_q[{1'b1, place_q[11:7]}];

  always_ff @(posedge clk_i) begin
    if (valid_i) history_q <= {history_q[LongestPeriod-2:0], sample_i};
    if (!in_round_o || segment_ends) repeats_q <= 1'b1;
    else if (valid_i) repeats_q <= repeats;
  end

  always_ff @(posedge clk_i)
    alarm_o <= !rst_i && (alarm_o || run_q == 7'(RepetitionCutoff) || window_ended_q && lopsided ||
        segment_ends && repeats);
endmodule
