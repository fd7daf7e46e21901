// SPDX-License-Identifier: Apache-2.0
// Moves bytes from one source to one sink, a word a cycle, and keeps them in the store on the way.
//
//   address -> store -> fetched ------+
//   in, random, sponge, seed, tail ---+-> word -+-> sponge, unpacker or out
//                                               '-> store
//
// A packet that ends early is padded with zeros, and what is left of a long one is dropped. So a wrong
// length is reported, and never stops the program.
module rs_engine_mover (
    input logic clk_i,
    input logic rst_i,

    input  logic                 takes_i,
    input  rs_engine_pkg::move_t move_i,
    input  logic [15:0]          tail_i,
    input  logic [15:0]          asked_i,     // the command's length
    input  logic                 differed_i,  // secret: it may only choose a row
    output logic                 busy_o,
    output logic                 begins_o,
    output rs_engine_pkg::move_t move_o,

    input  logic         in_valid_i,
    output logic         in_ready_o,
    input  logic [ 31:0] in_data_i,
    input  logic [  3:0] in_keep_i,
    input  logic         in_last_i,
    input  logic         random_valid_i,
    output logic         random_ready_o,
    input  logic [ 31:0] random_data_i,
    input  logic         squeezed_valid_i,
    output logic         squeezed_ready_o,
    input  logic [ 31:0] squeezed_data_i,
    input  logic         seed_valid_i,
    output logic         seed_ready_o,
    input  logic [255:0] seed_data_i,

    output logic        reads_o,
    output logic [11:0] read_addr_o,
    input  logic [31:0] stored_i,
    output logic        writes_o,
    output logic [11:0] write_addr_o,

    output logic        valid_o,
    input  logic        ready_i,     // of the sponge or of `out`, whichever is the sink
    output logic [31:0] word_o,
    output logic [ 2:0] size_o,
    output logic        closes_o,
    input  logic        room_i,      // of the unpacker
    output logic        claims_o,
    input  logic        unpacked_i,

    output logic [7:0] context_length_o,
    output logic       bad_length_o,
    output logic       differs_o
);
  typedef enum logic [2:0] {Idle, Begin, Words, Tail, Close, Drain} state_e;

  state_e state_q;
  rs_engine_pkg::absorb_t absorb;
  logic [7:0][31:0] seed;
  logic [31:0] fetched_q, offer;
  logic [16:0] left_q;  // bytes, less one
  logic [15:0] tail_q, length;
  logic [11:0] address_q;
  logic [2:0] source, in_size, next_size, last_size;
  logic [1:0] sink, fetching_q;  // a word is in the store's output, in fetched_q
  logic from_store_q, from_in_q, unpacks_q, compares_q, stores_q, unbounded_q, is_context_q;
  logic advances, exhausted, final_word, wants, may_start, offered, starts, counts, all_started;
  logic ended, too_long, kept_q, unpacked_q, second_q, pair_q, unequal_q, checks_q, ends_hash;
  logic squeezes_q, gives_q, blank, unequal, unused;
  (* keep *) logic redundant_q;  // the two words are equal

  assign {source, sink, absorb} = {move_o.source, move_o.sink, move_o.argument};
  assign seed = seed_data_i;
  assign unused = ^absorb;
  assign busy_o = state_q != Idle;
  assign begins_o = state_q == Begin;

  assign length = move_i.rows < rs_engine_pkg::Bytes48 ? 16'({move_i.rows, 5'b0}) :
      move_i.rows[2] ? (move_i.rows[0] ? asked_i : 16'(context_length_o)) :
      move_i.rows[1] ? (move_i.rows[0] ? 16'd84 : 16'd83) : (move_i.rows[0] ? 16'd61 : 16'd48);
  assign exhausted = left_q[16];
  assign final_word = left_q[15:2] == '0;
  assign last_size = 3'(left_q[1:0]) + 1'b1;
  assign next_size = exhausted ? '0 : final_word ? last_size : 3'd4;

  // A sampler takes words from the sponge until its polynomial is complete.
  assign wants = unbounded_q ? !ended && !unpacked_q : !exhausted;
  assign advances = !valid_o || ready_i;
  assign may_start = state_q == Words && wants && (room_i || !unpacks_q);
  assign squeezed_ready_o = squeezes_q && (room_i || !unpacks_q) && !(valid_o && gives_q);
  assign random_ready_o = may_start && advances && source == rs_engine_pkg::FromRandom;
  assign seed_ready_o = starts && final_word && source == rs_engine_pkg::FromSeed;
  assign in_ready_o = from_in_q && !ended && (may_start && advances ||
      state_q == Words && !wants && source == rs_engine_pkg::FromInLast);

  assign offered = from_in_q ? in_valid_i || ended :
      source == rs_engine_pkg::FromRandom ? random_valid_i :
      source == rs_engine_pkg::FromSponge ? squeezed_valid_i && squeezed_ready_o :
      source != rs_engine_pkg::FromSeed || seed_valid_i;
  assign offer = from_store_q ? fetched_q : from_in_q ? in_data_i :
      source == rs_engine_pkg::FromRandom ? random_data_i :
      source == rs_engine_pkg::FromSponge ? squeezed_data_i : seed[~left_q[4:2]];
  assign blank = !busy_o || ended || source == rs_engine_pkg::FromZero;
  assign starts = may_start && offered && advances;
  assign claims_o = starts && unpacks_q;
  assign counts = starts && (second_q || !compares_q);
  assign all_started = !wants && (unpacked_q || !unpacks_q) &&
      (ended || source != rs_engine_pkg::FromInLast);
  assign ends_hash = (state_q == Tail || state_q == Close) && fetching_q == '0;

  assign reads_o = advances && from_store_q && busy_o;
  assign read_addr_o = address_q ^
      (second_q || differed_i && gives_q ? {absorb[8:0], 3'b0} : '0);
  assign writes_o = valid_o && kept_q && ready_i;
  assign write_addr_o = address_q;
  assign unequal = word_o != fetched_q;
  assign differs_o = checks_q && (unequal_q || !redundant_q);

  always_ff @(posedge clk_i)
    if (rst_i) state_q <= Idle;
    else
      case (state_q)
        Idle: if (takes_i) state_q <= Begin;
        Begin: state_q <= Words;
        Words:
        if (all_started && sink != rs_engine_pkg::ToSponge) state_q <= Drain;
        else if (all_started && absorb.tail != rs_engine_pkg::NoTail) state_q <= Tail;
        else if (all_started && absorb.closes) state_q <= Close;
        else if (all_started) state_q <= Drain;
        Tail:
        if (ends_hash && advances && absorb.closes) state_q <= Close;
        else if (ends_hash && advances) state_q <= Drain;
        Close: if (ends_hash && advances) state_q <= Drain;
        default: if (fetching_q == '0 && !valid_o) state_q <= Idle;
      endcase

  always_ff @(posedge clk_i) begin
    if (takes_i) begin
      {move_o, tail_q} <= {move_i, tail_i};
      from_store_q <= move_i.source == rs_engine_pkg::FromStore;
      from_in_q <=
          move_i.source == rs_engine_pkg::FromIn || move_i.source == rs_engine_pkg::FromInLast;
      unpacks_q <= move_i.sink == rs_engine_pkg::ToOperand;
      gives_q <= move_i.sink == rs_engine_pkg::ToOut;
    end
    if (begins_o) begin
      compares_q <= from_store_q && sink == rs_engine_pkg::ToNone;
      stores_q <= !from_store_q && move_o.row != '0;
      is_context_q <= from_in_q && move_o.rows == rs_engine_pkg::ContextBytes;
      unbounded_q <= move_o.rows == rs_engine_pkg::AnyBytes ||
          from_in_q && move_o.rows == rs_engine_pkg::ContextBytes;
    end

    // The sponge's ready enables all of its state, so it comes from a register that is set a cycle
    // before `wants`.
    if (rst_i || (unbounded_q ? unpacked_i : counts && final_word)) squeezes_q <= 1'b0;
    else if (begins_o)
      squeezes_q <= source == rs_engine_pkg::FromSponge &&
          (move_o.rows == rs_engine_pkg::AnyBytes || left_q[15:0] != '0);

    if (takes_i) left_q <= 17'(length);
    else if (begins_o || counts) left_q <= left_q - (begins_o ? 17'd1 : 17'd4);
    if (takes_i) address_q <= {move_i.row, 3'b0};
    else if (from_store_q ? counts : writes_o) address_q <= address_q + 1'b1;

    if (!busy_o) {second_q, pair_q, unpacked_q} <= '0;
    else begin
      if (starts && compares_q) second_q <= !second_q;
      if (valid_o && compares_q) pair_q <= !pair_q;
      if (unpacked_i) unpacked_q <= 1'b1;
    end
    {unequal_q, redundant_q} <= {unequal, !unequal};
    checks_q <= valid_o && compares_q && !pair_q;

    if (rst_i || unpacked_i) {fetching_q, valid_o} <= '0;
    else if (advances) begin
      fetching_q <= {fetching_q[0], starts && from_store_q};
      valid_o <= fetching_q[1] || starts && !from_store_q || ends_hash;
    end

    if (advances) begin
      fetched_q <= stored_i;
      closes_o <= ends_hash && state_q == Close;
      kept_q <= stores_q && !ends_hash && !too_long;
      size_o <= ends_hash ?
          (state_q == Close ? '0 : absorb.tail == rs_engine_pkg::NonceByte ? 3'd1 : 3'd2) :
          from_store_q ? (exhausted && !fetching_q[0] ? last_size : 3'd4) :
          unbounded_q ? in_size : next_size;
    end
    if (advances && (blank || ends_hash)) word_o[31:16] <= '0;
    else if (advances) word_o[31:16] <= offer[31:16];
    if (advances && blank && !ends_hash) word_o[15:0] <= '0;
    else if (advances) word_o[15:0] <= ends_hash ? tail_q : offer[15:0];
  end

  // A move from another source may come between two pieces of a packet. It must ignore the packet's
  // end.
  logic packet_ended;
  assign ended = packet_ended && from_in_q;

  rs_engine_packets u_packets (
      .clk_i,
      .rst_i,
      .takes_i(in_valid_i && in_ready_o),
      .keep_i(in_keep_i),
      .last_i(in_last_i),
      .unbounded_i(unbounded_q),
      .expected_i(next_size),
      .may_end_i(source == rs_engine_pkg::FromInLast && (exhausted || final_word)),
      .begins_context_i(begins_o && from_in_q && move_o.rows == rs_engine_pkg::ContextBytes),
      .is_context_i(is_context_q),
      .leaves_i(state_q == Words && all_started && source == rs_engine_pkg::FromInLast),
      .size_o(in_size),
      .ended_o(packet_ended),
      .context_length_o,
      .too_long_o(too_long),
      .fault_o(bad_length_o)
  );
endmodule
