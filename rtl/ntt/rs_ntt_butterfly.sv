// SPDX-License-Identifier: Apache-2.0
// One butterfly for both directions, with one multiplier. The results come
// rs_ntt_pkg::butterfly_steps later. Each product is divided by the reducer's divisor.
//
//   forward (Cooley-Tukey)     x = u + v w    y = u - v w
//   inverse (Gentleman-Sande)  x = u + v      y = (u - v) w
module rs_ntt_butterfly #(
    parameter  int Q       = 7681,
    parameter  int Reducer = rs_mod_pkg::Montgomery,
    localparam int Bits    = $clog2(Q)
) (
    input logic clk_i,
    input logic enable_i,

    input logic            inverse_i,
    input logic [Bits-1:0] u_i,
    input logic [Bits-1:0] v_i,
    input logic [Bits-1:0] w_i,        // may be Q or more when not inverse

    output logic [Bits-1:0] x_o,
    output logic [Bits-1:0] y_o
);
  logic inverse;
  logic [Bits:0] left_q, base_q, base, x_q, y_q;
  logic [Bits-1:0] w_q, product;
  logic [2*Bits:0] product_q;

  always_ff @(posedge clk_i)
    if (enable_i) begin
      left_q <= {1'b0, v_i} + (inverse_i ? (Bits + 1)'(Q) - {1'b0, u_i} : '0);
      base_q <= {1'b0, u_i} + (inverse_i ? {1'b0, v_i} : '0);
      w_q <= w_i;
      product_q <= (2 * Bits + 1)'(left_q) * (2 * Bits + 1)'(w_q);
    end

  rs_reduce #(
      .Q(Q),
      .Reducer(Reducer)
  ) u_reduce (
      .clk_i,
      .enable_i,
      .value_i  (product_q),
      .residue_o(product)
  );

  rs_pipe #(
      .Width(Bits + 1),
      .Steps(rs_mod_pkg::reducer_steps(Reducer, Q) + 1)
  ) u_base (
      .clk_i,
      .enable_i,
      .data_i(base_q),
      .data_o(base)
  );

  rs_pipe #(
      .Width(1),
      .Steps(rs_mod_pkg::reducer_steps(Reducer, Q) + 2)
  ) u_inverse (
      .clk_i,
      .enable_i,
      .data_i(inverse_i),
      .data_o(inverse)
  );

  always_ff @(posedge clk_i)
    if (enable_i) begin
      x_q <= base + (inverse ? '0 : {1'b0, product}) - (Bits + 1)'(Q);
      y_q <= (inverse ? '0 : base) - {1'b0, product};
    end

  rs_mod_lift #(.Q(Q)) u_x (.clk_i, .enable_i, .value_i(x_q), .residue_o(x_o));
  rs_mod_lift #(.Q(Q)) u_y (.clk_i, .enable_i, .value_i(y_q), .residue_o(y_o));
endmodule
