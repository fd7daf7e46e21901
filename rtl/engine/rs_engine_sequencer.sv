// SPDX-License-Identifier: Apache-2.0
// Runs the program from its first word, once for each command. It hands each instruction to its unit
// in order, as soon as that unit and those that it must wait for are idle. So the three units
// overlap, and yet the program means what it would mean one step at a time.
//
//   ROM -> instruction -> with i added, and its condition -> a unit, or a jump
module rs_engine_sequencer (
    input logic clk_i,
    input logic rst_i,

    input  logic starts_i,
    output logic running_o,
    output logic broken_o,   // while it runs

    input  logic [2:0] busy_i,   // the mover, the arithmetic and the packer, from bit 0
    output logic [2:0] issues_o,
    output logic       obeys_o,  // a control instruction, whose condition is as wanted

    output logic [35:0] control_o,
    output logic [35:0] move_o,     // or a pack, with its row worked out
    output logic [35:0] pass_o,     // with its slots and its addend worked out
    output logic [ 6:0] operand_o,
    output logic [15:0] tail_o,

    input logic       condition_i,
    input logic       foreign_i,    // the store's lower half stands for its upper
    input logic [3:0] column_i,     // how many operands a kept column of the matrix takes, or 0
    input logic [7:0] context_length_i
);
  localparam int Depth = rs_engine_program_pkg::WordsDepth, AddrBits = $clog2(Depth);

  typedef enum logic [2:0] {Idle, Fetch, Latch, Prepare, Issue} state_e;

  state_e state_q;
  rs_engine_pkg::move_t move;
  rs_engine_pkg::pass_t pass;
  rs_engine_pkg::control_t control;
  rs_engine_pkg::absorb_t absorb;
  logic [35:0] word, instruction_q;
  logic [AddrBits-1:0] next_q, return_q;
  logic [15:0] nonce_q;
  logic [7:0] offset_q;
  logic [5:0] i_q, operand_offset_q;
  logic [2:0] unit, awaited, tail_i;
  logic controls, absorbs, has_i_in_tail, uses_nonce, free_q, as_wanted_q, last_i_q, goes, jumps;
  logic unused;

  assign {move, pass, control} = {3{instruction_q}};
  assign absorb = instruction_q[9:0];
  assign unused = ^{move, pass, control, absorb};
  assign running_o = state_q != Idle;

  assign unit = move.moves ? 3'b001 : {pass.unit, 1'b0};
  assign controls = unit == '0;
  assign awaited = unit[0] ? {move.waits, 1'b1} : unit[2] ? {1'b1, move.waits} :
      controls && control.order >= rs_engine_pkg::Choose ? '1 :
      {move.waits[1], unit[1], move.waits[0]};

  assign goes = state_q == Issue && free_q;
  assign issues_o = goes ? unit : '0;
  assign obeys_o = goes && controls && as_wanted_q;
  assign jumps = obeys_o && control.order <= rs_engine_pkg::Repeat &&
      !(control.order == rs_engine_pkg::Repeat && last_i_q);

  assign absorbs = move.moves && move.sink == rs_engine_pkg::ToSponge;
  assign has_i_in_tail = absorbs &&
      (absorb.tail == rs_engine_pkg::IThenLiteral || absorb.tail == rs_engine_pkg::LiteralThenI);
  assign uses_nonce =
      absorb.tail == rs_engine_pkg::NonceByte || absorb.tail == rs_engine_pkg::NonceWord;
  assign tail_i = i_q[2:0] + 3'(move.indexed);
  assign tail_o = uses_nonce ? nonce_q :
      absorb.tail == rs_engine_pkg::IThenLiteral ? {5'b0, absorb.literal, 5'b0, tail_i} :
      absorb.tail == rs_engine_pkg::LiteralThenI ? {5'b0, tail_i, 5'b0, absorb.literal} :
      {context_length_i, 8'b0};

  assign move_o = {
    instruction_q[35:28],
    move.row + 9'(offset_q) | {foreign_i && move.row != '0, 8'b0},
    instruction_q[18:0]
  };

  // The fields that only the sequencer needs are cleared, so that the arithmetic need not keep and
  // check them.
  assign pass_o = {
    5'b0,
    pass.operation,
    {pass.u + (pass.u_plus_i ? i_q[3:0] : '0), 1'b0},
    {pass.v + (pass.v_plus_i ? i_q[3:0] : '0), 1'b0},
    pass.polarity,
    1'b0,
    pass.addend == rs_engine_pkg::AddU || pass.addend == rs_engine_pkg::AddUAfterFirst && i_q != '0,
    {pass.subtracts, pass.to_u, pass.to_operand, 1'b0, pass.constant},
    7'b0
  };
  assign operand_o = 7'(pass.operand) + 7'(operand_offset_q);
  assign control_o = instruction_q;

  always_ff @(posedge clk_i) begin
    if (state_q == Latch) instruction_q <= word;

    free_q <= (busy_i & awaited) == '0;
    as_wanted_q <= controls && condition_i == control.wanted;
    last_i_q <= i_q == control.value;
    offset_q <= move.indexed && !has_i_in_tail ? times_i(move.rows[4:0], i_q[2:0]) : '0;
    operand_offset_q <= pass.index == rs_engine_pkg::PlusI ? i_q :
        pass.index == rs_engine_pkg::PlusColumn ? 6'(times_i(5'(column_i), i_q[2:0])) : '0;

    if (obeys_o && control.order == rs_engine_pkg::Call) return_q <= next_q;

    if (state_q == Idle || obeys_o && control.order == rs_engine_pkg::Repeat && last_i_q) i_q <= '0;
    else if (obeys_o && control.order == rs_engine_pkg::Repeat) i_q <= i_q + 1'b1;

    if (obeys_o && control.order == rs_engine_pkg::SetNonce) nonce_q <= control.number;
    else if (goes && absorbs && uses_nonce) nonce_q <= nonce_q + 1'b1;
  end

  rs_checked_register #(
      .Width(AddrBits)
  ) u_next (
      .clk_i,
      .rst_i(state_q == Idle),
      .enable_i(state_q == Latch || jumps),
      .data_i(state_q == Latch ? next_q + 1'b1 :
          control.order == rs_engine_pkg::Return ? return_q : control.number[AddrBits-1:0]),
      .data_o(next_q),
      .broken_o
  );

  // Written as sums, so that synthesis spends no multiplier on it.
  function automatic logic [7:0] times_i(logic [4:0] value, logic [2:0] i);
    return (i[0] ? 8'(value) : '0) + (i[1] ? 8'(value) << 1 : '0) + (i[2] ? 8'(value) << 2 : '0);
  endfunction

  always_ff @(posedge clk_i)
    if (rst_i) state_q <= Idle;
    else
      case (state_q)
        Idle: if (starts_i) state_q <= Fetch;
        Fetch: state_q <= Latch;
        Latch: state_q <= Prepare;
        Prepare: state_q <= Issue;
        default:
        if (obeys_o && control.order == rs_engine_pkg::Stop) state_q <= Idle;
        else if (jumps) state_q <= Fetch;
        else if (goes) state_q <= Latch;
      endcase

  rs_block_rom #(
      .Width(36),
      .Depth(Depth),
      .Words(rs_engine_program_pkg::words())
  ) u_program (
      .clk_i,
      .addr_i(next_q),
      .data_o(word)
  );

`ifndef SYNTHESIS
  rs_assert a_unit_is_idle_at_its_issue (.clk_i, .rst_i, .holds_i((issues_o & busy_i) == '0));
  rs_assert a_fetch_is_within_the_program (.clk_i, .rst_i, .holds_i(!running_o || 32'(next_q) < Depth));
`endif
endmodule
