// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, as a transposed FIR filter.
//
//   g -> taps ---------------+----------------+
//   d -> source -> pairs ----+----------------+
//                            v                v
//              feedback -> chain 0    c -> chain 1 ...
//                  ^         +----> merge <---+
//                  +--- delay <-------+--------------> w
//
// A pass streams all of d, Step coefficients a step, through one block of Taps bits of g. Each
// chain serves one pair of those coefficients. The output position runs on from pass to pass with
// x^N = -1, so a pass's tail falls into the next one's head and nothing is flushed. A sum comes
// round again N positions later, negated, and the last N to leave are w.
//
// Cycles: N/GWidth + (N/Taps) * (N/Step) + Taps/Step + 6, and one more when Step is 8.
module rs_fir #(
    parameter  int N      = 256,   // a power of two
    parameter  int Taps   = 64,    // a power of two, Step to N/2
    parameter  int Step   = 4,     // 2, 4 or 8, and at most N/8
    parameter  bit Block  = 1'b0,  // operands and partial sums in block RAM rather than LUT RAM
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
  if (Step != 2 && Step != 4 && Step != 8) begin : g_bad_step
    $error("rs_fir: Step must be 2, 4 or 8");
  end
  if (N < 8 * Step || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_fir: N must be a power of two, at least 8 * Step");
  end
  if (Taps < Step || Taps > N / 2 || (Taps & (Taps - 1)) != 0) begin : g_bad_taps
    $error("rs_fir: Taps must be a power of two from Step to N/2");
  end

  localparam int Chains = Step / 2;
  localparam int ChainSteps = Taps / Step + 1;
  localparam int MergeSteps = Chains > 2 ? 2 : 1;
  // The loop through a chain, the merge, the delay and feedback_q is one pass long.
  localparam int DelaySteps = N / Step - ChainSteps - MergeSteps - 1;

  logic held, restart, enable, loaded, pass_end, take_d, zero_taps, zero_c, zero_feedback;
  logic [$clog2(N/Taps)-1:0] pass;
  logic [Taps-1:0] taps;
  logic [Width-1:0] d_late_q, c_late_q, merged, held_q, delayed, feedback_q, c_q;
  logic [Chains-1:0][$bits(rs_mac_pkg::pair_t)-1:0] pairs;
  // With a single chain, c takes the second one's place at the merge.
  logic [(Chains > 1 ? Chains : 2)-1:0][Width-1:0] ends;

  rs_fir_control #(
      .PassSteps(N / Step),
      .Passes(N / Taps),
      .ChainSteps(ChainSteps),
      .MergeSteps(MergeSteps),
      .CSteps(Chains > 1 ? ChainSteps : 0)
  ) u_control (
      .clk_i,
      .rst_i,
      .loaded_i(loaded),
      .loading_o(g_ready_o),
      .d_valid_i,
      .d_ready_o,
      .c_valid_i,
      .c_ready_o,
      .w_valid_o,
      .w_ready_i,
      .held_o(held),
      .restart_o(restart),
      .enable_o(enable),
      .pass_o(pass),
      .pass_end_o(pass_end),
      .take_d_o(take_d),
      .zero_taps_o(zero_taps),
      .zero_c_o(zero_c),
      .zero_feedback_o(zero_feedback)
  );

  rs_fir_taps #(
      .N(N),
      .Taps(Taps),
      .GWidth(GWidth),
      .Block(Block)
  ) u_taps (
      .clk_i,
      .rst_i,
      .loading_i(g_ready_o),
      .g_valid_i,
      .g_data_i,
      .loaded_o(loaded),
      .enable_i(enable),
      .pass_i(pass),
      .zero_i(zero_taps),
      .taps_o(taps)
  );

  rs_fir_source #(
      .N(N),
      .Taps(Taps),
      .Step(Step),
      .Block(Block)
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
        .clear_i(restart),
        .enable_i(enable),
        .taps_i(taps),
        .pair_i(pairs[i]),
        .sums_i(entering),
        .sums_o(ends[i])
    );
  end
  if (Chains == 1) begin : g_lone_chain
    assign ends[1] = c_q;
  end

  rs_fir_merge #(
      .Step  (Step),
      .Inputs(Chains > 1 ? Chains : 2)
  ) u_merge (
      .clk_i,
      .enable_i(enable),
      .ends_i(ends),
      .sums_o(merged)
  );

  rs_delay #(
      .Width(Width),
      .Steps(DelaySteps),
      .Block(Block)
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
