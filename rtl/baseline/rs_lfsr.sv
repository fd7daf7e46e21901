// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, in parallel LFSR structures, after "Multi-LFSR
// Architectures for BRLWE-Based Post Quantum Cryptography". Segments = 2 is its Dual-LFSR and 4 its
// Quad-LFSR.
//
//   d -> serial-in, parallel-out register -+- structure 0 -+
//                                          :     ...       +-> adder tree -(+ c)-> w
//   g -> a bit a step to each structure ---+- structure S-1
//
// Each structure multiplies d by N/Segments bits of g, in as many steps. Then all shift their sums
// out together.
//
// Cycles: N/8 + N/Segments + N + log2(Segments).
module rs_lfsr #(
    parameter  int N        = 256,  // a power of two, at least 8
    parameter  int Segments = 2,    // a power of two, 1 to N/2
    localparam int GWidth   = N < 64 ? N : 64
) (
    input logic clk_i,
    input logic rst_i,

    input  logic              g_valid_i,
    output logic              g_ready_o,
    input  logic [GWidth-1:0] g_data_i,

    input  logic        d_valid_i,
    output logic        d_ready_o,
    input  logic [63:0] d_data_i,

    input  logic       c_valid_i,
    output logic       c_ready_o,
    input  logic [7:0] c_data_i,

    output logic       w_valid_o,
    input  logic       w_ready_i,
    output logic [7:0] w_data_o
);
  if (N < 8 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_lfsr: N must be a power of two, at least 8");
  end
  if (Segments < 1 || Segments > N / 2 || (Segments & (Segments - 1)) != 0) begin : g_bad_segments
    $error("rs_lfsr: Segments must be a power of two from 1 to N/2");
  end

  localparam int Span = N / Segments;

  logic enable, g_take, d_take, computing, unloading, unused_restart, unused_bits;
  logic [$clog2(N)-1:0] unused_step;
  logic [N-1:0] g_bits;
  logic [8*N-1:0] d_words;
  logic [8*Segments-1:0] sums;
  logic [7:0] product;

  rs_schedule #(
      .GBeats(N / GWidth),
      .DBeats(N / 8),
      .Steps (N),
      .Lead  (Span)
  ) u_schedule (
      .clk_i,
      .rst_i,
      .g_valid_i,
      .g_ready_o,
      .g_take_o(g_take),
      .d_valid_i,
      .d_ready_o,
      .d_take_o(d_take),
      .hold_i(1'b0),
      .enable_i(enable),
      .lead_o(computing),
      .main_o(unloading),
      .step_o(unused_step),
      .restart_o(unused_restart)
  );

  // The structures' serial registers, end to end.
  rs_bit_ring #(
      .Bits(N),
      .LoadWidth(GWidth)
  ) u_g (
      .clk_i,
      .load_i  (g_take),
      .data_i  (g_data_i),
      .rotate_i(enable && computing),
      .bits_o  (g_bits)
  );
  assign unused_bits = ^g_bits;

  rs_shift_register #(
      .Width(64),
      .Depth(N / 8)
  ) u_d (
      .clk_i,
      .shift_i(d_take),
      .data_i (d_data_i),
      .words_o(d_words)
  );

  for (genvar s = 0; s < Segments; s++) begin : g_segment
    // Every step divides the sum by x, so d enters times the power of the segment's last bit.
    rs_lfsr_structure #(
        .N(N),
        .Power(Span * s + Span - 1)
    ) u_structure (
        .clk_i,
        .clear_i(!computing && !unloading),
        .enable_i(enable),
        .feedback_i(computing),
        .g_i(computing && g_bits[Span*s]),
        .d_i(d_words),
        .lowest_o(sums[8*s+:8])
    );
  end

  rs_adder_tree #(
      .Inputs(Segments)
  ) u_tree (
      .clk_i,
      .enable_i(enable),
      .words_i (sums),
      .sum_o   (product)
  );

  rs_delivery #(
      .Lanes  (1),
      .Latency($clog2(Segments))
  ) u_delivery (
      .clk_i,
      .rst_i,
      .due_i(unloading),
      .product_i(product),
      .enable_o(enable),
      .c_valid_i,
      .c_ready_o,
      .c_data_i,
      .w_valid_o,
      .w_ready_i,
      .w_data_o
  );
endmodule
