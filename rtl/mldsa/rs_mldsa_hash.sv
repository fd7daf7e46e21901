// SPDX-License-Identifier: Apache-2.0
// Every hash of a verification, on one sponge, in the order of rs_mldsa_script. A small RAM, the notes,
// keeps what is needed twice: the seed of A, c~, tr or mu, and the context, whose length is hashed
// before it.
//
//   packet, w1, literal -+-> word --+-> align -> sponge -+-> squeezed -> the samplers
//            digest ---->+-> notes -+                    '-> digest
module rs_mldsa_hash #(
    parameter  int Set      = 65,
    parameter  int Slices   = 16,
    parameter  int Width    = 16,
    parameter  bit Expanded = 1'b0,
    localparam int SizeBits = $clog2(Width / 8) + 1,

    parameter logic [8*rs_mldsa_pkg::MuBytes-1:0] Tr = '0  // of an expanded key
) (
    input logic clk_i,
    input logic rst_i,  // for two cycles or more

    input logic       external_mu_i,
    input logic [7:0] context_length_i,

    input  logic                packet_valid_i,
    output logic                packet_ready_o,
    input  logic [   Width-1:0] packet_data_i,
    input  logic [SizeBits-1:0] packet_size_i,
    input  logic                packet_last_i,

    input  logic             w1_valid_i,
    output logic             w1_ready_o,
    input  logic [Width-1:0] w1_data_i,

    output logic       challenge_valid_o,
    input  logic       challenge_ready_i,
    output logic [7:0] challenge_data_o,
    input  logic       challenge_done_i,

    output logic             matrix_restart_o,
    input  logic             matrix_room_i,
    output logic             matrix_valid_o,
    output logic [Width-1:0] matrix_data_o,
    input  logic             matrix_done_i,

    output logic tr_valid_o,  // on matrix_data_o
    output logic done_o,
    output logic mismatch_o,
    output logic clean_o,
    output logic broken_o
);
  rs_mldsa_hash_pkg::action_t action;
  logic [9-SizeBits:0] note_addr;
  logic [7:0] literal;
  logic [SizeBits-1:0] size, size_q;
  logic [Width/8-1:0] held;
  logic [Width-1:0] word, word_q, tr_word, noted, aligned, output_word, squeezed_q;
  logic offered, free, moves, hash_ends, script_done, start_q;
  logic absorbing_q, from_note_q, closes_q, comparing_q, completes, sponge_ready;
  logic output_valid, squeezing_q, squeezes, squeezed_valid_q, bytes_used, unused;
  logic equal, all_counted, squeezed_odd_q, word_odd_q, odd_q, script_broken, start_broken;

  assign unused = ^{action.place, action.value};

  rs_mldsa_script #(
      .Set(Set),
      .Bytes(Width / 8),
      .Expanded(Expanded)
  ) u_script (
      .clk_i,
      .rst_i,
      .external_mu_i,
      .context_length_i,
      .moves_i(moves),
      .packet_ends_i(packet_last_i),
      .sampled_i(action.challenge && challenge_done_i || action.matrix && matrix_done_i),
      .action_o(action),
      .note_addr_o(note_addr),
      .literal_o(literal),
      .size_o(size),
      .hash_ends_o(hash_ends),
      .done_o(script_done),
      .broken_o(script_broken)
  );

  assign offered = action.packet && packet_valid_i || action.w1 && w1_valid_i ||
      action.digest && squeezed_valid_q || action.note || action.literal || action.fixed_tr;
  assign word = action.packet ? packet_data_i : action.w1 ? w1_data_i :
                action.digest ? squeezed_q : action.fixed_tr ? tr_word : Width'(literal);
  assign free = !absorbing_q || sponge_ready;
  assign moves = offered && free;
  assign packet_ready_o = action.packet && free;
  assign w1_ready_o = action.w1 && free;
  assign tr_valid_o = action.are_tr && moves;
  assign equal = word_q == noted;

  rs_rom #(
      .Width(Width),
      .AddrBits(7 - SizeBits),
      .Words(Tr)
  ) u_tr (
      .addr_i(note_addr[6-SizeBits:0]),
      .data_o(tr_word)
  );

  rs_ram #(
      .Width(Width),
      .AddrBits(10 - SizeBits)
  ) u_notes (
      .clk_i,
      .write_i(action.saves),  // until the word moves, what is written does not matter
      .write_addr_i(note_addr),
      .write_data_i(word),
      .read_i(free),
      .read_addr_i(note_addr),
      .read_data_o(noted)
  );

  always_ff @(posedge clk_i) begin
    if (free) begin
      {word_q, from_note_q, closes_q} <= {word, action.note, action.closes};
      size_q <= action.packet ? packet_size_i : size;
    end

    if (rst_i) {absorbing_q, comparing_q, mismatch_o, word_odd_q, odd_q, done_o} <= '0;
    else begin
      if (free) absorbing_q <= offered && action.absorbs;
      comparing_q <= moves && action.compares;
      if (comparing_q && !equal) mismatch_o <= 1'b1;
      word_odd_q <= moves && action.length == rs_mldsa_hash_pkg::CommitmentBytes &&
          (action.compares ? squeezed_odd_q : ^packet_data_i);
      odd_q <= odd_q ^ word_odd_q;
      done_o <= script_done;
    end
  end

  // Against faults, the comparison is made a second way: equal words are counted, on top of the words
  // of w1.
  // Both sides' parities are taken where they come from, so a bit that flips on the way shows too.
  assign clean_o  = all_counted && !odd_q;
  assign broken_o = script_broken || start_broken;

  rs_tally #(
      .Total((rs_mldsa_pkg::w1_bytes(Set) + rs_mldsa_pkg::commitment_bytes(Set)) * 8 / Width)
  ) u_words (
      .clk_i,
      .rst_i,
      .step_i(w1_valid_i && w1_ready_o || comparing_q && equal),
      .complete_o(all_counted)
  );

  rs_checked_register #(
      .Width(1)
  ) u_start (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(1'b1),
      .data_i  (rst_i || hash_ends),
      .data_o  (start_q),
      .broken_o(start_broken)
  );

  rs_byte_aligner #(
      .Bytes(Width / 8)
  ) u_align (
      .clk_i,
      .restart_i(start_q),
      .moves_i(absorbing_q && sponge_ready),
      .piece_i(from_note_q ? noted : word_q),
      .size_i(size_q),
      .completes_o(completes),
      .word_o(aligned),
      .held_o(held)
  );

  rs_sponge #(
      .Slices(Slices),
      .Width (Width)
  ) u_sponge (
      .clk_i,
      .start_i(start_q),
      .function_i(action.shake128 ? rs_sponge_pkg::Shake128 : rs_sponge_pkg::Shake256),
      .short_i(action.brief),
      .in_valid_i(absorbing_q && (completes || closes_q)),
      .in_ready_o(sponge_ready),
      .in_data_i(aligned),
      .in_keep_i(closes_q ? held : '1),
      .in_last_i(closes_q),
      .out_valid_o(output_valid),
      .out_ready_i(squeezing_q),
      .out_data_o(output_word)
  );

  // Only the challenge's sampler makes a squeezed word wait, and it gets one word at a time.
  assign squeezes = output_valid && squeezing_q;

  always_ff @(posedge clk_i) begin
    if (squeezes) {squeezed_odd_q, squeezed_q} <= {^output_word, output_word};
    squeezed_valid_q <= !start_q &&
        (squeezes || squeezed_valid_q && action.challenge && !bytes_used);
    squeezing_q <= action.digest || action.matrix && matrix_room_i ||
        action.challenge && !squeezes && (!squeezed_valid_q || bytes_used);
  end

  rs_stream_resize #(
      .InWidth (Width),
      .OutWidth(8)
  ) u_bytes (
      .clk_i,
      .rst_i,
      .in_valid_i (squeezed_valid_q && action.challenge),
      .in_ready_o (bytes_used),
      .in_data_i  (squeezed_q),
      .out_valid_o(challenge_valid_o),
      .out_ready_i(challenge_ready_i),
      .out_data_o (challenge_data_o)
  );

  assign matrix_restart_o = !action.matrix;
  assign matrix_valid_o = squeezed_valid_q;
  assign matrix_data_o = squeezed_q;
endmodule
