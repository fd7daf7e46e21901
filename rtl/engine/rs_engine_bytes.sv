// SPDX-License-Identifier: Apache-2.0
// The half of rs_engine that works on bytes: the mover, the sponge, the store and the port `out`.
// The program never lets the mover and the packer write to the store at once.
module rs_engine_bytes #(
    parameter int Slices = 16
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                 takes_i,
    input  rs_engine_pkg::move_t move_i,
    input  logic [15:0]          tail_i,
    input  logic [15:0]          asked_i,
    input  logic                 differed_i,
    input  logic                 clears_out_i,
    input  logic                 alarm_i,       // stops all output
    output logic                 busy_o,

    input  logic         in_valid_i,
    output logic         in_ready_o,
    input  logic [ 31:0] in_data_i,
    input  logic [  3:0] in_keep_i,
    input  logic         in_last_i,
    input  logic         random_valid_i,
    output logic         random_ready_o,
    input  logic [ 31:0] random_data_i,
    input  logic         seed_valid_i,
    output logic         seed_ready_o,
    input  logic [255:0] seed_data_i,
    output logic         out_valid_o,
    input  logic         out_ready_i,
    output logic [ 31:0] out_data_o,

    input  logic        room_i,  // as rs_engine_unpack has them
    output logic        claims_o,
    output logic        pushes_o,
    output logic [31:0] word_o,
    input  logic        unpacked_i,

    input logic        packed_valid_i,
    input logic [11:0] packed_addr_i,
    input logic [31:0] packed_data_i,

    output logic [7:0] context_length_o,
    output logic       bad_length_o,
    output logic       differs_o,

    input  rs_loan_pkg::loan_t loan_i,
    output rs_loan_pkg::lent_t lent_o
);
  rs_engine_pkg::move_t move;
  rs_engine_pkg::absorb_t absorb;
  logic [31:0] squeezed, stored, aligned, write_data_q;
  logic [11:0] read_addr, write_addr, write_addr_q;
  logic [3:0] held;
  logic [2:0] size;
  logic moving, begins, valid, closes, absorbs, gives, shows, out_free, reads, writes, write_q, opens;
  logic completes, sponge_ready, squeezed_valid, squeezed_ready, unused;

  assign absorb = move[9:0];
  assign unused = ^{move, absorb};
  assign busy_o = moving || out_valid_o;
  assign absorbs = move.sink == rs_engine_pkg::ToSponge;
  assign gives = move.sink == rs_engine_pkg::ToOut;
  assign shows = valid && gives && !alarm_i;
  assign pushes_o = valid && move.sink == rs_engine_pkg::ToOperand;
  assign opens = begins && absorbs && absorb.hash != rs_engine_pkg::GoesOn;
  assign out_free = !out_valid_o || out_ready_i;

  always_ff @(posedge clk_i) begin
    // The port has a register of its own, so that nothing but results ever shows on it.
    for (int i = 0; i < 4; i++)
      if (rst_i || clears_out_i || out_free && shows && 32'(size) <= i)
        out_data_o[8*i+:8] <= '0;
      else if (out_free && shows) out_data_o[8*i+:8] <= word_o[8*i+:8];

    if (rst_i) out_valid_o <= 1'b0;
    else if (out_free) out_valid_o <= shows;

    write_q <= writes || packed_valid_i;
    {write_addr_q, write_data_q} <=
        packed_valid_i ? {packed_addr_i, packed_data_i} : {write_addr, word_o};
  end

  rs_engine_mover u_mover (
      .clk_i,
      .rst_i,
      .takes_i,
      .move_i,
      .tail_i,
      .asked_i,
      .differed_i,
      .busy_o(moving),
      .begins_o(begins),
      .move_o(move),
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .in_keep_i,
      .in_last_i,
      .random_valid_i,
      .random_ready_o,
      .random_data_i,
      .squeezed_valid_i(squeezed_valid),
      .squeezed_ready_o(squeezed_ready),
      .squeezed_data_i(squeezed),
      .seed_valid_i,
      .seed_ready_o,
      .seed_data_i,
      .reads_o(reads),
      .read_addr_o(read_addr),
      .stored_i(stored),
      .writes_o(writes),
      .write_addr_o(write_addr),
      .valid_o(valid),
      .ready_i(absorbs ? sponge_ready : out_free || !gives),
      .word_o,
      .size_o(size),
      .closes_o(closes),
      .room_i,
      .claims_o,
      .unpacked_i,
      .context_length_o,
      .bad_length_o,
      .differs_o
  );

  rs_byte_aligner #(
      .Bytes(4)
  ) u_aligner (
      .clk_i,
      .restart_i(opens),
      .moves_i(valid && absorbs && sponge_ready),
      .piece_i(word_o),
      .size_i(size),
      .completes_o(completes),
      .word_o(aligned),
      .held_o(held)
  );

  rs_shared_sponge #(
      .Slices(Slices),
      .Width(32),
      .AllRates(1'b1)
  ) u_shared (
      .clk_i,
      .start_i(opens),
      .function_i(absorb.hash),
      .short_i(absorb.closes && absorb.tail != rs_engine_pkg::NoTail),
      .in_valid_i(valid && absorbs && (completes || closes)),
      .in_ready_o(sponge_ready),
      .in_data_i(aligned),
      .in_keep_i(closes ? held : '1),
      .in_last_i(closes),
      .out_valid_o(squeezed_valid),
      .out_ready_i(squeezed_ready),
      .out_data_o(squeezed),
      .loan_i,
      .lent_o
  );

  rs_ram #(
      .Width(32),
      .AddrBits(12),
      .Block(1'b1)
  ) u_store (
      .clk_i,
      .write_i(write_q),
      .write_addr_i(write_addr_q),
      .write_data_i(write_data_q),
      .read_i(reads),
      .read_addr_i(read_addr),
      .read_data_o(stored)
  );

`ifndef SYNTHESIS
  rs_assert a_write_has_the_port_alone (.clk_i, .rst_i, .holds_i(!(writes && packed_valid_i)));
`endif
endmodule
