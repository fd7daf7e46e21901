// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, output-stationary: the smallest multiplier.
//
//   d -> store -> pair ------+-------+- ... -+
//   g -> store -> window --lane----lane ... lane -> drain -(+ c)-> w
//
// Each sweep of d, two coefficients a step, finishes Lanes coefficients of w. g slides through
// the window from its top bit down, so that lane i always sees the bits that put d's pair at x^i.
//
// Cycles: N/4 + (N/Lanes) * (N/2 + Lanes/2 + 1) + Lanes + 4.
module rs_slide #(
    parameter int N     = 256,  // a power of two, at least 8
    parameter int Lanes = 4,    // a power of two, 2 to N/2
    parameter bit Block = 1'b0  // operands in block RAM rather than LUT RAM
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       g_valid_i,
    output logic       g_ready_o,
    input  logic [3:0] g_data_i,

    input  logic        d_valid_i,
    output logic        d_ready_o,
    input  logic [31:0] d_data_i,

    input  logic       c_valid_i,
    output logic       c_ready_o,
    input  logic [7:0] c_data_i,

    output logic       w_valid_o,
    input  logic       w_ready_i,
    output logic [7:0] w_data_o
);
  if (N < 8 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_slide: N must be a power of two, at least 8");
  end
  if (Lanes < 2 || Lanes > N / 2 || (Lanes & (Lanes - 1)) != 0) begin : g_bad_lanes
    $error("rs_slide: Lanes must be a power of two from 2 to N/2");
  end

  localparam int PairBits = $clog2(N / 2);

  logic enable, negate, g_live, clear, capture, drain_busy;
  logic [PairBits-1:0] g_addr, d_addr;
  logic [1:0] g_pair, g_pair_q;
  logic [15:0] d_pair;
  logic [Lanes+1:0] window_q;
  logic [Lanes-1:0][7:0] sums;
  rs_mac_pkg::pair_t pair;

  rs_slide_control #(
      .N(N),
      .Lanes(Lanes)
  ) u_control (
      .clk_i,
      .rst_i,
      .g_valid_i,
      .g_ready_o,
      .d_valid_i,
      .d_ready_o,
      .drain_busy_i(drain_busy),
      .enable_o(enable),
      .g_addr_o(g_addr),
      .d_addr_o(d_addr),
      .negate_o(negate),
      .g_live_o(g_live),
      .clear_o(clear),
      .capture_o(capture)
  );

  rs_slide_store #(
      .PairWidth(2),
      .PairBits(PairBits),
      .Block(Block)
  ) u_g (
      .clk_i,
      .addr_i (g_addr),
      .write_i(g_ready_o),
      .data_i (g_data_i),
      .read_i (enable),
      .pair_o (g_pair)
  );

  rs_slide_store #(
      .PairWidth(16),
      .PairBits(PairBits),
      .Block(Block)
  ) u_d (
      .clk_i,
      .addr_i (d_addr),
      .write_i(d_ready_o),
      .data_i (d_data_i),
      .read_i (enable),
      .pair_o (d_pair)
  );

  rs_mac_pair u_pair (
      .clk_i,
      .enable_i(enable),
      .negate_i(negate),
      .d_i(d_pair),
      .pair_o(pair)
  );

  // Zeros follow g through the window, which leaves it clean for the next sweep.
  always_ff @(posedge clk_i)
    if (enable) begin
      g_pair_q <= g_live ? g_pair : '0;
      window_q <= {window_q[Lanes-1:0], g_pair_q};
    end

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    rs_mac_lane u_lane (
        .clk_i,
        .clear_i(clear),
        .enable_i(enable),
        .g_even_i(window_q[i+2]),
        .g_odd_i(window_q[i+1]),
        .pair_i(pair),
        .sum_i(sums[i]),
        .sum_o(sums[i])
    );
  end

  rs_slide_drain #(
      .Lanes(Lanes)
  ) u_drain (
      .clk_i,
      .rst_i,
      .capture_i(capture),
      .sums_i(sums),
      .busy_o(drain_busy),
      .c_valid_i,
      .c_ready_o,
      .c_data_i,
      .w_valid_o,
      .w_ready_i,
      .w_data_o
  );
endmodule
