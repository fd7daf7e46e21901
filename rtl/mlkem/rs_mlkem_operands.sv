// SPDX-License-Identifier: Apache-2.0
// The queue of polynomials between the unpacker and the arithmetic. The oldest can be read in any
// order and more than once, as far as it has been written, until it is released.
module rs_mlkem_operands #(
    parameter  int Lanes     = 2,  // coefficients that are written at once
    parameter  int Words     = 2,  // and that are read at once
    parameter  int Operands  = 4,  // polynomials, a power of two; a single one is kept in LUT RAM
    parameter  int Shares    = 1,  // each has a RAM of its own
    localparam int IndexBits = $clog2(256 / Words)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                            in_valid_i,
    output logic                            in_ready_o,  // from a flip-flop
    input  logic [Shares-1:0][12*Lanes-1:0] in_data_i,
    output logic                            in_ends_o,   // a polynomial, with this beat

    output logic                            unseen_o,    // a word has been written and not yet seen
    input  logic                            sees_i,
    input  logic                            releases_i,
    input  logic [IndexBits-1:0]            index_i,
    output logic [Shares-1:0][12*Words-1:0] word_o       // three cycles later
);
  localparam int SlotBits = $clog2(Operands);
  localparam int AddrBits = SlotBits + IndexBits;

  logic [AddrBits-1:0] write_addr_q, read_addr_q, oldest_q;
  logic [AddrBits:0] unseen_q;  // the number of unseen words, less one
  logic [SlotBits:0] complete_q;
  logic [Shares-1:0][12*Words-1:0] word;
  logic writes, completes;

  assign writes = g_share[0].whole;
  assign in_ready_o = !complete_q[SlotBits];
  assign completes = writes && &write_addr_q[IndexBits-1:0];
  assign in_ends_o = completes;
  assign unseen_o = !unseen_q[AddrBits];

  always_ff @(posedge clk_i) begin
    read_addr_q <= oldest_q | AddrBits'(index_i);
    word_o <= word;

    if (rst_i) begin
      {write_addr_q, oldest_q, complete_q} <= '0;
      unseen_q <= '1;
    end else begin
      if (writes) write_addr_q <= write_addr_q + 1'b1;
      if (releases_i) oldest_q <= (oldest_q | AddrBits'(2 ** IndexBits - 1)) + 1'b1;
      if (completes != releases_i) complete_q <= releases_i ? complete_q - 1'b1 : complete_q + 1'b1;
      if (writes != sees_i) unseen_q <= unseen_q + {{AddrBits{!writes}}, 1'b1};
    end
  end

  for (genvar s = 0; s < Shares; s++) begin : g_share
    logic [12*Words-1:0] gathered;
    logic whole, unused_ready;

    rs_stream_resize #(
        .InWidth (12 * Lanes),
        .OutWidth(12 * Words)
    ) u_gather (
        .clk_i,
        .rst_i,
        .in_valid_i (in_valid_i && in_ready_o),
        .in_ready_o (unused_ready),
        .in_data_i  (in_data_i[s]),
        .out_valid_o(whole),
        .out_ready_i(1'b1),
        .out_data_o (gathered)
    );

    rs_ram #(
        .Width(12 * Words),
        .AddrBits(AddrBits),
        .Block(Operands > 1)
    ) u_words (
        .clk_i,
        .write_i(whole),
        .write_addr_i(write_addr_q),
        .write_data_i(gathered),
        .read_i(1'b1),
        .read_addr_i(read_addr_q),
        .read_data_o(word[s])
    );
  end

`ifndef SYNTHESIS
  rs_assert a_seen_word_is_written (.clk_i, .rst_i, .holds_i(!sees_i || unseen_o));
  rs_assert a_released_operand_is_whole (.clk_i, .rst_i, .holds_i(!releases_i || complete_q != '0));
`endif
endmodule
