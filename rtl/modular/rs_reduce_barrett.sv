// SPDX-License-Identifier: Apache-2.0
// Barrett's reduction in three steps, with two multipliers: one estimates the quotient from a
// reciprocal of Q, and one multiplies it back. The estimate is right or one too low.
module rs_reduce_barrett #(
    parameter  int Q    = 7681,
    localparam int Bits = $clog2(Q)
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [2*Bits:0] value_i,  // below 2 Q^2
    output logic [  Bits:0] near_o    // value, in -Q..Q-1
);
  // The value's top Bits + 4 bits are enough, and fit an 18-bit multiplier.
  localparam int Dropped = Bits - 3;
  localparam int Precision = 2 * Bits + 2;
  localparam int EstimateBits = Precision - Dropped + Bits + 1;
  localparam logic [Bits+2:0] Reciprocal = (Bits + 3)'(2 ** Precision / Q);

  logic [Bits:0] quotient, quotient_q, multiple_q, low_q, lowered_q;
  logic [Precision-Dropped-1:0] unused_fraction;

  assign {quotient, unused_fraction} =
      EstimateBits'(value_i[2*Bits:Dropped]) * EstimateBits'(Reciprocal);

  // The result is small, so only the low bits of value and multiple matter.
  always_ff @(posedge clk_i)
    if (enable_i) begin
      quotient_q <= quotient;
      low_q <= value_i[Bits:0];
      multiple_q <= quotient_q * (Bits + 1)'(Q);
      lowered_q <= low_q - (Bits + 1)'(Q);
      near_o <= lowered_q - multiple_q;
    end
endmodule
