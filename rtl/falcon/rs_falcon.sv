// SPDX-License-Identifier: Apache-2.0
// Verifies round-3 Falcon signatures, around any multiplier for q = 12289 that meets the contract.
// A job is three packets on `in`: the public key, the signature and the message. One beat on
// `verdict` ends it.
//
//                  +-> key ----------- h --+
//   in -> packets -+-> signature ----- s2 -+-> arithmetic <-> multiplier
//                  |      | nonce          |       |
//                  +-> hash ---------- c --+    verdict
//
// In a cycle, each lane takes a coefficient of the key, a byte of the signature, 16 bits into or
// out of the hash, and a square.
module rs_falcon #(
    parameter int N        = 512,   // 512 or 1024
    parameter int Lanes    = 1,     // 1 or 2
    parameter int Slices   = 16,    // of rs_sponge: at most 16 a lane
    parameter bit Queue    = 1'b1,  // of rs_falcon_feed
    parameter bit Block    = 1'b1,
    parameter int GWidth   = 64,    // the multiplier's: 16, 32 or 64
    parameter int DWidth   = 64,
    parameter int CWidth   = 64,
    parameter bit FixedKey = 1'b0,  // the key is Key, and a job has no packet for it

    parameter logic [14*N-1:0] Key = (14 * N)'(0)  // h, with x^0 in the low bits
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [31:0] in_data_i,   // the first byte in the low bits
    input  logic [ 3:0] in_keep_i,   // 1111, or on a last beat also 0111, 0011, 0001 or 0000
    input  logic        in_last_i,

    // Data and reason hold until the next job's first beat is offered. Reset makes them zero.
    output logic       verdict_valid_o,
    input  logic       verdict_ready_i,
    output logic       verdict_data_o,   // 1 accepts
    output logic [3:0] verdict_reason_o, // of rs_reason_pkg or rs_falcon_pkg

    // This core resets the multiplier, since malformed input leaves it in mid-job.
    output logic              multiplier_rst_o,
    output logic              g_valid_o,
    input  logic              g_ready_i,
    output logic [GWidth-1:0] g_data_o,
    output logic              d_valid_o,
    input  logic              d_ready_i,
    output logic [DWidth-1:0] d_data_o,
    output logic              c_valid_o,
    input  logic              c_ready_i,
    output logic [CWidth-1:0] c_data_o,
    input  logic              w_valid_i,
    output logic              w_ready_o,
    input  logic [CWidth-1:0] w_data_i
);
  if (N != 512 && N != 1024) begin : g_bad_n
    $error("rs_falcon: N must be 512 or 1024");
  end
  if (Lanes != 1 && Lanes != 2) begin : g_bad_lanes
    $error("rs_falcon: Lanes must be 1 or 2");
  end

  logic ends, clear, flush, receiving, key_done, signature_done, measured, too_long, clean, advance;
  logic [rs_falcon_pkg::SignatureLength:rs_falcon_pkg::Framing] faults;

  logic key_valid, key_ready, signature_valid, signature_ready, message_valid, message_ready, last;
  logic [16*Lanes-1:0] data;
  logic [ 2*Lanes-1:0] keep;

  logic byte_valid, byte_ready, byte_last, nonce_valid, nonce_ready;
  logic [Lanes-1:0] byte_keep;
  logic [8*Lanes-1:0] byte_data, nonce;

  logic h_valid;
  logic [Lanes-1:0] s2_valid, s2_negative, point_valid;
  logic [14*Lanes-1:0] h, point;
  logic [11*Lanes-1:0] s2_magnitude;

  assign multiplier_rst_o = flush;

  rs_falcon_packets #(
      .Lanes(Lanes),
      .FixedKey(FixedKey)
  ) u_packets (
      .clk_i,
      .rst_i(ends),
      .start_i(clear),
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .in_keep_i,
      .in_last_i,
      .out_valid_o({message_valid, signature_valid, key_valid}),
      .out_ready_i({message_ready, signature_ready, key_ready}),
      .out_data_o(data),
      .out_keep_o(keep),
      .out_last_o(last),
      .receiving_o(receiving),
      .bad_framing_o(faults[rs_falcon_pkg::Framing])
  );

  if (FixedKey) begin : g_fixed_key
    logic unused;
    assign unused = key_valid;
    assign key_ready = 1'b0;
    assign faults[rs_falcon_pkg::KeyCoefficient:rs_falcon_pkg::KeyHeader] = '0;

    rs_falcon_key_rom #(
        .N(N),
        .Lanes(Lanes),
        .Key(Key)
    ) u_key (
        .clk_i,
        .rst_i(clear),
        .enable_i(advance),
        .h_valid_o(h_valid),
        .h_data_o(h),
        .done_o(key_done)
    );
  end else begin : g_key_in_job
    logic unused;
    assign unused = Key[0];

    rs_falcon_key #(
        .N(N),
        .Lanes(Lanes)
    ) u_key (
        .clk_i,
        .rst_i(clear),
        .enable_i(advance),
        .in_valid_i(key_valid),
        .in_ready_o(key_ready),
        .in_data_i(data),
        .in_keep_i(keep),
        .in_last_i(last),
        .h_valid_o(h_valid),
        .h_data_o(h),
        .done_o(key_done),
        .bad_header_o(faults[rs_falcon_pkg::KeyHeader]),
        .bad_length_o(faults[rs_falcon_pkg::KeyLength]),
        .bad_coefficient_o(faults[rs_falcon_pkg::KeyCoefficient])
    );
  end

  rs_packet_halve #(
      .Bytes(Lanes)
  ) u_bytes (
      .clk_i,
      .rst_i(clear),
      .in_valid_i(signature_valid),
      .in_ready_o(signature_ready),
      .in_data_i(data),
      .in_keep_i(keep),
      .in_last_i(last),
      .out_valid_o(byte_valid),
      .out_ready_i(byte_ready),
      .out_data_o(byte_data),
      .out_keep_o(byte_keep),
      .out_last_o(byte_last)
  );

  // Each source of coefficients stands still until the one before it is done.
  rs_falcon_signature #(
      .N(N),
      .Lanes(Lanes)
  ) u_signature (
      .clk_i,
      .rst_i(clear),
      .enable_i(advance && key_done),
      .in_valid_i(byte_valid),
      .in_ready_o(byte_ready),
      .in_data_i(byte_data),
      .in_keep_i(byte_keep),
      .in_last_i(byte_last),
      .nonce_valid_o(nonce_valid),
      .nonce_ready_i(nonce_ready),
      .nonce_data_o(nonce),
      .s2_valid_o(s2_valid),
      .s2_negative_o(s2_negative),
      .s2_magnitude_o(s2_magnitude),
      .done_o(signature_done),
      .bad_header_o(faults[rs_falcon_pkg::SignatureHeader]),
      .bad_encoding_o(faults[rs_falcon_pkg::SignatureEncoding]),
      .bad_length_o(faults[rs_falcon_pkg::SignatureLength])
  );

  rs_falcon_hash #(
      .Lanes (Lanes),
      .Slices(Slices)
  ) u_hash (
      .clk_i,
      .rst_i(flush),
      .enable_i(advance && signature_done),
      .nonce_valid_i(nonce_valid),
      .nonce_ready_o(nonce_ready),
      .nonce_data_i(nonce),
      .message_valid_i(message_valid),
      .message_ready_o(message_ready),
      .message_data_i(data),
      .message_keep_i(keep),
      .message_last_i(last),
      .c_valid_o(point_valid),
      .c_data_o(point)
  );

  rs_falcon_arithmetic #(
      .N(N),
      .Lanes(Lanes),
      .GWidth(GWidth),
      .DWidth(DWidth),
      .CWidth(CWidth),
      .Queue(Queue),
      .Block(Block)
  ) u_arithmetic (
      .clk_i,
      .rst_i(flush),
      .ready_o(advance),
      .h_valid_i(h_valid),
      .h_data_i(h),
      .s2_valid_i(s2_valid),
      .s2_negative_i(s2_negative),
      .s2_magnitude_i(s2_magnitude),
      .c_valid_i(point_valid),
      .c_data_i(point),
      .done_o(measured),
      .too_long_o(too_long),
      .clean_o(clean),
      .operand_valid_o({c_valid_o, d_valid_o, g_valid_o}),
      .operand_ready_i({c_ready_i, d_ready_i, g_ready_i}),
      .g_data_o,
      .d_data_o,
      .c_data_o,
      .w_valid_i,
      .w_ready_o,
      .w_data_i
  );

  rs_falcon_verdict u_verdict (
      .clk_i,
      .rst_i,
      .job_begins_i(in_valid_i && receiving),
      .decoded_i(!receiving && signature_done),
      .measured_i(measured),
      .too_long_i(too_long),
      .clean_i(clean),
      .faults_i(faults),
      .ends_o(ends),
      .clear_o(clear),
      .flush_o(flush),
      .verdict_valid_o,
      .verdict_ready_i,
      .verdict_data_o,
      .verdict_reason_o
  );
endmodule
