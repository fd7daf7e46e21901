// SPDX-License-Identifier: Apache-2.0
// One structure of rs_lfsr: r <= r / x + g * d * x^Power, modulo x^N + 1. Without feedback and with
// g low, it shifts r out, x^0 first. Cost: 8 LUTs a coefficient.
module rs_lfsr_structure #(
    parameter int N     = 256,
    parameter int Power = 127  // 0 to N-1
) (
    input logic clk_i,
    input logic clear_i,
    input logic enable_i,
    input logic feedback_i,

    input  logic           g_i,
    input  logic [8*N-1:0] d_i,
    output logic [    7:0] lowest_o
);
  for (genvar j = 0; j < N; j++) begin : g_place
    localparam bit Wraps = j < Power;
    logic [7:0] incoming, product, sum, r_q;
    logic unused_half;

    if (j < N - 1) begin : g_inner
      assign incoming = g_place[j+1].r_q;
    end else begin : g_sign_unit
      assign incoming = feedback_i ? -lowest_o : '0;
    end

    // A coefficient of d that wraps round x^N is negated: inverted, with g as the carry in. The sum
    // is written as a subtraction, which keeps the register on the carry chain's data input.
    assign product = g_i ? d_i[8*((N+j-Power)%N)+:8] ^ {8{Wraps}} : '0;
    assign {sum, unused_half} = {incoming, Wraps && g_i} - {~product, 1'b1};

    always_ff @(posedge clk_i)
      if (clear_i) r_q <= '0;
      else if (enable_i) r_q <= sum;
  end

  assign lowest_o = g_place[0].r_q;
endmodule
