// SPDX-License-Identifier: Apache-2.0
// Reduction with shifts and additions alone. With Q = 2^Bits - 2^S + 1 and J = Bits - S,
//
//   1/Q is close to 2^-Bits (1 - 2^-Bits) (1 + 2^-J) (1 + 2^-2J) (1 + 2^-4J) ...
//
// One step applies each factor. The quotient that results is right or one too high.
module rs_reduce_shift_add #(
    parameter  int Q    = 7681,
    localparam int Bits = $clog2(Q)
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [2*Bits:0] value_i,  // below 2 Q^2
    output logic [  Bits:0] near_o    // value, in -Q..Q-1
);
  localparam int S = rs_mod_pkg::middle_bit(Q);
  localparam int Factors = rs_mod_pkg::series_factors(Q);
  localparam int FractionBits = 4;
  localparam int Width = Bits + 1 + FractionBits;
  localparam int Bias = 7;  // about half a unit, which covers what the shifts drop

  logic [Width-1:0] scaled, estimate;
  logic [Bits:0] low, quotient;
  logic [FractionBits-1:0] unused_fraction;

  assign scaled = value_i[2*Bits-:Width];

  for (genvar i = 0; i <= Factors; i++) begin : g_factor
    logic [Width-1:0] estimate_q;
    if (i == 0) begin : g_first
      logic [FractionBits+1:0] offset;
      assign offset = (FractionBits + 2)'(Bias) - {1'b0, scaled[Width-1:Bits]};
      always_ff @(posedge clk_i) if (enable_i) estimate_q <= scaled + Width'($signed(offset));
    end else begin : g_series
      localparam int Shift = (Bits - S) << (i - 1);
      always_ff @(posedge clk_i)
        if (enable_i) estimate_q <= g_factor[i-1].estimate_q + (g_factor[i-1].estimate_q >> Shift);
    end
  end

  assign estimate = g_factor[Factors].estimate_q;
  assign {quotient, unused_fraction} = estimate;

  // The result is small, so only the low bits of the value and of quotient times Q matter.
  rs_pipe #(
      .Width(Bits + 1),
      .Steps(Factors + 1)
  ) u_low (
      .clk_i,
      .enable_i,
      .data_i(value_i[Bits:0]),
      .data_o(low)
  );

  always_ff @(posedge clk_i)
    if (enable_i) near_o <= low - quotient - (quotient << Bits) + (quotient << S);
endmodule
