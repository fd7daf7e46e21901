// SPDX-License-Identifier: Apache-2.0
// A fixed key's polynomials, in the order of their use: for each row NTT(t1 2^d), and then that of A.
//
// A ROM of zeros would let anyone sign, and some flows drop a RAM's initial contents. So the odd
// words that are read are counted, and nothing is accepted unless they are as many as were stored.
module rs_mldsa_expanded_key #(
    parameter int Lanes        = 1,
    parameter int Coefficients = 256,

    parameter logic [23*Coefficients-1:0] Words = 0,  // the first in the low bits
    parameter int OddWords = 1  // of the words of Lanes coefficients, by the first of each
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                beat_i,
    output logic [Lanes*23-1:0] word_o,  // three cycles after its beat
    output logic                clean_o  // no fault was seen: see rs_verdict
);
  localparam int Depth = Coefficients / Lanes;

  logic [$clog2(Depth)-1:0] next_q, addr_q;
  logic [Lanes*23-1:0] word;
  logic [2:0] beats_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) {next_q, addr_q, beats_q} <= '0;
    else begin
      if (beat_i) {next_q, addr_q} <= {next_q + 1'b1, next_q};
      beats_q <= {beats_q[1:0], beat_i};
    end
    word_o <= word;
  end

  rs_block_rom #(
      .Width(Lanes * 23),
      .Depth(Depth),
      .Words(Words)
  ) u_words (
      .clk_i,
      .addr_i(addr_q),
      .data_o(word)
  );

  rs_tally #(
      .Total(OddWords)
  ) u_odd_words (
      .clk_i,
      .rst_i,
      .step_i(beats_q[2] && word_o[0]),
      .complete_o(clean_o)
  );
endmodule
