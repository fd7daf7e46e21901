// SPDX-License-Identifier: Apache-2.0
// Prepares two coefficients of d for broadcast to the lanes, in two steps: the sign, then the sum.
// Negating here, once, keeps the ring's x^n = -1 out of every lane. Cost: 24 LUTs.
module rs_mac_pair (
    input logic clk_i,
    input logic enable_i,

    input  logic                     negate_i,
    input  logic              [15:0] d_i,
    output rs_mac_pkg::pair_t        pair_o
);
  logic [7:0] even_q, odd_q;

  always_ff @(posedge clk_i)
    if (enable_i) begin
      even_q <= (d_i[7:0] ^ {8{negate_i}}) + 8'(negate_i);
      odd_q  <= (d_i[15:8] ^ {8{negate_i}}) + 8'(negate_i);
      pair_o <= {even_q + odd_q, odd_q, even_q};
    end
endmodule
