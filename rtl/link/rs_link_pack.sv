// SPDX-License-Identifier: Apache-2.0
// From words to the bytes of a frame. Give one of the three requests, and only while ready.
module rs_link_pack (
    input logic clk_i,
    input logic rst_i,

    output logic        ready_o,
    input  logic        open_i,
    input  logic        send_i,
    input  logic [31:0] word_i,
    input  logic        close_i,  // adds the CRC

    output logic       byte_valid_o,
    input  logic       byte_ready_i,
    output logic [7:0] byte_o
);
  logic sending_q, closing_q, shifts, closes, padding, ends_byte, ends_word, unused_first;
  logic [31:0] word_q, crc;

  assign ready_o = !sending_q && !closing_q && !byte_valid_o;
  assign shifts  = sending_q && !byte_valid_o;
  assign closes  = closing_q && !sending_q && !byte_valid_o;

  always_ff @(posedge clk_i) begin
    if (send_i || close_i) word_q <= close_i ? ~crc : word_i;
    else if (shifts) word_q <= word_q >> 1;

    if (shifts) byte_o <= {1'b0, word_q[0], byte_o[6:1]};
    else if (open_i || closes) byte_o <= open_i ? rs_link_pkg::Opening : rs_link_pkg::Closing;

    if (rst_i) {sending_q, closing_q, byte_valid_o} <= '0;
    else begin
      sending_q <= send_i || close_i || sending_q && !(shifts && ends_word);
      closing_q <= close_i || closing_q && !closes;
      byte_valid_o <= open_i || closes || shifts && ends_byte || byte_valid_o && !byte_ready_i;
    end
  end

  rs_link_place u_place (
      .clk_i,
      .clear_i(rst_i),
      .step_i(shifts),
      .first_o(unused_first),
      .padding_o(padding),
      .ends_byte_o(ends_byte),
      .ends_word_o(ends_word)
  );

  rs_crc32 u_crc (
      .clk_i,
      .clear_i(open_i || closing_q),
      .step_i (shifts && !padding),
      .bit_i  (word_q[0]),
      .state_o(crc)
  );
endmodule
