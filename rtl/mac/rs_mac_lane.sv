// SPDX-License-Identifier: Apache-2.0
// Adds two products to a sum in one step: sum_o <= sum_i + g_even * d_even + g_odd * d_odd.
// A bit of the sum, three candidate bits and the two bits of g fill one LUT6. Cost: 8 LUTs.
module rs_mac_lane (
    input logic clk_i,
    input logic clear_i,  // overrides enable_i, as a flip-flop's own reset does
    input logic enable_i,

    input logic              g_even_i,
    input logic              g_odd_i,
    input rs_mac_pkg::pair_t pair_i,

    input  logic [7:0] sum_i,
    output logic [7:0] sum_o
);
  logic [7:0] picked, sum;
  logic unused_half;

  assign picked = g_even_i ? (g_odd_i ? pair_i.both : pair_i.even) : (g_odd_i ? pair_i.odd : '0);

  // This is sum_i + picked. Synthesis may swap the operands of an addition, and `picked` on the
  // carry chain's data input costs a second LUT a bit. It cannot swap those of a subtraction.
  assign {sum, unused_half} = {sum_i, 1'b0} - {~picked, 1'b1};

  always_ff @(posedge clk_i)
    if (clear_i) sum_o <= '0;
    else if (enable_i) sum_o <= sum;
endmodule
