// SPDX-License-Identifier: Apache-2.0
// Moves rows of 32 bytes from one source to one sink, a word a cycle, and keeps them in the store
// on the way if told to. One move ends before the next begins.
//
//   address -> store -> fetched -+
//   in, random, sponge, tail ----+-> word -+-> sponge, operands or out
//                                          '-> store
//
// The sponge and `out` stall the whole path. A word for the operands has its place claimed before
// it sets out, so the store's port is never held up by the arithmetic, which needs it too.
module rs_mlkem_mover #(
    parameter  int Width    = 16,
    parameter  int Shares   = 1,  // of each word, side by side. The first has the tail
    localparam int Bits     = Shares * Width,
    localparam int WordBits = $clog2(256 / Width)  // of a word's place in its row
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                move_valid_i,
    output logic                move_ready_o,  // when the move is done
    input  rs_mlkem_pkg::move_t move_i,
    input  logic                encaps_i,
    input  logic                differs_i,     // secret: it may only choose a row

    input  logic            in_valid_i,
    output logic            in_ready_o,
    input  logic [Bits-1:0] in_data_i,
    input  logic            random_valid_i,
    output logic            random_ready_o,
    input  logic [Bits-1:0] random_data_i,
    input  logic            squeezed_valid_i,
    output logic            squeezed_ready_o,
    input  logic [Bits-1:0] squeezed_data_i,

    output logic                holds_store_o,
    output logic                reads_o,
    output logic                puts_o,
    output logic [WordBits+7:0] address_o,
    input  logic [    Bits-1:0] stored_i,

    output logic [   Bits-1:0] word_o,
    output logic               opens_o,
    output logic               absorb_valid_o,
    input  logic               absorb_ready_i,
    output logic [Width/8-1:0] absorb_keep_o,
    output logic               absorb_last_o,
    output logic               out_valid_o,
    input  logic               out_ready_i,
    input  logic               room_i,
    output logic               claims_o,
    output logic               pushes_o,
    input  logic               sampled_i        // a uniform polynomial is complete
);
  typedef enum logic [1:0] {Idle, Rows, Tail, Drain} state_e;

  state_e state_q;
  logic [WordBits+6:0] count_q;
  logic [2:0] fetching_q;  // a word is at the address, in the store's output, in fetched_q
  logic [Bits-1:0] fetched_q, offer;
  logic [7:0] row;
  logic [2:0] source;
  logic [1:0] sink;
  logic valid_q, advances, may_start, offered, starts, from_store, last;
  logic tailing, unused;

  assign unused = ^{move_i.short_message, move_i.hash, move_i.shared};

  assign {source, sink} = {move_i.source, move_i.sink};
  assign from_store = source == rs_mlkem_pkg::FromStore;
  assign absorb_valid_o = valid_q && sink == rs_mlkem_pkg::ToSponge;
  assign out_valid_o = valid_q && sink == rs_mlkem_pkg::ToOut;
  assign pushes_o = valid_q && sink == rs_mlkem_pkg::ToOperands;
  assign puts_o = valid_q && (move_i.stores || move_i.compares);
  assign advances = !(absorb_valid_o && !absorb_ready_i || out_valid_o && !out_ready_i);

  assign may_start = state_q == Rows && (room_i || sink != rs_mlkem_pkg::ToOperands);
  assign in_ready_o = may_start && source == rs_mlkem_pkg::FromIn;
  assign squeezed_ready_o = may_start && source == rs_mlkem_pkg::FromSponge;
  assign random_ready_o = may_start && source == rs_mlkem_pkg::FromRandom && advances;
  assign starts = may_start && offered && advances;
  assign claims_o = starts && sink == rs_mlkem_pkg::ToOperands;
  assign last = count_q == {move_i.more_rows, WordBits'('1)} &&
      move_i.format != rs_mlkem_pkg::Uniform;

  assign reads_o = fetching_q[0] && advances;
  assign holds_store_o = fetching_q[0] || fetching_q[1] || puts_o;
  assign row = move_i.row | {move_i.of_ek && encaps_i, 7'b0};

  assign tailing = state_q == Tail && fetching_q == '0;
  assign absorb_keep_o = absorb_last_o ? (Width / 8)'(move_i.tail_keep) : '1;
  assign move_ready_o = state_q == Drain && fetching_q == '0 && advances;

  always_comb
    case (source)
      rs_mlkem_pkg::FromStore: {offered, offer} = {1'b1, fetched_q};
      rs_mlkem_pkg::FromIn: {offered, offer} = {in_valid_i, in_data_i};
      rs_mlkem_pkg::FromRandom: {offered, offer} = {random_valid_i, random_data_i};
      rs_mlkem_pkg::FromSponge: {offered, offer} = {squeezed_valid_i, squeezed_data_i};
      default: {offered, offer} = {1'b1, Bits'(0)};
    endcase

  always_ff @(posedge clk_i)
    if (rst_i) state_q <= Idle;
    else
      case (state_q)
        Idle: if (move_valid_i) state_q <= Rows;
        Rows:
        if (sampled_i) state_q <= Drain;
        else if (starts && last && move_i.closes) state_q <= Tail;
        else if (starts && last) state_q <= Drain;
        Tail: if (tailing && advances) state_q <= Drain;
        default: if (move_ready_o) state_q <= Idle;
      endcase

  always_ff @(posedge clk_i) begin
    opens_o <= state_q == Idle && move_valid_i && move_i.opens;

    if (state_q == Idle) count_q <= '0;
    else if (starts) count_q <= count_q + 1'b1;

    if (rst_i || sampled_i) {fetching_q, valid_q} <= '0;
    else if (advances) begin
      fetching_q <= {fetching_q[1:0], starts && from_store};
      valid_q <= fetching_q[2] || starts && !from_store || tailing;
    end

    if (advances) begin
      address_o <= {row + 8'(count_q[WordBits+:7]), count_q[WordBits-1:0]};
      if (move_i.rejects && differs_i) address_o[WordBits] <= 1'b0;
      fetched_q <= stored_i;
      absorb_last_o <= tailing;
      word_o <= offer;
      for (int s = 0; s < Shares; s++) if (tailing) word_o[Width*s+:16] <= s == 0 ? move_i.tail : '0;
    end
  end
endmodule
