// SPDX-License-Identifier: Apache-2.0
// An open command's last operand, which the host adds to a piece at a time. A piece has any number of
// bytes, so they are packed into whole words here. Other operands pass unchanged.
//
// The operand ends with a beat of its own, which has the zero to three bytes that are left over.
module rs_bus_pieces (
    input logic clk_i,
    input logic flush_i,
    input logic wiping_i,

    input  logic opens_i,      // an open command starts
    input  logic at_last_i,    // no operand is left after this one
    input  logic between_i,    // every word that was announced has come
    output logic paused_o,     // the host may announce a piece
    input  logic announced_i,  // the host announces one, which the next two describe
    input  logic is_last_i,
    input  logic by_dma_i,
    input  logic job_dma_i,
    output logic reads_dma_o,

    input logic        valid_i,  // with ready_i, unless the beat has no bytes
    input logic [31:0] data_i,
    input logic [ 2:0] bytes_i,
    input logic        last_i,

    output logic        valid_o,
    input  logic        ready_i,
    output logic [31:0] data_o,
    output logic [ 2:0] bytes_o,
    output logic        last_o
);
  logic [3:0] held;
  logic open_q, ending_q, in_pieces_q, by_dma_q, packs, closes, completes;

  assign packs = open_q && at_last_i;
  assign paused_o = open_q && between_i && !ending_q;
  assign closes = open_q && between_i && ending_q;
  assign reads_dma_o = in_pieces_q ? by_dma_q : job_dma_i;

  assign valid_o = closes || valid_i && (completes || !packs);
  assign last_o = packs ? closes : last_i;
  assign bytes_o = closes ? {1'b0, held[1], ^held} : packs ? 3'd4 : bytes_i;

  always_ff @(posedge clk_i) begin
    open_q <= opens_i || open_q && !flush_i && !(closes && ready_i);
    if (flush_i) {in_pieces_q, ending_q, by_dma_q} <= '0;
    else if (announced_i) {in_pieces_q, ending_q, by_dma_q} <= {1'b1, is_last_i, by_dma_i};
  end

  rs_byte_aligner #(
      .Bytes(4)
  ) u_aligner (
      .clk_i,
      .restart_i(flush_i || wiping_i),
      .moves_i(packs && valid_i || wiping_i),
      .piece_i(wiping_i ? '0 : data_i),
      .size_i(bytes_i),
      .completes_o(completes),
      .word_o(data_o),
      .held_o(held)
  );
endmodule
