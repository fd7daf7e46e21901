// SPDX-License-Identifier: Apache-2.0
// z = a & b ^ c on two Boolean shares, a cycle later: the domain-oriented AND of Groß, Mangard and
// Korak, "Domain-Oriented Masking", TIS 2016. The masks of a and b must be independent.
module rs_dom_and #(
    parameter int Width = 1
) (
    input logic clk_i,
    input logic clear_i,  // high while the mask generator is off
    input logic enable_i,

    input  logic [1:0][Width-1:0] a_i,
    input  logic [1:0][Width-1:0] b_i,
    input  logic [1:0][Width-1:0] c_i,
    input  logic [Width-1:0]      mask_i,
    output logic [1:0][Width-1:0] z_o
);
  for (genvar s = 0; s < 2; s++) begin : g_share
    (* keep *) logic [Width-1:0] inner_q, cross_q;

    always_ff @(posedge clk_i)
      if (clear_i) {inner_q, cross_q} <= '0;
      else if (enable_i) begin
        inner_q <= a_i[s] & b_i[s] ^ c_i[s];
        cross_q <= a_i[s] & b_i[1-s] ^ mask_i;
      end

    assign z_o[s] = inner_q ^ cross_q;
  end
endmodule
