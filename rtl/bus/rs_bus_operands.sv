// SPDX-License-Identifier: Apache-2.0
// Walks through a command's operands, a word at a time, for the DMA and for DATA_IN alike. An empty
// operand needs no word from either, and becomes one beat with no bytes.
module rs_bus_operands #(
    parameter int Operands = 3  // 3 or 4
) (
    input logic clk_i,
    input logic rst_i,

    input logic                      start_i,
    input logic [Operands-1:0]       operands_i,   // a bit for each operand that the command has
    input logic [Operands-1:0][31:0] addresses_i,
    input logic [Operands-1:0][31:0] lengths_i,

    input  logic        piece_at_i,  // these two only while between_o
    input  logic        piece_i,
    input  logic [31:0] written_i,   // that piece's address, or its length
    output logic        at_last_o,   // no operand is left after this one
    output logic        between_o,   // at_last_o, and every word of that operand has come

    output logic        wanted_o,    // the next beat is a word from the bus
    output logic        settling_o,  // between two operands, so wanted_o is about to change
    output logic [29:0] address_o,
    output logic [29:0] further_o,   // words of this operand after the next
    input  logic        word_i,      // a word arrives from the bus

    output logic       beat_valid_o,
    input  logic       beat_ready_i,
    output logic [2:0] beat_bytes_o,
    output logic       beat_last_o
);
  logic active_q, empty;
  logic [Operands-1:0] pending_q;
  logic [1:0] next, tail_q, unused_alignment;
  logic [29:0] address;
  logic [32:0] last_byte;

  assign next = pending_q[0] ? 2'd0 : pending_q[1] ? 2'd1 : pending_q[2] ? 2'd2 : 2'(Operands - 1);
  assign {address, unused_alignment} = piece_at_i ? written_i : addresses_i[next];
  assign last_byte = (piece_i ? 33'(written_i[29:0]) : {1'b0, lengths_i[next]}) - 1'b1;
  assign at_last_o = pending_q == '0;
  assign between_o = at_last_o && !active_q;

  assign wanted_o = active_q && !empty;
  assign settling_o = active_q ? empty && beat_ready_i : !at_last_o;
  assign beat_valid_o = active_q && (empty || word_i);
  assign beat_last_o = empty || further_o == '0;
  assign beat_bytes_o = empty ? 3'd0 : beat_last_o ? {1'b0, tail_q} + 1'b1 : 3'd4;

  always_ff @(posedge clk_i) begin
    if (!active_q && !at_last_o || piece_at_i) address_o <= address;
    else if (word_i) address_o <= address_o + 1'b1;
    if (!active_q) {empty, further_o, tail_q} <= last_byte;
    else if (word_i) further_o <= further_o - 1'b1;

    if (rst_i || start_i) begin
      pending_q <= start_i ? operands_i : '0;
      active_q  <= 1'b0;
    end else if (!active_q) begin
      pending_q <= pending_q & (pending_q - 1'b1);
      active_q  <= !at_last_o || piece_i;
    end else if (beat_valid_o && beat_ready_i && beat_last_o) active_q <= 1'b0;
  end
endmodule
