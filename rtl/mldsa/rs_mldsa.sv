// SPDX-License-Identifier: Apache-2.0
// Verifies ML-DSA signatures (FIPS 204), from the encoded bytes to a verdict.
//
// A beat on `cmd` starts a job, its packets follow on `in`, and one beat on `verdict` ends it.
//
//   CmdVerify     the public key, the signature, the context, the message
//   CmdVerifyMu   the public key, the signature, mu
//   any other     no packets; it is rejected
//
//   in -> packets -> engine -> verdict
module rs_mldsa #(
    parameter int Set      = 65,    // 44, 65 or 87
    parameter int Slices   = 16,    // of rs_sponge
    parameter int Lanes    = 1,     // butterflies: 1, 2 or 4
    parameter bit FixedKey = 1'b0,  // the key is Key, a job has no packet for it, and mu is refused
    parameter bit Expanded = 1'b0,  // with FixedKey: Tr and Polynomials take the place of Key
    parameter int Trusted  = 0,     // unless 0, a job's key must be one of so many, and mu is refused

    localparam int KeyWords = rs_mldsa_pkg::key_bytes(Set) / 4,
    localparam int HashBits = rs_mldsa_pkg::KeyHashBits,
    parameter logic [32*KeyWords-1:0] Key = (32 * KeyWords)'(0),  // the first byte in the low bits
    parameter logic [rs_mldsa_pkg::MostKeys*HashBits-1:0] Hashes = '0,  // as rs_mldsa_trust has them

    // The key's hash, and the others as rs_mldsa_expanded_key has them.
    parameter logic [8*rs_mldsa_pkg::MuBytes-1:0] Tr = '0,
    localparam int Coefficients = Expanded ? rs_mldsa_pkg::key_coefficients(Set) : 1,
    parameter logic [23*Coefficients-1:0] Polynomials = 0,
    parameter int OddWords = 0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [3:0] cmd_data_i,

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [31:0] in_data_i,   // the first byte in the low bits
    input  logic [ 3:0] in_keep_i,   // 1111, or on a last beat also 0111, 0011, 0001 or 0000
    input  logic        in_last_i,

    input logic [3:0] revoked_i,  // a bit for each trusted key

    // Data and reason hold until the next command is taken. Reset makes them zero.
    output logic       verdict_valid_o,
    input  logic       verdict_ready_i,
    output logic       verdict_data_o,   // 1 accepts
    output logic [3:0] verdict_reason_o  // of rs_reason_pkg or rs_mldsa_pkg
);
  if (Set != 44 && Set != 65 && Set != 87) begin : g_bad_set
    $error("rs_mldsa: Set must be 44, 65 or 87");
  end
  if (Lanes != 1 && Lanes != 2 && Lanes != 4) begin : g_bad_lanes
    $error("rs_mldsa: Lanes must be 1, 2 or 4");
  end
  if (Trusted < 0 || Trusted > rs_mldsa_pkg::MostKeys) begin : g_bad_trusted
    $error("rs_mldsa: Trusted must be from 0 to 4");
  end
  if (Expanded && !FixedKey) begin : g_bad_expanded
    $error("rs_mldsa: Expanded needs FixedKey");
  end

  localparam int Width = Slices < 8 ? 8 : Slices;  // of everything that is hashed

  logic ends, starts, external_mu, flush, packets_ended, checked;
  logic bad_framing, bad_hints, too_large, mismatch, unknown_key, revoked_key;
  logic key_clean, job_clean, broken, tr_valid;
  logic [Width-1:0] tr_data;
  logic [rs_mldsa_pkg::MuLength:rs_mldsa_pkg::KeyLength] bad_length;

  rs_mldsa_verdict #(
      .RefusesMu(FixedKey || Trusted > 0)
  ) u_verdict (
      .clk_i,
      .rst_i,
      .cmd_valid_i,
      .cmd_ready_o,
      .cmd_data_i,
      .ends_o(ends),
      .starts_o(starts),
      .external_mu_o(external_mu),
      .flush_o(flush),
      .packets_ended_i(packets_ended),
      .bad_framing_i(bad_framing),
      .bad_length_i(bad_length),
      .checked_i(checked),
      .bad_hints_i(bad_hints),
      .too_large_i(too_large),
      .mismatch_i(mismatch),
      .unknown_key_i(unknown_key),
      .revoked_key_i(revoked_key),
      .clean_i(key_clean && job_clean),
      .broken_i(broken),
      .verdict_valid_o,
      .verdict_ready_i,
      .verdict_data_o,
      .verdict_reason_o
  );

  if (Trusted > 0) begin : g_trusted_keys
    logic unused;
    assign unused = ^revoked_i;

    rs_mldsa_trust #(
        .Width (Width),
        .Keys  (Trusted),
        .Hashes(Hashes[Trusted*HashBits-1:0])
    ) u_trust (
        .clk_i,
        .rst_i(flush),
        .tr_valid_i(tr_valid),
        .tr_data_i(tr_data),
        .revoked_i(revoked_i[Trusted-1:0]),
        .unknown_o(unknown_key),
        .revoked_o(revoked_key),
        .clean_o(key_clean)
    );
  end else begin : g_any_key
    logic unused;
    assign unused = ^{revoked_i, tr_valid, tr_data, Hashes[0]};
    assign {unknown_key, revoked_key, key_clean} = 3'b001;
  end

  logic beat_ready, in_key, from_rom, rom_last;
  logic [31:0] rom_data;

  assign from_rom   = FixedKey && !Expanded && in_key;
  assign in_ready_o = beat_ready && !from_rom;

  if (FixedKey && !Expanded) begin : g_fixed_key
    rs_mldsa_key_rom #(
        .Words(KeyWords),
        .Key  (Key)
    ) u_key (
        .clk_i,
        .restart_i(!in_key),
        .taken_i(beat_ready),
        .data_o(rom_data),
        .last_o(rom_last)
    );
  end else begin : g_no_packet_in_rom
    logic unused;
    assign unused = Key[0];
    assign {rom_data, rom_last} = '0;
  end

  logic store, all_stored, packet_valid, packet_ready, packet_last;
  logic [rs_mldsa_pkg::stored_bits(Set)-1:0] store_addr;
  logic [31:0] store_data;
  logic [Width-1:0] packet_data;
  logic [$clog2(Width/8):0] packet_size;
  logic [7:0] context_length;

  rs_mldsa_packets #(
      .Set(Set),
      .Width(Width),
      .KeyBytes(Expanded ? 0 : 4 * KeyWords)
  ) u_packets (
      .clk_i,
      .rst_i(ends),
      .start_i(starts),
      .external_mu_i(external_mu),
      .drop_i(flush),
      .in_valid_i(from_rom || in_valid_i),
      .in_ready_o(beat_ready),
      .in_data_i(from_rom ? rom_data : in_data_i),
      .in_keep_i(from_rom ? 4'b1111 : in_keep_i),
      .in_last_i(from_rom ? rom_last : in_last_i),
      .in_key_o(in_key),
      .ended_o(packets_ended),
      .store_o(store),
      .store_addr_o(store_addr),
      .store_data_o(store_data),
      .all_stored_o(all_stored),
      .hash_valid_o(packet_valid),
      .hash_ready_i(packet_ready),
      .hash_data_o(packet_data),
      .hash_size_o(packet_size),
      .hash_last_o(packet_last),
      .context_length_o(context_length),
      .bad_framing_o(bad_framing),
      .bad_length_o(bad_length)
  );

  rs_mldsa_engine #(
      .Set(Set),
      .Slices(Slices),
      .Width(Width),
      .Lanes(Lanes),
      .Expanded(Expanded),
      .Tr(Tr),
      .Polynomials(Polynomials),
      .OddWords(OddWords)
  ) u_engine (
      .clk_i,
      .rst_i(flush),
      .external_mu_i(external_mu),
      .context_length_i(context_length),
      .store_i(store),
      .store_addr_i(store_addr),
      .store_data_i(store_data),
      .all_stored_i(all_stored),
      .packet_valid_i(packet_valid),
      .packet_ready_o(packet_ready),
      .packet_data_i(packet_data),
      .packet_size_i(packet_size),
      .packet_last_i(packet_last),
      .tr_valid_o(tr_valid),
      .tr_data_o(tr_data),
      .done_o(checked),
      .bad_hints_o(bad_hints),
      .too_large_o(too_large),
      .mismatch_o(mismatch),
      .clean_o(job_clean),
      .broken_o(broken)
  );
endmodule
