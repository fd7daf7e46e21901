// SPDX-License-Identifier: Apache-2.0
// ML-KEM (FIPS 203), from bytes to bytes. The first byte of a beat is in the low bits.
//
//   cmd -> control -> status
//             |
//   random -> bytes: mover, sponge, store  --- words -->  polynomials: unpack, arithmetic, pack
//   in -----> |  '-> out                  <-- words ---
//
// The two halves run side by side, each from a program of its own, and wait for each other only
// where a queue is empty or full. `ringsmith program mlkem` lists both. Timing depends on the
// streams, the command, the matrix seed and whether a key is refused. Each command ends by wiping
// all but the held key.
module rs_mlkem #(
    parameter int K           = 3,     // 2, 3 or 4, for the sets 512, 768 and 1024
    parameter int Width       = 16,    // 16 or 32
    parameter int Slices      = 16,    // of the sponge: a power of two, at most Width
    parameter int Butterflies = 2,     // 1, 2, 4 or 8
    parameter bit ExportKey   = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [3:0] cmd_data_i,

    input  logic             random_valid_i,
    output logic             random_ready_o,
    input  logic [Width-1:0] random_data_i,

    input  logic             in_valid_i,
    output logic             in_ready_o,
    input  logic [Width-1:0] in_data_i,

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [3:0] status_data_o,

    // rs_drbg borrows the sponge while the core waits for it. Without that module, tie the loan to 0.
    input  rs_loan_pkg::loan_t loan_i,
    output rs_loan_pkg::lent_t lent_o
);
  if (K < 2 || K > 4) begin : g_bad_k
    $error("rs_mlkem: K must be 2, 3 or 4");
  end
  if (Width != 16 && Width != 32 || Width > 16 * Butterflies) begin : g_bad_width
    $error("rs_mlkem: Width must be 16, or 32 with more than one butterfly");
  end
  if (Butterflies != 1 && Butterflies != 2 && Butterflies != 4 && Butterflies != 8) begin : g_bad_butterflies
    $error("rs_mlkem: Butterflies must be 1, 2, 4 or 8");
  end

  localparam int Operands = Butterflies == 1 ? 1 : 4;

  logic [Width-1:0] word, result;
  logic [3:0] phase;
  logic [2:0] format;
  logic begins, encaps, bad_key, bytes_busy, polynomials_busy, out_of_range, differs;
  logic room, claims, pushes, sampled, result_valid, result_ready;

  rs_mlkem_control #(
      .ExportKey(ExportKey),
      .Generate(rs_mlkem_program_pkg::Generate),
      .TakeDk(rs_mlkem_program_pkg::TakeDk),
      .WipeKey(rs_mlkem_program_pkg::WipeKey),
      .WipeScratch(rs_mlkem_program_pkg::WipeScratch)
  ) u_control (
      .clk_i,
      .rst_i,
      .cmd_valid_i,
      .cmd_ready_o,
      .cmd_data_i,
      .status_valid_o,
      .status_ready_i,
      .status_data_o,
      .begins_o(begins),
      .phase_o(phase),
      .encaps_o(encaps),
      .bad_key_o(bad_key),
      .first_i(rs_mlkem_program_pkg::first_routine(cmd_data_i)),
      .next_i(rs_mlkem_program_pkg::next_routine(phase, bad_key, encaps)),
      .busy_i(bytes_busy || polynomials_busy),
      .out_of_range_i(out_of_range),
      .differs_i(differs)
  );

  rs_mlkem_bytes #(
      .K(K),
      .Width(Width),
      .Slices(Slices),
      .Operands(Operands),
      .ExportKey(ExportKey)
  ) u_bytes (
      .clk_i,
      .rst_i,
      .begins_i(begins),
      .phase_i(phase),
      .encaps_i(encaps),
      .busy_o(bytes_busy),
      .differs_o(differs),
      .random_valid_i,
      .random_ready_o,
      .random_data_i,
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .out_valid_o,
      .out_ready_i,
      .out_data_o,
      .room_i(room),
      .claims_o(claims),
      .pushes_o(pushes),
      .format_o(format),
      .word_o(word),
      .sampled_i(sampled),
      .result_valid_i(result_valid),
      .result_ready_o(result_ready),
      .result_data_i(result),
      .loan_i,
      .lent_o
  );

  rs_mlkem_polynomials #(
      .K(K),
      .Width(Width),
      .Butterflies(Butterflies),
      .Operands(Operands)
  ) u_polynomials (
      .clk_i,
      .rst_i,
      .begins_i(begins),
      .phase_i(phase),
      .busy_o(polynomials_busy),
      .out_of_range_o(out_of_range),
      .room_o(room),
      .claim_i(claims),
      .push_i(pushes),
      .format_i(format),
      .word_i(word),
      .sampled_o(sampled),
      .out_valid_o(result_valid),
      .out_ready_i(result_ready),
      .out_data_o(result)
  );
endmodule
