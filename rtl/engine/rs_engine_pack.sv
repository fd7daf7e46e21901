// SPDX-License-Identifier: Apache-2.0
// Encodes one polynomial into the store, or checks it, a coefficient a cycle.
//
//   operand -> round -+-> field -> words -> store
//                     '-> hints -^
//
// It reads in the cycles that the arithmetic leaves, and nothing after that ever stalls.
module rs_engine_pack (
    input logic clk_i,
    input logic rst_i,

    input  rs_engine_pkg::set_t  set_i,
    input  logic                 takes_i,
    input  rs_engine_pkg::pack_t pack_i,
    input  logic [6:0]           operand_i,
    output logic                 busy_o,
    output logic                 broken_o,  // while busy

    input  logic        waits_i,  // for the port
    output logic [ 6:0] operand_o,
    output logic [ 7:0] index_o,
    input  logic [23:0] value_i,  // four cycles later

    output logic        writes_o,
    output logic [11:0] address_o,
    output logic [31:0] word_o,

    output logic failed_o,
    output logic bad_hints_o
);
  // The cycles after a read in which its sum, its halves, its verdict and its high part are there.
  localparam int SumAt = 6, HalvesAt = 7, VerdictAt = 8, HighAt = 9, DoneAt = HighAt + 3;

  logic [DoneAt:1] valid_q, last_q;
  logic [23:0] sum;
  logic [19:0] field, field_q;
  logic [7:0] size, size_q, hint_byte, taken_q;
  logic [6:0] halves, halves_q, moved;
  logic [5:0] high_q;
  logic [2:0] format_q, action_q;
  logic kem, reading_q, reads, begins_q, stores_q, too_large, hint, gives, too_many, malformed;
  logic field_valid, field_valid_q, word_valid, unused;

  assign kem = set_i.kem;
  assign unused = ^{pack_i, sum[23], size_q, moved[0], halves_q};
  assign reads = reading_q && !waits_i;
  assign writes_o = word_valid && stores_q;
  assign failed_o = valid_q[VerdictAt] && too_large || too_many;
  assign bad_hints_o = malformed || too_many;

  // UseHint (FIPS 204, algorithm 40) goes to the neighbouring high part on the low part's side.
  assign moved = halves_q + (!hint ? '0 : halves_q[0] ? 7'd2 : -7'd2);

  assign field_valid = kem || !format_q[2] ? valid_q[SumAt] :
      format_q == rs_engine_pkg::High ? valid_q[HighAt] : gives;
  assign field = kem ? 20'(top_bits(sum[11:0], format_q[1:0], set_i.level[1])) :
      format_q == rs_engine_pkg::Mask ? {set_i.level == '0 ? 2'b0 : sum[19:18], sum[17:0]} :
      format_q == rs_engine_pkg::T0 ? {7'b0, ~sum[12:0]} :
      format_q == rs_engine_pkg::T1 ? 20'(sum[22:13]) :
      format_q == rs_engine_pkg::Small ? 20'(sum[3:0]) :
      format_q == rs_engine_pkg::High ? 20'(high_q) : 20'(hint_byte);

  function automatic logic [11:0] top_bits(logic [11:0] value, logic [1:0] format, logic largest);
    case (3'(format))
      rs_engine_pkg::Message: return value >> 11;
      rs_engine_pkg::Du: return largest ? value >> 1 : value >> 2;
      rs_engine_pkg::Dv: return largest ? value >> 7 : value >> 8;
      default: return value;
    endcase
  endfunction

  rs_checked_register #(
      .Width(14)
  ) u_pack (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(takes_i),
      .data_i  ({pack_i.polynomial.format, pack_i.hints, operand_i, pack_i.row != '0}),
      .data_o  ({format_q, action_q, operand_o, stores_q}),
      .broken_o
  );

  always_ff @(posedge clk_i) begin
    if (takes_i) address_o <= {pack_i.row, 3'b0};
    else if (word_valid) address_o <= address_o + 1'b1;

    if (!reading_q) index_o <= '0;
    else if (reads) index_o <= index_o + 1'b1;

    if (rst_i) {busy_o, reading_q, begins_q, valid_q, last_q, field_valid_q} <= '0;
    else begin
      busy_o <= takes_i || busy_o && !last_q[DoneAt];
      reading_q <= takes_i || reading_q && !(reads && &index_o);
      begins_q <= takes_i;
      {valid_q, last_q} <= {valid_q[DoneAt-1:1], reads, last_q[DoneAt-1:1], reads && &index_o};
      field_valid_q <= field_valid && busy_o;
    end

    {size_q, halves_q, taken_q} <= {size, halves, sum[19:12]};
    high_q <= set_i.level != '0 ? 6'(moved[4:1]) :
        moved[6:1] == 6'd44 ? '0 : &moved[6:5] ? 6'd43 : moved[6:1];
    field_q <= field_valid && busy_o ? field : '0;
  end

  rs_rom #(.Width(8), .AddrBits(6), .Words(rs_engine_pkg::sizes(1'b1))) u_sizes (
      .addr_i({set_i, format_q}),
      .data_o(size)
  );

  rs_engine_round u_round (
      .clk_i,
      .set_i,
      .format_i(format_q),
      .value_i,
      .sum_o(sum),
      .halves_o(halves),
      .too_large_o(too_large)
  );

  rs_engine_hints u_hints (
      .clk_i,
      .rst_i,
      .level_i(set_i.level),
      .action_i(action_q),
      .begins_i(begins_q),
      .ends_i(last_q[HalvesAt+1]),
      .valid_i(valid_q[HalvesAt]),
      .parity_i(halves[1]),
      .byte_i(taken_q),
      .hint_o(hint),
      .gives_o(gives),
      .byte_o(hint_byte),
      .too_many_o(too_many),
      .malformed_o(malformed)
  );

  rs_bit_packer u_words (
      .clk_i,
      .rst_i(rst_i || begins_q),
      .valid_i(field_valid_q),
      .field_i(field_q),
      .size_i(size_q[4:0]),
      .valid_o(word_valid),
      .word_o
  );
endmodule
