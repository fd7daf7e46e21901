// SPDX-License-Identifier: Apache-2.0
// The constant factors of a step, times R, four cycles later: one for each pair of coefficients.
// They make one word of a table, whose regions have a place for each word of a polynomial.
//
// The forward transform is that of FIPS 203, algorithm 9. The inverse is a cyclic one, from bit-reversed
// order, which leaves pair j times 128 zeta^j: ByTwist undoes that in the pass that adds the noise.
module rs_mlkem_twiddles #(
    parameter  int Pairs     = 1,  // in a word: 1, 2 or 4
    localparam int PlaceBits = 7 - $clog2(Pairs)
) (
    input logic clk_i,

    input logic [PlaceBits-1:0] index_i,  // these three as rs_mlkem_schedule has them
    input logic [PlaceBits-1:0] span_i,
    input logic [          1:0] within_i,
    input logic                 inverse_i,
    input logic [          2:0] factor_i,

    output logic [Pairs-1:0][11:0] twiddles_o
);
  localparam int Q = rs_mlkem_pkg::Q, R = rs_mlkem_pkg::R, Zeta = 17;
  localparam int RegionBits = Pairs == 1 ? 2 : 3, Places = 2 ** PlaceBits;

  // A layer's place is its span, with the index's bits above that in Forward, and below it in Inverse.
  // That leaves their places 0 for the factors one and 1 / R. The last two are for layers within words.
  localparam int Forward = 0, Inverse = 1, TimesX = 2, Twists = 3, ForwardWithin = 4, InverseWithin = 5;

  function automatic logic [256*12-1:0] powers_of_zeta();
    int power;
    power = R % Q;
    for (int i = 0; i < 256; i++) begin
      powers_of_zeta[12*i+:12] = 12'(power);
      power = power * Zeta % Q;
    end
  endfunction

  localparam logic [256*12-1:0] Powers = powers_of_zeta();

  // A layer is named for the bit in which the two coefficients of a butterfly differ.
  function automatic int forward_exponent(int pair, int layer);
    logic [6:1] bits;
    bits = 6'(pair / 2);
    return (32'({bits[1], bits[2], bits[3], bits[4], bits[5], bits[6], 1'b1}) << (layer - 1)) % 128;
  endfunction

  function automatic int inverse_exponent(int pair, int layer);
    return (256 - (pair << (8 - layer)) % 128) % 256;
  endfunction

  function automatic int exponent(int region, int place, int lane);
    int pair, layer;
    pair = Pairs * place + lane;
    layer = Pairs == 4 ? 1 + place % 2 : 1;
    if (region == TimesX) return forward_exponent(pair, 1) + 128 * (pair % 2);
    if (region == Twists) return (256 - pair) % 256;
    if (region >= ForwardWithin && region % 2 == 1 && Pairs == 4) return inverse_exponent(lane, 2);
    if (region >= ForwardWithin)
      return forward_exponent(Pairs * (place / 2 * 2 + lane / layer % 2) + lane, layer);
    if (place == 0) return 0;
    if (region == Inverse) return inverse_exponent(pair, $clog2(Pairs * (place + 1)));
    return forward_exponent(pair, 1 + $clog2(Pairs * (place & -place)));
  endfunction

  function automatic logic [2**RegionBits*128*12-1:0] words();
    int power;
    for (int i = 0; i < 2 ** RegionBits * 128; i++) begin
      power = 32'(Powers[12*exponent(i/128, i%128/Pairs, i%Pairs)+:12]);
      if (i / 128 == Twists) power = power * (R / 128) % Q;
      words[12*i+:12] = i / Pairs == Inverse * Places ? 12'd1 : 12'(power);
    end
  endfunction

  logic [PlaceBits-1:0] below_span, place_q;
  logic [RegionBits-1:0] region_q;
  logic [RegionBits+PlaceBits-1:0] address_q;
  logic [Pairs-1:0][11:0] twiddles, twiddles_q;

  for (genvar i = 0; i < PlaceBits; i++) begin : g_bit
    assign below_span[i] = span_i >> 1 >> i != '0;
  end

  always_ff @(posedge clk_i) begin
    if (factor_i == rs_mlkem_pkg::ByOne || factor_i == rs_mlkem_pkg::ByRInverse || inverse_i && within_i != '0)
      place_q <= '0;
    else if (within_i != '0) place_q <= index_i | PlaceBits'(within_i[1]);
    else place_q <= span_i | index_i & (inverse_i ? below_span : ~below_span);

    case (factor_i)
      rs_mlkem_pkg::ByX: region_q <= RegionBits'(TimesX);
      rs_mlkem_pkg::ByTwist: region_q <= RegionBits'(Twists);
      rs_mlkem_pkg::ByRInverse: region_q <= RegionBits'(Inverse);
      default:
      if (inverse_i) region_q <= RegionBits'(within_i[1] ? InverseWithin : within_i[0] ? Forward : Inverse);
      else region_q <= RegionBits'(within_i != '0 ? ForwardWithin : Forward);
    endcase

    address_q  <= {region_q, place_q};
    twiddles_q <= twiddles;
    twiddles_o <= twiddles_q;
  end

  rs_rom #(
      .Width(12 * Pairs),
      .AddrBits(RegionBits + PlaceBits),
      .Words(words())
  ) u_words (
      .addr_i(address_q),
      .data_o(twiddles)
  );
endmodule
