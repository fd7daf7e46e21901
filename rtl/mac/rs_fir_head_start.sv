// SPDX-License-Identifier: Apache-2.0
// rs_fir at its fastest, with two passes of eight coefficients a step, and up to five cycles less.
//
// rs_fir takes d once g is in. Here d's first beats go down the source's pipeline while g loads,
// and wait in front of the lanes for g's last beat. The merge's last sum has no register.
//
// Cycles: max(N/GWidth - 1, 3) + N/4 + N/16 + 3.
module rs_fir_head_start #(
    parameter  int N      = 512,  // a power of two, 64 to 512
    localparam int Taps   = N / 2,
    localparam int Step   = 8,
    localparam int GWidth = Taps < 64 ? Taps : 64,
    localparam int Width  = 8 * Step
) (
    input logic clk_i,
    input logic rst_i,

    input  logic              g_valid_i,
    output logic              g_ready_o,
    input  logic [GWidth-1:0] g_data_i,

    input  logic             d_valid_i,
    output logic             d_ready_o,
    input  logic [Width-1:0] d_data_i,

    input  logic             c_valid_i,
    output logic             c_ready_o,
    input  logic [Width-1:0] c_data_i,

    output logic             w_valid_o,
    input  logic             w_ready_i,
    output logic [Width-1:0] w_data_o
);
  if (N < 64 || N > 512 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_fir_head_start: N must be a power of two from 64 to 512");
  end

  localparam int Chains = Step / 2;
  localparam int SourceSteps = 3;  // from the port to the lanes
  localparam int ChainSteps = Taps / Step + 1;
  localparam int MergeSteps = 1;
  // The loop through a chain, the merge, the delay and feedback_q is one pass long.
  localparam int DelaySteps = N / Step - ChainSteps - MergeSteps - 1;

  logic between_jobs, g_loading, g_loaded, d_wanted, d_allowed;
  logic held, restart, enable, second_pass, pass_end, take_d, zero_taps, zero_c, zero_feedback;
  logic [SourceSteps-1:0] in_source_q;  // a one for each beat of d, until the first is at the lanes
  logic lanes_idle_q;
  logic [Taps-1:0] taps;
  logic [Width-1:0] d_late_q, c_late_q, merged, held_q, delayed, feedback_q, c_q;
  logic [Chains-1:0][$bits(rs_mac_pkg::pair_t)-1:0] pairs;
  logic [Chains-1:0][Width-1:0] ends;

  assign g_ready_o = g_loading && !between_jobs;
  assign d_allowed = !in_source_q[SourceSteps-1] || g_loaded;
  assign d_ready_o = d_wanted && d_allowed;

  always_ff @(posedge clk_i) begin
    if (between_jobs) in_source_q <= '0;
    else if (d_valid_i && d_ready_o) in_source_q <= {in_source_q[SourceSteps-2:0], 1'b1};

    lanes_idle_q <= !in_source_q[SourceSteps-1];
  end

  // The control never waits for g itself. A late g is shown to it as a stall of d.
  rs_fir_control #(
      .PassSteps(N / Step),
      .Passes(2),
      .ChainSteps(ChainSteps),
      .MergeSteps(MergeSteps),
      .CSteps(ChainSteps)
  ) u_control (
      .clk_i,
      .rst_i,
      .loaded_i(1'b1),
      .loading_o(between_jobs),
      .d_valid_i(d_valid_i && d_allowed),
      .d_ready_o(d_wanted),
      .c_valid_i,
      .c_ready_o,
      .w_valid_o,
      .w_ready_i,
      .held_o(held),
      .restart_o(restart),
      .enable_o(enable),
      .pass_o(second_pass),
      .pass_end_o(pass_end),
      .take_d_o(take_d),
      .zero_taps_o(zero_taps),
      .zero_c_o(zero_c),
      .zero_feedback_o(zero_feedback)
  );

  rs_fir_head_start_taps #(
      .Taps  (Taps),
      .GWidth(GWidth)
  ) u_taps (
      .clk_i,
      .restart_i(between_jobs),
      .g_valid_i,
      .g_ready_o(g_loading),
      .g_data_i,
      .loaded_o(g_loaded),
      .enable_i(enable),
      .second_pass_i(second_pass),
      .zero_i(zero_taps),
      .taps_o(taps)
  );

  rs_fir_source #(
      .N(N),
      .Taps(Taps),
      .Step(Step)
  ) u_source (
      .clk_i,
      .restart_i(restart),
      .enable_i(enable),
      .pass_end_i(pass_end),
      .take_i(take_d),
      .d_data_i(d_late_q),
      .pairs_o(pairs)
  );

  for (genvar i = 0; i < Chains; i++) begin : g_chain
    logic [Width-1:0] entering;
    assign entering = i == 0 ? feedback_q : i == 1 ? c_q : '0;

    rs_fir_chain #(
        .Taps  (Taps),
        .Step  (Step),
        .Offset(2 * i)
    ) u_chain (
        .clk_i,
        .clear_i(lanes_idle_q),
        .enable_i(enable),
        .taps_i(taps),
        .pair_i(pairs[i]),
        .sums_i(entering),
        .sums_o(ends[i])
    );
  end

  // Chain 0 is subtracted, as in rs_fir_merge.
  for (genvar i = 0; i < Step; i++) begin : g_merge
    logic [7:0] lower_q, upper_q;
    always_ff @(posedge clk_i)
      if (enable) begin
        lower_q <= ends[1][8*i+:8] - ends[0][8*i+:8];
        upper_q <= ends[2][8*i+:8] + ends[3][8*i+:8];
      end
    assign merged[8*i+:8] = lower_q + upper_q;
  end

  rs_delay #(
      .Width(Width),
      .Steps(DelaySteps)
  ) u_delay (
      .clk_i,
      .restart_i(restart),
      .enable_i(enable),
      .data_i(merged),
      .data_o(delayed)
  );

  assign w_data_o = held ? held_q : merged;

  always_ff @(posedge clk_i) begin
    d_late_q <= d_data_i;
    c_late_q <= c_data_i;
    if (!held) held_q <= merged;

    if (zero_feedback) feedback_q <= '0;
    else if (enable) feedback_q <= delayed;

    if (zero_c) c_q <= '0;
    else if (enable) c_q <= c_late_q;
  end
endmodule
