// SPDX-License-Identifier: Apache-2.0
// Decodes a signature, a byte a cycle: a header, the nonce, and s2 compressed. Zero bytes may
// follow only if they bring it to the padded length.
//
// It takes any packet to its end, and never gives more than N coefficients.
module rs_falcon_signature #(
    parameter int N = 512
) (
    input logic clk_i,
    input logic rst_i,    // before each signature
    input logic enable_i, // also takes the coefficient on offer

    input  logic       in_valid_i,
    output logic       in_ready_o,
    input  logic [7:0] in_data_i,
    input  logic       in_keep_i,
    input  logic       in_last_i,

    output logic       nonce_valid_o,
    input  logic       nonce_ready_i,
    output logic [7:0] nonce_data_o,

    output logic        s2_valid_o,
    output logic        s2_negative_o,
    output logic [10:0] s2_magnitude_o,

    output logic done_o,  // the faults are final
    output logic bad_header_o,
    output logic bad_encoding_o,
    output logic bad_length_o
);
  localparam int PaddedBytes = rs_falcon_pkg::padded_signature_bytes(N);
  localparam int CountBits = $clog2(PaddedBytes);

  logic in_header_q, in_nonce_q, in_body_q, takes, takes_byte, complete;
  logic padded_q;  // a byte has followed the last coefficient
  logic full_q;  // the padded length has been reached; it stays set when count_q wraps
  logic [CountBits-1:0] count_q;
  logic [1:0] ended_q;  // the last beat, on its way down the pipeline

  assign in_ready_o = enable_i && (!in_nonce_q || nonce_ready_i);
  assign takes = in_valid_i && in_ready_o;
  assign takes_byte = takes && in_keep_i;

  assign nonce_valid_o = enable_i && in_valid_i && in_nonce_q;
  assign nonce_data_o = in_data_i;

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {in_header_q, in_nonce_q, in_body_q} <= 3'b100;
      {count_q, padded_q, full_q, ended_q, done_o, bad_header_o, bad_length_o} <= '0;
    end else begin
      if (takes_byte) begin
        count_q <= count_q + 1'b1;
        if (in_header_q || in_nonce_q && count_q[5:0] == 6'(rs_falcon_pkg::NonceBytes))
          {in_header_q, in_nonce_q, in_body_q} <= {1'b0, in_header_q, in_nonce_q};
        if (in_header_q) bad_header_o <= in_data_i != 8'h30 + 8'($clog2(N));
        if (count_q == CountBits'(PaddedBytes - 1)) full_q <= 1'b1;
        if (complete) padded_q <= 1'b1;
        if (complete && full_q) bad_length_o <= 1'b1;
      end
      if (enable_i) {done_o, ended_q} <= {ended_q, ended_q[0] || takes && in_last_i};
      if (ended_q[0] && (!complete || padded_q && !full_q)) bad_length_o <= 1'b1;
    end

  rs_falcon_decompress #(
      .N(N)
  ) u_decompress (
      .clk_i,
      .rst_i,
      .enable_i,
      .valid_i(in_valid_i && in_keep_i && in_body_q),
      .byte_i(in_data_i),
      .valid_o(s2_valid_o),
      .negative_o(s2_negative_o),
      .magnitude_o(s2_magnitude_o),
      .complete_o(complete),
      .malformed_o(bad_encoding_o)
  );
endmodule
