// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_Q[x]/(x^N + 1), in U channels, after "LAMP: Efficient Implementation of
// Lightweight Accelerator for Polynomial MultiPlication, From FALCON to RBLWE-ENC". With Q = 256,
// g is binary.
//
//   d -> sign cell -> circular register -+- channel 0 -+
//            ^---------------------'     :     ...     +-> adder tree -(+ c)-> w
//   g -> through each channel's register +- channel U-1
//
// A row of N/U steps makes one coefficient of w, each channel summing its own N/U products. Then d
// moves by one place, and the coefficient that wraps changes sign.
//
// Cycles: N + N*N/U + log2(U) + 3, and 12 more with Q = 12289.
module rs_lamp #(
    parameter  int N      = 256,  // a power of two, at least 8
    parameter  int Q      = 256,  // or 12289
    parameter  int U      = 16,   // channels: a power of two, 2 to N/2
    localparam int Width  = Q == 256 ? 8 : 16,
    localparam int GWidth = Q == 256 ? 1 : 16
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
  if (Q != 256 && Q != 12289) begin : g_bad_q
    $error("rs_lamp: Q must be 256 or 12289");
  end
  if (N < 8 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_lamp: N must be a power of two, at least 8");
  end
  if (U < 2 || U > N / 2 || (U & (U - 1)) != 0) begin : g_bad_u
    $error("rs_lamp: U must be a power of two from 2 to N/2");
  end

  localparam int Bits = $clog2(Q);
  localparam int GBits = Q == 256 ? 1 : Bits;
  localparam int Span = N / U;
  localparam int ChannelSteps = Q == 256 ? 2 : 8;
  localparam int ScalingSteps = Q == 256 ? 0 : 6;

  logic enable, g_take, d_take, priming, running, row_end, first, unused_restart, unused_padding;
  logic [$clog2(Span)-1:0] position;
  logic [$clog2(N)-1:0] unused_row;
  logic [Bits*N-1:0] d_words;
  logic [Bits-1:0] wrapping, entering, total, product, w;
  logic [U:0][GBits-1:0] g_chain;
  logic [Bits*U-1:0] sums;

  assign w_data_o = Width'(w);
  assign unused_padding = ^{g_data_i, d_data_i, c_data_i, g_chain[0]};

  rs_schedule #(
      .GBeats(N),
      .DBeats(N),
      .Steps (N * Span),
      .Lead  (1)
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
      .lead_o(priming),
      .main_o(running),
      .step_o({unused_row, position}),
      .restart_o(unused_restart)
  );

  // In row i, word N-1-k holds what multiplies g_k: d_(i-k), negated where k > i. Loading through
  // the sign cell gives row -1, so one step primes the register.
  assign row_end  = running && &position;
  assign wrapping = d_ready_o ? d_data_i[Bits-1:0] : d_words[Bits-1:0];
  assign entering = Q != 256 && wrapping == '0 ? '0 : Bits'(Q) - wrapping;

  rs_shift_register #(
      .Width(Bits),
      .Depth(N)
  ) u_d (
      .clk_i,
      .shift_i(d_take || enable && (priming || row_end)),
      .data_i (entering),
      .words_o(d_words)
  );

  rs_pipe #(
      .Width(1),
      .Steps(ChannelSteps - 1)
  ) u_first (
      .clk_i,
      .enable_i(enable),
      .data_i  (position == '0 || !running),
      .data_o  (first)
  );

  assign g_chain[U] = g_data_i[GBits-1:0];

  for (genvar i = 0; i < U; i++) begin : g_channel
    rs_lamp_channel #(
        .Q(Q),
        .Span(Span)
    ) u_channel (
        .clk_i,
        .enable_i(enable),
        .load_i(g_take),
        .g_i(g_chain[i+1]),
        .g_o(g_chain[i]),
        .running_i(running),
        .position_i(position),
        .d_i(d_words[Bits*Span*(U-1-i)+:Bits*Span]),
        .first_i(first),
        .sum_o(sums[Bits*i+:Bits])
    );
  end

  rs_adder_tree #(
      .Inputs(U),
      .Width(Bits),
      .Q(Q)
  ) u_tree (
      .clk_i,
      .enable_i(enable),
      .words_i (sums),
      .sum_o   (total)
  );

  if (Q == 256) begin : g_exact
    assign product = total;
  end else begin : g_scale
    // The channels' reducers have tripled the total, and this one triples it again, so the
    // factor is 1/9 modulo Q.
    rs_lamp_product u_ninth (
        .clk_i,
        .enable_i(enable),
        .a_i(total),
        .b_i(Bits'((2 * Q + 1) / 9)),
        .tripled_o(product)
    );
  end

  rs_delivery #(
      .Lanes(1),
      .Latency(ChannelSteps + $clog2(U) + ScalingSteps),
      .Q(Q)
  ) u_delivery (
      .clk_i,
      .rst_i,
      .due_i(row_end),
      .product_i(product),
      .enable_o(enable),
      .c_valid_i,
      .c_ready_o,
      .c_data_i(c_data_i[Bits-1:0]),
      .w_valid_o,
      .w_ready_i,
      .w_data_o(w)
  );
endmodule
