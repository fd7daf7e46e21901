// SPDX-License-Identifier: Apache-2.0
// Hash to point: SHAKE256 of the nonce and the message, read as big-endian words. Words below 5Q
// give the coefficients of c, modulo Q, for as long as they are taken.
//
// While it is held in reset it drops its input.
module rs_falcon_hash #(
    parameter int Slices = 16
) (
    input logic clk_i,
    input logic rst_i,    // before each nonce
    input logic enable_i, // of the output; also takes the coefficient on offer

    input  logic       nonce_valid_i,
    output logic       nonce_ready_o,
    input  logic [7:0] nonce_data_i,

    input  logic        message_valid_i,  // only after the whole nonce
    output logic        message_ready_o,
    input  logic [15:0] message_data_i,
    input  logic [ 1:0] message_keep_i,
    input  logic        message_last_i,

    output logic        c_valid_o,
    output logic [13:0] c_data_o
);
  logic pair_valid, word_valid;
  logic [15:0] pair, word, value_q;
  logic [1:0] valid_q;

  rs_stream_resize #(
      .InWidth (8),
      .OutWidth(16)
  ) u_nonce (
      .clk_i,
      .rst_i,
      .in_valid_i (nonce_valid_i),
      .in_ready_o (nonce_ready_o),
      .in_data_i  (nonce_data_i),
      .out_valid_o(pair_valid),
      .out_ready_i(message_ready_o),
      .out_data_o (pair)
  );

  rs_shake256 #(
      .Slices(Slices)
  ) u_shake (
      .clk_i,
      .rst_i,
      .in_valid_i (message_valid_i || pair_valid),
      .in_ready_o (message_ready_o),
      .in_data_i  (message_valid_i ? message_data_i : pair),
      .in_keep_i  (message_valid_i ? message_keep_i : 2'b11),
      .in_last_i  (message_valid_i && message_last_i),
      .out_valid_o(word_valid),
      .out_ready_i(enable_i),
      .out_data_o (word)
  );

  always_ff @(posedge clk_i) begin
    if (enable_i) value_q <= {word[7:0], word[15:8]};

    if (rst_i) {c_valid_o, valid_q} <= '0;
    else if (enable_i) begin
      valid_q   <= {valid_q[0] && value_q < 16'(5 * rs_falcon_pkg::Q), word_valid};
      c_valid_o <= valid_q[1];
    end
  end

  rs_reduce_simple u_reduce (.clk_i, .enable_i, .value_i(value_q), .residue_o(c_data_o));
endmodule
