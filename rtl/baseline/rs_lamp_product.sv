// SPDX-License-Identifier: Apache-2.0
// LAMP's multiplier for Falcon, with its three layers of registers, its mod reducer and a simple
// reducer. It gives 3 * a * b modulo 12289, six steps later.
module rs_lamp_product (
    input logic clk_i,
    input logic enable_i,

    input  logic [13:0] a_i,
    input  logic [13:0] b_i,
    output logic [13:0] tripled_o
);
  localparam int Q = 12289;

  logic [13:0] a_q, b_q;
  logic [27:0] partial_q, product_q;
  logic [15:0] low, folded_q;

  assign low = 16'(product_q[11:0]);

  // As 3 * 2^12 = -1, three times the product is 3 * low - high. Adding 3Q keeps that positive.
  always_ff @(posedge clk_i)
    if (enable_i) begin
      {a_q, b_q} <= {a_i, b_i};
      partial_q <= 28'(a_q) * 28'(b_q);
      product_q <= partial_q;
      folded_q <= (low << 1) + low + 16'(3 * Q) - product_q[27:12];
    end

  rs_reduce_simple u_reduce (.clk_i, .enable_i, .value_i(folded_q), .residue_o(tripled_o));
endmodule
