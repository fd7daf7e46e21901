// SPDX-License-Identifier: Apache-2.0
// The half of rs_mlkem_masked that works on bytes. Every word is masked as it comes in, public or not,
// and stays in two shares until it goes out.
module rs_mlkem_masked_bytes #(
    parameter int K         = 3,
    parameter int Slices    = 16,
    parameter bit ExportKey = 1'b0
) (
    input logic clk_i,
    input logic rst_i,
    input logic clear_i,  // high while the mask generator is off

    input logic [25*Slices-1:0] sponge_masks_i,
    input logic [         15:0] word_masks_i,

    input  logic       begins_i,
    input  logic [3:0] phase_i,
    input  logic       encaps_i,
    input  logic       wiping_i,   // a wipe runs without masks
    output logic       busy_o,
    output logic       differs_o,  // a loaded key's hash

    input  logic        random_valid_i,
    output logic        random_ready_o,
    input  logic [15:0] random_data_i,
    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [15:0] in_data_i,
    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [15:0] out_data_o,

    input  logic             room_i,  // as rs_mlkem_masked_unpack has them
    output logic             claims_o,
    output logic             pushes_o,
    output logic [      3:0] format_o,
    output logic [1:0][15:0] word_o,
    input  logic             sampled_i,

    input  logic             result_valid_i,
    output logic             result_ready_o,
    input  logic [1:0][15:0] result_data_i
);
  rs_mlkem_pkg::move_t move;
  logic [1:0][15:0] squeezed, stored, chosen;
  logic [11:0] address, pair_address, chosen_address;
  logic [1:0] absorb_keep, equal;
  logic move_valid, may_move, in_pairs, skipped, moved, paired, moves_busy, unused_holds;
  logic reads, reads_pair, puts, puts_chosen, gives, giving_q, out_free, out_clears;
  logic opens, absorb_valid, absorb_ready, absorb_last, squeezed_valid, squeezed_ready;

  // The mover's register also loads a word that is only on offer, so that needs a mask too.
  function automatic logic [31:0] entering(logic [15:0] word, logic [15:0] mask, logic no_masks);
    return no_masks ? '0 : {mask, word ^ mask};
  endfunction

  assign busy_o = moves_busy || out_valid_o;
  assign format_o = {move.shared, move.format};
  assign may_move = move_valid && (wiping_i || !clear_i);
  assign in_pairs = move.compares || move.rejects;
  assign skipped = move.compares && encaps_i;
  assign out_free = !out_valid_o || out_ready_i;
  assign out_clears = rst_i || out_free && !giving_q;

  // Only a routine that outputs a result may unmask, so one flipped bit in a move sends no secret out.
  always_ff @(posedge clk_i) begin
    giving_q <= phase_i == rs_mlkem_masked_program_pkg::GiveEk || phase_i == rs_mlkem_masked_program_pkg::GiveDk ||
        phase_i == rs_mlkem_masked_program_pkg::GiveCiphertext || phase_i == rs_mlkem_masked_program_pkg::GiveSharedKey;
    if (rst_i) out_valid_o <= 1'b0;
    else if (out_free) out_valid_o <= gives;
  end

  rs_unmask #(.Width(16)) u_out (
      .clk_i,
      .enable_i(out_clears || out_free && gives),
      .is_public_i(!out_clears),
      .shares_i(word_o),
      .value_o(out_data_o)
  );

  rs_unmask #(.Width(1)) u_differs (
      .clk_i,
      .enable_i(1'b1),
      .is_public_i(phase_i == rs_mlkem_masked_program_pkg::TakeDk),
      .shares_i({equal[1], !equal[0]}),
      .value_o(differs_o)
  );

  rs_sequencer #(
      .Bits($bits(move)),
      .Routines(rs_mlkem_masked_program_pkg::Routines),
      .Depth(rs_mlkem_masked_program_pkg::MovesDepth),
      .Words(rs_mlkem_masked_program_pkg::moves(K, ExportKey))
  ) u_moves (
      .clk_i,
      .rst_i,
      .begins_i,
      .routine_i(phase_i),
      .busy_o(moves_busy),
      .valid_o(move_valid),
      .ready_i(moved || paired || skipped),
      .instruction_o(move)
  );

  rs_mlkem_mover #(
      .Width (16),
      .Shares(2)
  ) u_mover (
      .clk_i,
      .rst_i,
      .move_valid_i(may_move && !in_pairs),
      .move_ready_o(moved),
      .move_i(move),
      .encaps_i,
      .differs_i(1'b0),
      .in_valid_i,
      .in_ready_o,
      .in_data_i(entering(in_data_i, word_masks_i, clear_i)),
      .random_valid_i,
      .random_ready_o,
      .random_data_i(entering(random_data_i, word_masks_i, clear_i)),
      .squeezed_valid_i(squeezed_valid),
      .squeezed_ready_o(squeezed_ready),
      .squeezed_data_i(squeezed),
      .holds_store_o(unused_holds),
      .reads_o(reads),
      .puts_o(puts),
      .address_o(address),
      .stored_i(stored),
      .word_o,
      .opens_o(opens),
      .absorb_valid_o(absorb_valid),
      .absorb_ready_i(absorb_ready),
      .absorb_keep_o(absorb_keep),
      .absorb_last_o(absorb_last),
      .out_valid_o(gives),
      .out_ready_i(out_free),
      .room_i,
      .claims_o,
      .pushes_o,
      .sampled_i
  );

  rs_mlkem_chooser u_chooser (
      .clk_i,
      .rst_i,
      .clear_i,
      .masks_i(word_masks_i),
      .move_valid_i(may_move && in_pairs && !skipped),
      .move_ready_o(paired),
      .move_i(move),
      .reads_o(reads_pair),
      .read_address_o(pair_address),
      .stored_i(stored),
      .puts_o(puts_chosen),
      .put_address_o(chosen_address),
      .word_o(chosen),
      .equal_o(equal)
  );

  rs_masked_sponge #(
      .Slices(Slices),
      .Width (16)
  ) u_sponge (
      .clk_i,
      .clear_i,
      .masks_i(sponge_masks_i),
      .start_i(opens),
      .function_i(move.hash),
      .short_i(move.short_message),
      .in_valid_i(absorb_valid),
      .in_ready_o(absorb_ready),
      .in_data_i(word_o),
      .in_keep_i(absorb_keep),
      .in_last_i(absorb_last),
      .out_valid_o(squeezed_valid),
      .out_ready_i(squeezed_ready),
      .out_data_o(squeezed)
  );

  rs_mlkem_masked_store #(
      .K(K)
  ) u_store (
      .clk_i,
      .begins_i,
      .phase_i,
      .encaps_i,
      .reads_i(reads || reads_pair),
      .read_address_i(reads_pair ? pair_address : address),
      .stored_o(stored),
      .puts_i(puts || puts_chosen),
      .put_address_i(puts_chosen ? chosen_address : address),
      .word_i(puts_chosen ? chosen : word_o),
      .result_valid_i,
      .result_ready_o,
      .result_data_i
  );
endmodule
