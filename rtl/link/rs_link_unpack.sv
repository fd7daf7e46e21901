// SPDX-License-Identifier: Apache-2.0
// From bytes to the words of a frame, and the check of its CRC. Bytes are 9 or more cycles apart.
module rs_link_unpack (
    input logic clk_i,
    input logic deaf_i,  // drops the frame under way

    input logic       byte_valid_i,
    input logic [7:0] byte_i,

    output logic                              word_valid_o,
    output logic [                      31:0] word_o,
    output logic [rs_link_pkg::FrameBits-1:0] index_o,       // of this word; at the end, of the CRC
    output logic                              sound_o        // a frame has ended with the right CRC
);
  localparam logic [31:0] Residue = 32'hdebb20e3;  // the CRC's state after an intact frame

  logic open_q, shifting_q, marker, opens, blank, first, padding, ends_byte, ends_word;
  logic [6:0] bits_q;
  logic [rs_link_pkg::FrameBits:0] words_q;
  logic [31:0] crc;

  assign marker = byte_valid_i && byte_i[7];
  assign opens = byte_valid_i && byte_i == rs_link_pkg::Opening && !deaf_i;
  assign blank = !open_q || opens;
  assign word_valid_o = shifting_q && ends_word;

  always_ff @(posedge clk_i) begin
    sound_o <= !deaf_i && open_q && marker && byte_i == rs_link_pkg::Closing && first &&
        crc == Residue;

    if (opens) open_q <= 1'b1;
    else if (deaf_i || marker || shifting_q && words_q[rs_link_pkg::FrameBits]) open_q <= 1'b0;

    if (blank) {shifting_q, bits_q, word_o, words_q} <= '0;
    else if (byte_valid_i && !marker) {shifting_q, bits_q} <= {1'b1, byte_i[6:0]};
    else if (shifting_q) begin
      {shifting_q, bits_q} <= {!ends_byte, bits_q >> 1};
      if (!padding) word_o <= {bits_q[0], word_o[31:1]};
      if (ends_word) words_q <= words_q + 1'b1;
      else index_o <= words_q[rs_link_pkg::FrameBits-1:0];
    end
  end

  rs_link_place u_place (
      .clk_i,
      .clear_i(blank),
      .step_i(shifting_q),
      .first_o(first),
      .padding_o(padding),
      .ends_byte_o(ends_byte),
      .ends_word_o(ends_word)
  );

  rs_crc32 u_crc (
      .clk_i,
      .clear_i(blank),
      .step_i (shifting_q && !padding),
      .bit_i  (bits_q[0]),
      .state_o(crc)
  );
endmodule
