// SPDX-License-Identifier: Apache-2.0
// Counts the 35 bits that carry a word: five bytes of seven, the last three bits being padding.
module rs_link_place (
    input logic clk_i,
    input logic clear_i,
    input logic step_i,

    output logic first_o,
    output logic padding_o,
    output logic ends_byte_o,
    output logic ends_word_o
);
  logic [2:0] byte_q, bit_q;

  assign first_o = {byte_q, bit_q} == '0;
  assign padding_o = byte_q[2] && bit_q[2];
  assign ends_byte_o = bit_q == 3'd6;
  assign ends_word_o = byte_q[2] && ends_byte_o;

  always_ff @(posedge clk_i)
    if (clear_i || step_i && ends_word_o) {byte_q, bit_q} <= '0;
    else if (step_i && ends_byte_o) {byte_q, bit_q} <= {byte_q + 1'b1, 3'd0};
    else if (step_i) bit_q <= bit_q + 1'b1;
endmodule
