// SPDX-License-Identifier: Apache-2.0
// The multiply-accumulate unit of rs_group: V signed products a step, summed over a row.
// The sum includes a step's operands log2(V) + 3 steps later.
module rs_group_mac #(
    parameter int V = 8
) (
    input logic clk_i,
    input logic enable_i,

    input  logic           first_i,     // of a row
    input  logic [  V-1:0] g_i,
    input  logic [  V-1:0] negative_i,
    input  logic [8*V-1:0] d_i,
    output logic [    7:0] sum_o
);
  localparam int TreeSteps = $clog2(V);

  logic [V-1:0] g_q, negative_q;
  logic [8*V-1:0] d_q, products, products_q;
  logic [TreeSteps+1:0] first_q;
  logic [7:0] term;

  always_ff @(posedge clk_i)
    if (enable_i) begin
      g_q <= g_i;
      negative_q <= negative_i;
      d_q <= d_i;
      first_q <= {first_q[TreeSteps:0], first_i};
      products_q <= products;
    end

  for (genvar k = 0; k < V; k++) begin : g_product
    logic [7:0] magnitude;
    assign magnitude = g_q[k] ? d_q[8*k+:8] : '0;
    assign products[8*k+:8] = (magnitude ^ {8{negative_q[k]}}) + 8'(negative_q[k]);
  end

  rs_adder_tree #(
      .Inputs(V)
  ) u_tree (
      .clk_i,
      .enable_i,
      .words_i(products_q),
      .sum_o  (term)
  );

  rs_accumulator u_sum (
      .clk_i,
      .enable_i,
      .first_i(first_q[TreeSteps+1]),
      .term_i (term),
      .sum_o
  );
endmodule
