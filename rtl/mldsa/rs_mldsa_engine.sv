// SPDX-License-Identifier: Apache-2.0
// One verification, from a reset to its checks' results, on packets whose lengths are right.
// This is ML-DSA.Verify_internal (FIPS 204, algorithm 8).
//
//   stored words -> fields -+-- t1, z --> loader --.
//                           '-> hints       ^      |              .-> w1 -.
//   packets -> hash -+-> challenge -- c ----'      +-> arithmetic-'       |
//               ^    '-> matrix ------ A ----------'                      |
//               '---------------------------------------------------------'
//
// The hash and the arithmetic each run a program of their own, and wait only for data. With an expanded
// key, a ROM takes the place of the matrix, and has t1 too.
module rs_mldsa_engine #(
    parameter int Set      = 65,
    parameter int Slices   = 16,
    parameter int Width    = 16,
    parameter int Lanes    = 1,
    parameter bit Expanded = 1'b0,

    // As rs_mldsa has them.
    parameter logic [8*rs_mldsa_pkg::MuBytes-1:0] Tr = '0,
    localparam int Coefficients = Expanded ? rs_mldsa_pkg::key_coefficients(Set) : 1,
    parameter logic [23*Coefficients-1:0] Polynomials = 0,
    parameter int OddWords = 0
) (
    input logic clk_i,
    input logic rst_i,  // for two cycles or more

    input logic       external_mu_i,
    input logic [7:0] context_length_i,

    input logic                                      store_i,
    input logic [rs_mldsa_pkg::stored_bits(Set)-1:0] store_addr_i,
    input logic [                              31:0] store_data_i,
    input logic                                      all_stored_i,

    input  logic                     packet_valid_i,
    output logic                     packet_ready_o,
    input  logic [        Width-1:0] packet_data_i,
    input  logic [$clog2(Width/8):0] packet_size_i,
    input  logic                     packet_last_i,

    output logic             tr_valid_o,  // the key's hash
    output logic [Width-1:0] tr_data_o,

    output logic done_o,
    output logic bad_hints_o,
    output logic too_large_o,
    output logic mismatch_o,
    output logic clean_o,     // these two as rs_verdict takes them
    output logic broken_o
);
  localparam int ZBits = rs_mldsa_pkg::z_bits(Set);

  rs_mldsa_pkg::instruction_t instruction, load;
  logic running, beat, loading, load_beat, load_ready, field_ready, field_valid;
  logic hints_loaded, hint, w_valid, w1_valid, w1_ready, byte_valid, byte_ready, challenge_ready;
  logic squeezed_valid, sampler_restart, sampled, matrix_room, matrix_ready;
  logic [ZBits-1:0] field;
  logic [Width-1:0] squeezed, w1;
  logic [7:0] squeezed_byte;
  logic [1:0] challenge;
  logic [22:0] w;
  logic [Lanes*23-1:0] matrix;
  logic [Lanes*24-1:0] loaded;
  logic hash_clean, z_clean, loads_clean, key_clean, all_computed, hints_clean, hash_broken, hints_broken;

  assign tr_data_o = squeezed;
  assign broken_o = hash_broken || hints_broken;

  // Words of w1 that are left over show that stale ones were hashed in their place.
  assign clean_o = hash_clean && z_clean && loads_clean && key_clean && all_computed && hints_clean &&
      !w1_valid;

  rs_mldsa_hash #(
      .Set(Set),
      .Slices(Slices),
      .Width(Width),
      .Expanded(Expanded),
      .Tr(Tr)
  ) u_hash (
      .clk_i,
      .rst_i,
      .external_mu_i,
      .context_length_i,
      .packet_valid_i,
      .packet_ready_o,
      .packet_data_i,
      .packet_size_i,
      .packet_last_i,
      .w1_valid_i(w1_valid),
      .w1_ready_o(w1_ready),
      .w1_data_i(w1),
      .challenge_valid_o(byte_valid),
      .challenge_ready_i(byte_ready),
      .challenge_data_o(squeezed_byte),
      .challenge_done_i(challenge_ready),
      .matrix_restart_o(sampler_restart),
      .matrix_room_i(matrix_room),
      .matrix_valid_o(squeezed_valid),
      .matrix_data_o(squeezed),
      .matrix_done_i(sampled),
      .tr_valid_o,
      .done_o,
      .mismatch_o,
      .clean_o(hash_clean),
      .broken_o(hash_broken)
  );

  rs_sample_in_ball u_challenge (
      .clk_i,
      .rst_i,
      .tau_i(6'(rs_mldsa_pkg::tau(Set))),
      .in_valid_i(byte_valid),
      .in_ready_o(byte_ready),
      .in_data_i(squeezed_byte),
      .ready_o(challenge_ready),
      .beat_i(load_beat && load.load_c),
      .coefficient_o(challenge)
  );

  if (Expanded) begin : g_expanded
    logic unused;

    assign unused = ^{sampler_restart, squeezed_valid};
    assign {matrix_room, sampled, matrix_ready} = 3'b001;

    rs_mldsa_expanded_key #(
        .Lanes(Lanes),
        .Coefficients(Coefficients),
        .Words(Polynomials),
        .OddWords(OddWords)
    ) u_key (
        .clk_i,
        .rst_i,
        .beat_i (beat && instruction.accumulate),
        .word_o (matrix),
        .clean_o(key_clean)
    );
  end else begin : g_sampled
    logic unused;

    assign unused = ^{Polynomials, OddWords};
    assign key_clean = 1'b1;

    rs_mldsa_matrix #(
        .Width(Width),
        .Lanes(Lanes)
    ) u_matrix (
        .clk_i,
        .rst_i,
        .restart_i(sampler_restart),
        .room_o(matrix_room),
        .in_valid_i(squeezed_valid),
        .in_data_i(squeezed),
        .sampled_o(sampled),
        .ready_o(matrix_ready),
        .beat_i(beat && instruction.accumulate),
        .word_o(matrix)
    );
  end

  rs_mldsa_fields #(
      .Set(Set)
  ) u_fields (
      .clk_i,
      .rst_i,
      .write_i(store_i),
      .write_addr_i(store_addr_i),
      .write_data_i(store_data_i),
      .all_stored_i,
      .instruction_i(load),
      .running_i(loading),
      .ready_o(field_ready),
      .beat_i(load_beat),
      .valid_o(field_valid),
      .field_o(field),
      .too_large_o,
      .clean_o(z_clean)
  );

  rs_mldsa_loader #(
      .Set(Set),
      .Lanes(Lanes),
      .Expanded(Expanded)
  ) u_loader (
      .clk_i,
      .rst_i,
      .instruction_i(instruction),
      .running_i(running),
      .ready_o(load_ready),
      .beat_i(beat),
      .word_o(loaded),
      .instruction_o(load),
      .running_o(loading),
      .beat_o(load_beat),
      .field_ready_i(field_ready),
      .field_valid_i(field_valid),
      .field_i(field),
      .challenge_ready_i(challenge_ready),
      .challenge_i(challenge),
      .hints_loaded_i(hints_loaded),
      .clean_o(loads_clean)
  );

  rs_mldsa_arithmetic #(
      .Set(Set),
      .Lanes(Lanes),
      .Expanded(Expanded)
  ) u_arithmetic (
      .clk_i,
      .rst_i,
      .instruction_o(instruction),
      .running_o(running),
      .beat_o(beat),
      .load_ready_i(load_ready),
      .loaded_i(loaded),
      .matrix_ready_i(matrix_ready),
      .matrix_i(matrix),
      .hints_loaded_i(hints_loaded),
      .w_valid_o(w_valid),
      .w_data_o(w),
      .complete_o(all_computed)
  );

  rs_mldsa_hints #(
      .Set(Set)
  ) u_hints (
      .clk_i,
      .rst_i,
      .byte_valid_i(field_valid && load.load_hints),
      .byte_i(field[ZBits-1-:8]),
      .loaded_o(hints_loaded),
      .coefficient_i(w_valid),
      .hint_o(hint),
      .malformed_o(bad_hints_o),
      .clean_o(hints_clean),
      .broken_o(hints_broken)
  );

  rs_mldsa_w1 #(
      .Set  (Set),
      .Width(Width)
  ) u_w1 (
      .clk_i,
      .rst_i,
      .w_valid_i(w_valid),
      .w_data_i(w),
      .hint_i(hint),
      .out_valid_o(w1_valid),
      .out_ready_i(w1_ready),
      .out_data_o(w1)
  );
endmodule
