// SPDX-License-Identifier: Apache-2.0
// A wide multiplexer, as rounds that each pick one word of four. Such a pick fills a LUT6; left to
// itself, synthesis cuts the tree elsewhere and spends up to a tenth more.
module rs_pick #(
    parameter  int Words     = 16,            // a power of two, at least 2
    parameter  int Width     = 8,
    localparam int IndexBits = $clog2(Words)
) (
    input  logic [Words*Width-1:0] words_i,
    input  logic [  IndexBits-1:0] index_i,
    output logic [      Width-1:0] word_o
);
  localparam int Rounds = (IndexBits - 1) / 2;  // before the final

  for (genvar round = 0; round <= Rounds; round++) begin : g_round
    localparam int Left = Words >> (2 * round);
    logic [Left*Width-1:0] left;

    if (round == 0) begin : g_all
      assign left = words_i;
    end else begin : g_winners
      for (genvar i = 0; i < Left; i++) begin : g_four
        logic [3:0][Width-1:0] four;
        (* keep *) logic [Width-1:0] winner;
        assign four = g_round[round-1].left[4*Width*i+:4*Width];
        assign winner = four[index_i[2*round-2+:2]];
        assign left[Width*i+:Width] = winner;
      end
    end
  end

  logic [(Words>>(2*Rounds))-1:0][Width-1:0] finalists;
  assign finalists = g_round[Rounds].left;
  assign word_o = finalists[index_i[IndexBits-1:2*Rounds]];
endmodule
