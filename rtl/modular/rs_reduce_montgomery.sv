// SPDX-License-Identifier: Apache-2.0
// Montgomery's reduction in two steps of S bits. As Q = K 2^S + 1, dividing high 2^S + low by 2^S
// gives high - K low. K is one less than a power of two, so no multiplier is needed.
module rs_reduce_montgomery #(
    parameter  int Q    = 7681,
    localparam int Bits = $clog2(Q)
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [2*Bits:0] value_i,  // below 2 Q^2
    output logic [  Bits:0] near_o    // value / 2^(2S), in -Q..Q-1
);
  localparam int S = rs_mod_pkg::middle_bit(Q);
  localparam int HalfwayBits = 2 * Bits + 2 - S;

  logic [HalfwayBits-1:0] halfway_q;

  function automatic logic [Bits-1:0] times_k(logic [S-1:0] low);
    return {low, (Bits - S)'(0)} - Bits'(low);
  endfunction

  always_ff @(posedge clk_i)
    if (enable_i) begin
      halfway_q <= HalfwayBits'(value_i[2*Bits:S]) - HalfwayBits'(times_k(value_i[S-1:0]));
      near_o <= (Bits + 1)'($signed(halfway_q[HalfwayBits-1:S])) -
          {1'b0, times_k(halfway_q[S-1:0])};
    end
endmodule
