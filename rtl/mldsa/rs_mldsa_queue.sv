// SPDX-License-Identifier: Apache-2.0
// A queue of a few polynomials, which come a coefficient at a time and leave a word at a time.
//
// Room is given a whole polynomial at a time, so the sender is never held up half-way.
module rs_mldsa_queue #(
    parameter int Lanes = 1,
    parameter int Width = 23
) (
    input logic clk_i,
    input logic rst_i,

    output logic             room_o,
    input  logic             in_valid_i,
    input  logic [Width-1:0] in_data_i,

    output logic                   ready_o,
    input  logic                   beat_i,
    output logic [Lanes*Width-1:0] word_o    // three cycles after its beat
);
  localparam int AddrBits = 9;  // the least depth of a block RAM
  localparam int WordBits = 8 - $clog2(Lanes);

  logic [AddrBits:0] written_q, read_q;  // the top bit tells full from empty
  logic [AddrBits-1:0] read_addr_q;
  logic [Lanes*Width-1:0] gathered_q, word;
  logic [1:0] part_q;
  logic write_q;

  assign ready_o = written_q != read_q;
  assign room_o = written_q[AddrBits:WordBits] != {!read_q[AddrBits], read_q[AddrBits-1:WordBits]};

  rs_ram #(
      .Width(Lanes * Width),
      .AddrBits(AddrBits),
      .Block(1'b1)
  ) u_words (
      .clk_i,
      .write_i(write_q),
      .write_addr_i(written_q[AddrBits-1:0]),
      .write_data_i(gathered_q),
      .read_i(1'b1),
      .read_addr_i(read_addr_q),
      .read_data_o(word)
  );

  always_ff @(posedge clk_i) begin
    if (in_valid_i) gathered_q <= (Lanes * Width)'({in_data_i, gathered_q} >> Width);
    read_addr_q <= read_q[AddrBits-1:0];
    word_o <= word;

    if (rst_i) {written_q, read_q, part_q, write_q} <= '0;
    else begin
      if (in_valid_i) part_q <= (part_q + 1'b1) & 2'(Lanes - 1);
      write_q <= in_valid_i && part_q == 2'(Lanes - 1);
      if (write_q) written_q <= written_q + 1'b1;
      if (beat_i) read_q <= read_q + 1'b1;
    end
  end

`ifndef SYNTHESIS
  logic full;
  assign full = written_q == {!read_q[AddrBits], read_q[AddrBits-1:0]};

  rs_assert a_write_has_room (.clk_i, .rst_i, .holds_i(!(write_q && full)));
  rs_assert a_beat_has_a_word (.clk_i, .rst_i, .holds_i(!beat_i || ready_o));
`endif
endmodule
