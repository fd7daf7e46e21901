// SPDX-License-Identifier: Apache-2.0
// Walks through an image, and gives its bytes with the part that each belongs to. It takes the same
// images as driver/ringsmith_images.c, in at least two cycles a byte.
//
//   Header -> Body -> AreaHead -+-> EntryHead -+-> Value or Counter ---------+-> EntryHead ...
//                               |              '-> Lead -> Key -> Signature -'
//                               '-> for the protected TLVs if there are any, and then for the others
//
// Without loads_i it seeks over the body. With it, it ends where the signed bytes do.
module rs_boot_parser #(
    parameter int Set       = 65,
    parameter int SlotBytes = 2 ** 19
) (
    input logic clk_i,
    input logic rst_i,   // back to the slot's start
    input logic loads_i,

    output logic        seeks_o,     // the next byte is to come from offset_o
    output logic [23:0] offset_o,
    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [ 7:0] in_data_i,

    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [ 7:0] out_data_o,
    output logic        out_closes_o,  // no byte, but the end of the key or the signature
    output logic [ 3:0] part_o,        // rs_boot_pkg::part_e
    output logic [23:0] count_o,       // the bytes of that part before this one

    output logic malformed_o,  // the parser stops at this and at the next
    output logic other_set_o,
    output logic sealed_o,     // the ML-DSA TLV has been found
    output logic broken_o
);
  localparam int Bits = SlotBytes < 2 ** 16 ? 17 : $clog2(SlotBytes + 1);
  localparam int KeyBytes = rs_mldsa_pkg::key_bytes(Set);

  logic [31:0] word_q;  // the last four bytes
  logic [Bits:0] offset_q;
  logic [Bits-1:0] count_q, length_q;
  logic [15:0] area, area_n_q;  // 4 more than the bytes left in an area of TLVs; inverted, to count up
  logic [15:0] header_q, low, high;
  logic [4:0] in_header;
  logic [3:0] next;
  logic [2:0] few;  // the count's low bits, for parts of under 8 bytes
  logic held_q, protected_q, counted_q, looks, aligned, at_length, area_ends, in_area, is_counter, is_seal;
  logic over, ends, wants, wrong, exhausted, moves;

  assign {high, low} = word_q;
  assign offset_o = 24'(offset_q);
  assign count_o = 24'(count_q);
  assign out_data_o = word_q[31:24];

  assign looks = !held_q && !malformed_o && !other_set_o;  // the cycle between two bytes, in which the part is judged
  assign in_header = part_o == rs_boot_pkg::Header && count_q[Bits-1:5] == '0 ? count_q[4:0] : '0;
  assign few = count_q[2:0];
  assign aligned = offset_q[1:0] == '0;
  assign at_length = count_q == length_q;
  assign area = ~area_n_q;
  assign area_ends = area == 16'd4;
  assign in_area = part_o >= rs_boot_pkg::EntryHead;
  assign is_counter = protected_q && low == rs_boot_pkg::CounterType;
  assign is_seal = !protected_q && low == rs_boot_pkg::SealType;

  // Whether the part is over, what follows it, and whether what has been read of it is wrong.
  always_comb begin
    {over, next, wrong} = {at_length, rs_boot_pkg::EntryHead, 1'b0};
    case (part_o)
      rs_boot_pkg::Header: begin
        over = 16'(count_q) == header_q;
        next = loads_i ? rs_boot_pkg::Body : rs_boot_pkg::AreaHead;
        wrong = in_header == 5'd4 && word_q != rs_boot_pkg::Magic || in_header == 5'd12 && low < 16'd32 ||
            in_header == 5'd16 && word_q >> Bits != '0 ||
            in_header == 5'd20 && (word_q & rs_boot_pkg::NotBootable) != '0;
      end
      rs_boot_pkg::Body: next = rs_boot_pkg::AreaHead;
      rs_boot_pkg::AreaHead:
      if (loads_i && !protected_q) {over, next} = {1'b1, rs_boot_pkg::Ended};
      else begin
        over = few == 3'd4;
        wrong = over && (high < 16'd4 || protected_q && high != area ||
            low != (protected_q ? rs_boot_pkg::ProtectedArea : rs_boot_pkg::UnprotectedArea));
      end
      rs_boot_pkg::EntryHead:
      if (few == '0) begin
        over = area_ends;
        next = protected_q ? rs_boot_pkg::AreaHead : rs_boot_pkg::Ended;
      end else begin
        over  = few == 3'd4;
        next  = is_counter ? rs_boot_pkg::Counter : is_seal ? rs_boot_pkg::Lead : rs_boot_pkg::Value;
        wrong = over && (is_counter && (counted_q || high != 16'd4) || is_seal && sealed_o);
      end
      rs_boot_pkg::Lead: begin
        {over, next} = {few >= 3'd2 && aligned, rs_boot_pkg::Key};
        wrong = at_length || few == 3'd1 && out_data_o != rs_boot_pkg::SealVersion ||
            few > 3'd2 && out_data_o != '0;
      end
      // The count runs on from the lead, which has 2 to 5 bytes. The core checks the signature's length.
      rs_boot_pkg::Key: begin
        {over, next} = {12'(count_q) >= 12'(KeyBytes + 2) && aligned, rs_boot_pkg::Signature};
        wrong = at_length;
      end
      rs_boot_pkg::Ended: {over, next} = {1'b1, rs_boot_pkg::Ended};
      default: ;
    endcase
  end

  assign out_closes_o = looks && over && (part_o == rs_boot_pkg::Key || part_o == rs_boot_pkg::Signature);
  assign out_valid_o = held_q || out_closes_o;
  assign moves = held_q && out_ready_i;
  assign ends = looks && over && !wrong && (out_ready_i || !out_closes_o);
  assign seeks_o = ends && part_o == rs_boot_pkg::Header && !loads_i;
  assign wants = looks && !over;
  assign exhausted = 32'(offset_q) >= SlotBytes || in_area && area_ends;
  assign in_ready_o = wants && !exhausted;

  rs_checked_register #(
      .Width  (4),
      .Initial(rs_boot_pkg::Header)
  ) u_part (
      .clk_i,
      .rst_i,
      .enable_i(ends),
      .data_i  (next),
      .data_o  (part_o),
      .broken_o
  );

  always_ff @(posedge clk_i) begin
    if (in_valid_i && in_ready_o) word_q <= {in_data_i, word_q[31:8]};

    if (rst_i) header_q <= '1;
    else if (looks && in_header == 5'd12) header_q <= low;

    if (looks && (in_header == 5'd12 || over && part_o == rs_boot_pkg::AreaHead)) area_n_q <= ~high;
    else if (moves && in_area) area_n_q <= area_n_q + 1'b1;

    // The body's length is loaded 16 bits at a time, so that it shares the path of a TLV's length.
    if (looks && in_header == 5'd14 || part_o == rs_boot_pkg::EntryHead) length_q[15:0] <= high;
    if (part_o == rs_boot_pkg::EntryHead) length_q[Bits-1:16] <= '0;
    else if (looks && in_header == 5'd16) length_q[Bits-1:16] <= high[Bits-17:0];

    if (part_o == rs_boot_pkg::Header) protected_q <= area != '0;
    else if (ends && part_o == rs_boot_pkg::EntryHead && next == rs_boot_pkg::AreaHead) protected_q <= 1'b0;

    if (rst_i || ends && part_o != rs_boot_pkg::Lead && part_o != rs_boot_pkg::Key) count_q <= '0;
    else if (moves) count_q <= count_q + 1'b1;

    if (rst_i) {offset_q, held_q, counted_q, sealed_o, malformed_o, other_set_o} <= '0;
    else begin
      if (moves || seeks_o) offset_q <= offset_q + (seeks_o ? {1'b0, length_q} : (Bits + 1)'(1));
      held_q <= held_q ? !out_ready_i : in_valid_i && in_ready_o;
      if (part_o == rs_boot_pkg::Counter) counted_q <= 1'b1;
      if (part_o == rs_boot_pkg::Lead) sealed_o <= 1'b1;
      if (looks && wrong || wants && exhausted) malformed_o <= 1'b1;
      if (looks && part_o == rs_boot_pkg::Lead && few == 3'd2 && out_data_o != 8'(Set))
        other_set_o <= 1'b1;
    end
  end
endmodule
