// SPDX-License-Identifier: Apache-2.0
// rs_mlkem with first-order masking: every secret is in two shares, from the ports inwards. It has the
// same ports and results, and the same two halves.
// It computes FIPS 203's algorithms 19 to 21.
//
// A command first takes 32 bytes from `random`, which seed its masks. Nothing moves before that. The
// wipes, and so zeroise, need no masks: the generator is off, and so is all that joins shares.
module rs_mlkem_masked #(
    parameter int K           = 3,     // 2, 3 or 4, for the sets 512, 768 and 1024
    parameter int Width       = 16,    // 16
    parameter int Slices      = 16,    // of the sponge: a power of two, at most 16
    parameter int Butterflies = 2,     // for each share: 1, 2 or 4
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

    // rs_drbg works before there are masks, so it gets a plain sponge. Without that module, tie the
    // loan to 0 and leave lent_o open, and synthesis drops that sponge.
    input  rs_loan_pkg::loan_t loan_i,
    output rs_loan_pkg::lent_t lent_o
);
  if (K < 2 || K > 4) begin : g_bad_k
    $error("rs_mlkem_masked: K must be 2, 3 or 4");
  end
  if (Width != 16 || Slices < 1 || Slices > 16 || (Slices & (Slices - 1)) != 0) begin : g_bad_width
    $error("rs_mlkem_masked: Width must be 16, and Slices a power of two up to that");
  end
  if (Butterflies != 1 && Butterflies != 2 && Butterflies != 4) begin : g_bad_butterflies
    $error("rs_mlkem_masked: Butterflies must be 1, 2 or 4");
  end

  logic [25*Slices-1:0] sponge_masks;
  logic [45:0] pack_masks;
  logic [22:0] unpack_masks;
  logic [15:0] word_masks;
  logic [17:0] unused;
  logic [1:0][15:0] word, result;
  logic [3:0] phase, format;
  logic begins, said_encaps, encaps, bad_key, bytes_busy, polynomials_busy, out_of_range, differs;
  logic room, claims, pushes, sampled, result_valid, result_ready;
  logic running, wiping, no_masks, seeds, draws;

  assign running = !rst_i && !cmd_ready_o && !status_valid_o;
  assign wiping = phase == rs_mlkem_masked_program_pkg::WipeKey || phase == rs_mlkem_masked_program_pkg::WipeScratch;
  assign random_ready_o = seeds || draws;

  // An encapsulation skips the comparison. So the command is held twice, and one flipped bit cannot
  // turn a decapsulation into one.
  (* keep *) logic redundant_q;
  always_ff @(posedge clk_i) if (cmd_ready_o) redundant_q <= cmd_data_i != rs_command_pkg::CmdEncaps;
  assign encaps = said_encaps && !redundant_q;

  rs_mlkem_control #(
      .ExportKey(ExportKey),
      .Generate(rs_mlkem_masked_program_pkg::Generate),
      .TakeDk(rs_mlkem_masked_program_pkg::TakeDk),
      .WipeKey(rs_mlkem_masked_program_pkg::WipeKey),
      .WipeScratch(rs_mlkem_masked_program_pkg::WipeScratch)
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
      .encaps_o(said_encaps),
      .bad_key_o(bad_key),
      .first_i(rs_mlkem_masked_program_pkg::first_routine(cmd_data_i)),
      .next_i(rs_mlkem_masked_program_pkg::next_routine(phase, bad_key, encaps)),
      .busy_i(bytes_busy || polynomials_busy),
      .out_of_range_i(out_of_range),
      .differs_i(differs)
  );

  rs_masks #(
      .Bits($bits({sponge_masks, pack_masks, unpack_masks, word_masks}))
  ) u_masks (
      .clk_i,
      .wanted_i(running && !wiping),
      .seed_valid_i(random_valid_i),
      .seed_ready_o(seeds),
      .seed_data_i(random_data_i),
      .off_o(no_masks),
      .masks_o({sponge_masks, pack_masks, unpack_masks, word_masks})
  );

  rs_mlkem_masked_bytes #(
      .K(K),
      .Slices(Slices),
      .ExportKey(ExportKey)
  ) u_bytes (
      .clk_i,
      .rst_i,
      .clear_i(no_masks),
      .sponge_masks_i(sponge_masks),
      .word_masks_i(word_masks),
      .begins_i(begins),
      .phase_i(phase),
      .encaps_i(encaps),
      .wiping_i(wiping),
      .busy_o(bytes_busy),
      .differs_o(differs),
      .random_valid_i,
      .random_ready_o(draws),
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
      .result_data_i(result)
  );

  rs_mlkem_masked_polynomials #(
      .K(K),
      .Butterflies(Butterflies),
      .ExportKey(ExportKey)
  ) u_polynomials (
      .clk_i,
      .rst_i,
      .clear_i(no_masks),
      .unpack_masks_i(unpack_masks),
      .pack_masks_i(pack_masks),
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

  // Each command's last routine wipes this sponge.
  rs_shared_sponge #(
      .Slices(4),
      .Width (16)
  ) u_lent (
      .clk_i,
      .start_i(begins && wiping),
      .function_i(3'(rs_sponge_pkg::Shake256)),
      .short_i(1'b1),
      .in_valid_i(running && wiping),
      .in_ready_o(unused[17]),
      .in_data_i('0),
      .in_keep_i('0),
      .in_last_i(1'b1),
      .out_valid_o(unused[16]),
      .out_ready_i(1'b0),
      .out_data_o(unused[15:0]),
      .loan_i,
      .lent_o
  );
endmodule
