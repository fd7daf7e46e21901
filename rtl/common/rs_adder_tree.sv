// SPDX-License-Identifier: Apache-2.0
// Sums Inputs words, a power of two, modulo Q in log2(Inputs) steps.
module rs_adder_tree #(
    parameter int Inputs = 4,
    parameter int Width  = 8,
    parameter int Q      = 2 ** Width
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [Inputs*Width-1:0] words_i,
    output logic [       Width-1:0] sum_o
);
  // Numbered as a heap: node i sums nodes 2i and 2i + 1, and the inputs come last.
  for (genvar i = 1; i < 2 * Inputs; i++) begin : g_node
    logic [Width-1:0] sum;
    if (i >= Inputs) begin : g_input
      assign sum = words_i[Width*(i-Inputs)+:Width];
    end else begin : g_adder
      logic [Width-1:0] next;
      rs_add_modulo #(.Q(Q)) u_add (.a_i(g_node[2*i].sum), .b_i(g_node[2*i+1].sum), .sum_o(next));
      always_ff @(posedge clk_i) if (enable_i) sum <= next;
    end
  end

  assign sum_o = g_node[1].sum;

  if (Inputs == 1) begin : g_wire
    logic unused;
    assign unused = clk_i ^ enable_i;
  end
endmodule
