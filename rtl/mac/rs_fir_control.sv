// SPDX-License-Identifier: Apache-2.0
// The schedule of rs_fir. Once g is loaded, one counter numbers the steps of the job, and every other
// signal is high for a range of its values. A stream that is due but stalled stops the whole pipeline.
//
// The datapath follows one cycle behind, so that its thousands of enables come straight from a
// flip-flop. So it takes one more step after w stalls, which would overwrite the beat on offer.
// held_o says that w must come from a copy of that beat.
module rs_fir_control #(
    parameter int PassSteps  = 64,
    parameter int Passes     = 4,
    parameter int ChainSteps = 17,  // from a chain's entry to its end
    parameter int MergeSteps = 1,
    parameter int CSteps     = 17   // from c's register to the merge
) (
    input logic clk_i,
    input logic rst_i,

    input  logic loaded_i,
    output logic loading_o,

    input  logic d_valid_i,
    output logic d_ready_o,
    input  logic c_valid_i,
    output logic c_ready_o,
    output logic w_valid_o,
    input  logic w_ready_i,

    // To the datapath
    output logic [$clog2(Passes)-1:0] pass_o,

    output logic held_o,
    output logic restart_o,
    output logic enable_o,
    output logic pass_end_o,
    output logic take_d_o,
    output logic zero_taps_o,
    output logic zero_c_o,
    output logic zero_feedback_o
);
  localparam int SourceSteps = 3;  // from d's address to the lanes
  localparam int TapsFrom = SourceSteps - 1;
  localparam int AllPasses = Passes * PassSteps;
  // The steps in which the job's very first sums, and the first of w, are at the chains' ends.
  localparam int FirstSums = SourceSteps + 1;
  localparam int FirstResult = SourceSteps + AllPasses - PassSteps + ChainSteps;
  // The sums that have been once round the loop are at the chains' ends a pass later.
  localparam int FeedbackFrom = FirstSums + PassSteps - ChainSteps - 1;
  localparam int CFrom = FirstResult - CSteps - 1;
  localparam int EmitFrom = FirstResult + MergeSteps - 1;
  localparam int Steps = EmitFrom + PassSteps;
  localparam int CountBits = $clog2(Steps);
  localparam int PassBits = $clog2(PassSteps);

  logic [CountBits-1:0] step_q;
  logic w_free, c_there, enable, restart, finished, taps_on, feedback_on, take_c, emit;
  logic take_d_q, pass_end_q, last_step_q, emitted_q;

  assign w_free = !w_valid_o || w_ready_i;
  assign c_there = !take_c || c_valid_i;
  assign enable = w_free && c_there && (!take_d_q || d_valid_i);
  assign d_ready_o = take_d_q && w_free;  // d and c are never due together
  assign c_ready_o = take_c && w_free;
  assign finished = last_step_q && w_free;
  assign restart = rst_i || loading_o;

  always_ff @(posedge clk_i) begin
    if (restart || finished) begin
      step_q      <= '0;
      pass_end_q  <= 1'b0;
      last_step_q <= 1'b0;
    end else if (enable) begin
      step_q      <= step_q + 1'b1;
      pass_end_q  <= step_q[PassBits-1:0] == PassBits'(PassSteps - 2);
      last_step_q <= step_q == CountBits'(Steps - 2);
    end

    if (rst_i) begin
      loading_o <= 1'b1;
      take_d_q <= 1'b0;
      {w_valid_o, emitted_q} <= '0;
    end else begin
      loading_o <= loading_o ? !loaded_i : finished;
      take_d_q  <= loading_o ? loaded_i : take_d_q && !(pass_end_q && w_free && d_valid_i);
      if (w_free) {w_valid_o, emitted_q} <= {emitted_q, emit && c_there};
    end
  end

  // Zeroing costs no LUTs when it is a register's synchronous reset, which overrides the enable.
  always_ff @(posedge clk_i) begin
    held_o          <= !w_free;
    restart_o       <= loading_o;
    enable_o        <= enable;
    pass_o          <= step_q[PassBits+:$clog2(Passes)];
    pass_end_o      <= pass_end_q;
    take_d_o        <= take_d_q;
    zero_taps_o     <= !taps_on && enable;
    zero_c_o        <= !take_c && enable;
    zero_feedback_o <= !feedback_on;
  end

  rs_window #(
      .CountBits(CountBits),
      .From(TapsFrom),
      .Until(TapsFrom + AllPasses)
  ) u_taps (
      .clk_i,
      .restart_i(restart),
      .enable_i(enable),
      .count_i(step_q),
      .open_o(taps_on)
  );

  rs_window #(
      .CountBits(CountBits),
      .From(FeedbackFrom),
      .Until(Steps)
  ) u_feedback (
      .clk_i,
      .restart_i(restart),
      .enable_i(enable),
      .count_i(step_q),
      .open_o(feedback_on)
  );

  rs_window #(
      .CountBits(CountBits),
      .From(CFrom),
      .Until(CFrom + PassSteps)
  ) u_c (
      .clk_i,
      .restart_i(restart),
      .enable_i(enable),
      .count_i(step_q),
      .open_o(take_c)
  );

  rs_window #(
      .CountBits(CountBits),
      .From(EmitFrom),
      .Until(Steps)
  ) u_emit (
      .clk_i,
      .restart_i(restart),
      .enable_i(enable),
      .count_i(step_q),
      .open_o(emit)
  );
endmodule
