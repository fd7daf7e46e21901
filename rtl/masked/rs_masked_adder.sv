// SPDX-License-Identifier: Apache-2.0
// From two shares that add up modulo 2^Bits to Boolean shares of that sum's top bits, Bits steps later.
// It is a ripple-carry adder with a step for each bit, as in Schneider, Moradi and Güneysu, "Arithmetic
// Addition over Boolean Masking", ACNS 2015. Each addend stays on its own side.
module rs_masked_adder #(
    parameter int Bits = 24,
    parameter int Top  = 12   // fewer than Bits
) (
    input logic clk_i,
    input logic clear_i,  // high while the mask generator is off
    input logic enable_i,

    input  logic [1:0][Bits-1:0] addends_i,
    input  logic [Bits-2:0][1:0] masks_i,
    output logic [1:0][Top-1:0]  sum_o
);
  for (genvar i = 0; i < Bits; i++) begin : g_bit
    logic [1:0] addends, carry;

    if (i == 0) begin : g_lowest
      assign {addends, carry} = {addends_i[1][0], addends_i[0][0], 2'b0};
    end else begin : g_later
      rs_cleared_pipe #(.Width(2), .Steps(i)) u_addends (
          .clk_i, .rst_i(clear_i), .enable_i, .data_i({addends_i[1][i], addends_i[0][i]}), .data_o(addends)
      );

      // The majority of x, y and a carry is x ^ (x ^ y) & (x ^ carry).
      rs_hpc3_and u_carry (
          .clk_i,
          .clear_i,
          .enable_i,
          .a_i(g_bit[i-1].addends),
          .b_i(g_bit[i-1].carry ^ 2'(g_bit[i-1].addends[0])),
          .c_i(2'(g_bit[i-1].addends[0])),
          .masks_i(masks_i[i-1]),
          .z_o(carry)
      );
    end

    if (i >= Bits - Top) begin : g_kept
      rs_cleared_pipe #(.Width(2), .Steps(Bits - i)) u_sum (
          .clk_i,
          .rst_i(clear_i),
          .enable_i,
          .data_i(addends ^ carry),
          .data_o({sum_o[1][i-Bits+Top], sum_o[0][i-Bits+Top]})
      );
    end
  end
endmodule
