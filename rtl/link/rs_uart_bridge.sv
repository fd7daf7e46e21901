// SPDX-License-Identifier: Apache-2.0
// A Wishbone master that a host drives over a UART.
//
//   rx -> receiver -> unpack -> script -> pack -> sender -> tx
//                                 '-- Wishbone, and the identity
//
// A damaged request has no effect and gets no answer.
module rs_uart_bridge #(
    parameter int ClocksPerBit = 12,

    parameter logic [32*rs_link_pkg::IdentityWords-1:0] Identity = '0
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic rx_i,
    output logic tx_o,

    output logic        wb_stb_o,  // also cyc
    output logic        wb_we_o,
    output logic [ 9:0] wb_adr_o,
    output logic [31:0] wb_dat_o,
    input  logic [31:0] wb_dat_i,
    input  logic        wb_ack_i,
    input  logic        wb_err_i
);
  if (ClocksPerBit < 8) begin : g_bad_rate
    $error("rs_uart_bridge: ClocksPerBit must be at least 8");
  end

  logic heard_valid, said_valid, said_ready, word_valid, sound, busy, access, identifies;
  logic ready, open, send, close;
  logic [7:0] heard, said;
  logic [31:0] request_word, answer_word, identity_word;
  logic [rs_link_pkg::FrameBits-1:0] index;

  assign identifies = wb_adr_o[9];
  assign identity_word = Identity[32*wb_adr_o[$clog2(rs_link_pkg::IdentityWords)-1:0]+:32];
  assign wb_stb_o = access && !identifies;

  rs_uart_receiver #(
      .ClocksPerBit(ClocksPerBit)
  ) u_receiver (
      .clk_i,
      .rst_i,
      .line_i (rx_i),
      .valid_o(heard_valid),
      .data_o (heard)
  );

  rs_link_unpack u_unpack (
      .clk_i,
      .deaf_i(rst_i || busy),
      .byte_valid_i(heard_valid),
      .byte_i(heard),
      .word_valid_o(word_valid),
      .word_o(request_word),
      .index_o(index),
      .sound_o(sound)
  );

  rs_link_script u_script (
      .clk_i,
      .rst_i,
      .busy_o(busy),
      .word_valid_i(word_valid),
      .word_i(request_word),
      .index_i(index),
      .sound_i(sound),
      .access_o(access),
      .write_o(wb_we_o),
      .address_o(wb_adr_o),
      .data_o(wb_dat_o),
      .answered_i(identifies || wb_ack_i || wb_err_i),
      .refused_i(identifies ? wb_we_o : wb_err_i),
      .data_i(identifies ? identity_word : wb_dat_i),
      .ready_i(ready),
      .open_o(open),
      .send_o(send),
      .word_o(answer_word),
      .close_o(close)
  );

  rs_link_pack u_pack (
      .clk_i,
      .rst_i,
      .ready_o(ready),
      .open_i(open),
      .send_i(send),
      .word_i(answer_word),
      .close_i(close),
      .byte_valid_o(said_valid),
      .byte_ready_i(said_ready),
      .byte_o(said)
  );

  rs_uart_sender #(
      .ClocksPerBit(ClocksPerBit)
  ) u_sender (
      .clk_i,
      .rst_i,
      .valid_i(said_valid),
      .ready_o(said_ready),
      .data_i (said),
      .line_o (tx_o)
  );
endmodule
