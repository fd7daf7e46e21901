// SPDX-License-Identifier: Apache-2.0
// One channel of rs_lamp: its share of g in a circular register, a routing multiplexer over its
// share of d, and a multiply-accumulate block. With Q = 256 the multiplier is an AND cell, and the
// sum includes a position two steps later. With Q = 12289 that takes eight, and the sum is tripled.
module rs_lamp_channel #(
    parameter  int Q     = 256,
    parameter  int Span  = 16,         // coefficients in a share
    localparam int Bits  = $clog2(Q),
    localparam int GBits = Q == 256 ? 1 : Bits
) (
    input logic clk_i,
    input logic enable_i,

    // While g loads, the channels' registers form one chain.
    input  logic             load_i,
    input  logic [GBits-1:0] g_i,
    output logic [GBits-1:0] g_o,

    input logic                    running_i,
    input logic [$clog2(Span)-1:0] position_i,
    input logic [   Bits*Span-1:0] d_i,         // position 0 is the top word

    input  logic            first_i,  // one step before the sum includes position 0
    output logic [Bits-1:0] sum_o
);
  logic [Bits-1:0] routed, product;

  rs_pipe #(
      .Width(GBits),
      .Steps(Span)
  ) u_g (
      .clk_i,
      .enable_i(running_i ? enable_i : load_i),
      .data_i  (running_i ? g_o : g_i),
      .data_o  (g_o)
  );

  rs_pick #(
      .Words(Span),
      .Width(Bits)
  ) u_route (
      .words_i(d_i),
      .index_i(~position_i),
      .word_o (routed)
  );

  if (Q == 256) begin : g_binary
    // The AND cell is the register's synchronous reset, which costs no LUTs.
    always_ff @(posedge clk_i)
      if (enable_i && !g_o) product <= '0;
      else if (enable_i) product <= routed;

    rs_accumulator u_sum (.clk_i, .enable_i, .first_i, .term_i(product), .sum_o);
  end else begin : g_prime
    logic [Bits-1:0] g_q, routed_q, sum;

    always_ff @(posedge clk_i) if (enable_i) {g_q, routed_q, sum_o} <= {g_o, routed, sum};

    rs_lamp_product u_product (.clk_i, .enable_i, .a_i(g_q), .b_i(routed_q), .tripled_o(product));
    rs_add_modulo #(.Q(Q)) u_sum (.a_i(product), .b_i(first_i ? '0 : sum_o), .sum_o(sum));
  end
endmodule
