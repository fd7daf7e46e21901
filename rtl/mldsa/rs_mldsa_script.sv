// SPDX-License-Identifier: Apache-2.0
// Runs the hash's program: it counts each step's words, and the columns and rows of A.
module rs_mldsa_script #(
    parameter  int Set      = 65,
    parameter  int Bytes    = 2,
    parameter  bit Expanded = 1'b0,
    localparam int SizeBits = $clog2(Bytes) + 1
) (
    input logic clk_i,
    input logic rst_i,

    input logic       external_mu_i,
    input logic [7:0] context_length_i,

    input logic moves_i,        // a word moves
    input logic packet_ends_i,  // with this word, if it is a packet's
    input logic sampled_i,      // the step's sampler is done

    output rs_mldsa_hash_pkg::action_t action_o,
    output logic [9-SizeBits:0]        note_addr_o,
    output logic [         7:0]        literal_o,
    output logic [SizeBits-1:0]        size_o,       // of a word that is not a packet's
    output logic                       hash_ends_o,
    output logic                       done_o,
    output logic                       broken_o
);
  localparam int Rows = rs_mldsa_pkg::rows(Set), Columns = rs_mldsa_pkg::columns(Set);
  localparam int CountBits = 10 - $clog2(Bytes), ContextBits = 8 - $clog2(Bytes);

  localparam int Bits = $bits(action_o), StepBits = $clog2(rs_mldsa_program_pkg::HashesDepth);
  localparam logic [rs_mldsa_program_pkg::HashesDepth*Bits-1:0] Actions =
      rs_mldsa_program_pkg::hashes(Expanded);

  logic [StepBits-1:0] step_q, next;
  logic [Bits-1:0] action;
  logic [2:0] column_q, row_q, length;
  logic [1:0] value;
  logic [CountBits-1:0] count_q;
  logic one_byte, last_column, last_row, last_word, context_ends, ends;

  function automatic logic is_last(logic [CountBits-1:0] count, int bytes);
    // A counter that starts at zero first has all of a value's one bits set when it equals that value.
    // So only those bits are tested.
    return &(count | ~CountBits'(bytes / Bytes - 1));
  endfunction

  assign {one_byte, length, value} = {action_o.literal, action_o.length, action_o.value};
  assign last_column = column_q == 3'(Columns - 1);
  assign last_row = row_q == 3'(Rows - 1);
  assign context_ends = count_q[ContextBits-1:0] == context_length_i[7-:ContextBits];
  assign next = rs_mldsa_program_pkg::next_hash(step_q, external_mu_i, last_column, last_row, Expanded);

  rs_rom #(
      .Width(Bits),
      .AddrBits(StepBits),
      .Words(Actions)
  ) u_program (
      .addr_i(next),
      .data_o(action)
  );

  always_comb
    case (length)
      rs_mldsa_hash_pkg::SeedBytes: last_word = is_last(count_q, rs_mldsa_pkg::SeedBytes);
      rs_mldsa_hash_pkg::CommitmentBytes:
      last_word = is_last(count_q, rs_mldsa_pkg::commitment_bytes(Set));
      rs_mldsa_hash_pkg::MuBytes: last_word = is_last(count_q, rs_mldsa_pkg::MuBytes);
      rs_mldsa_hash_pkg::W1Bytes: last_word = is_last(count_q, rs_mldsa_pkg::w1_bytes(Set));
      rs_mldsa_hash_pkg::ContextBytes: last_word = context_ends;
      default: last_word = one_byte || packet_ends_i;
    endcase

  always_comb
    case (value)
      rs_mldsa_hash_pkg::Column: literal_o = 8'(column_q);
      rs_mldsa_hash_pkg::Row: literal_o = 8'(row_q);
      rs_mldsa_hash_pkg::ContextLength: literal_o = context_length_i;
      default: literal_o = '0;
    endcase

  // The context's last word has what is left over, which may be nothing.
  assign size_o = one_byte ? SizeBits'(!action_o.closes) :
      length == rs_mldsa_hash_pkg::ContextBytes && context_ends ?
      SizeBits'(context_length_i % 8'(Bytes)) : SizeBits'(Bytes);
  assign note_addr_o = {action_o.place, (7 - SizeBits)'(0)} | {1'b0, count_q[ContextBits-1:0]};
  assign ends = moves_i && last_word || sampled_i;
  assign hash_ends_o = ends && (action_o.digest || action_o.challenge || action_o.matrix);
  assign done_o = step_q == StepBits'(rs_mldsa_program_pkg::hash_steps(Expanded));

  always_ff @(posedge clk_i) begin
    if (rst_i || ends) count_q <= '0;
    else if (moves_i) count_q <= count_q + 1'b1;

    if (rst_i) {column_q, row_q} <= '0;
    else if (ends && action_o.matrix) begin
      column_q <= last_column ? '0 : column_q + 1'b1;
      if (last_column) row_q <= row_q + 1'b1;
    end
  end

  rs_checked_register #(
      .Width  (StepBits + Bits),
      .Initial({StepBits'(0), Actions[Bits-1:0]})
  ) u_step (
      .clk_i,
      .rst_i,
      .enable_i(ends),
      .data_i  ({next, action}),
      .data_o  ({step_q, action_o}),
      .broken_o
  );
endmodule
