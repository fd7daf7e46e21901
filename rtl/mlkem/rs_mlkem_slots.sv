// SPDX-License-Identifier: Apache-2.0
// The polynomials that rs_mlkem_arithmetic works on, in two banks. A word's bank is the parity of
// its index, so the two words of a butterfly never share one. A step reads a word from each bank,
// and writes its results Latency cycles later.
//
// No step reads a word sooner than Latency cycles after the step that wrote it, so nothing interlocks.
module rs_mlkem_slots #(
    parameter  int K           = 3,
    parameter  int Butterflies = 2,
    parameter  int Latency     = 13,
    localparam int IndexBits   = $clog2(256 / Butterflies),
    localparam int Bits        = 12 * Butterflies
) (
    input logic clk_i,
    input logic rst_i,

    input logic                 steps_i,
    input rs_mlkem_pkg::pass_t  pass_i,
    input logic [IndexBits-1:0] index_i,
    input logic [IndexBits-1:0] span_i,

    output logic                 v_bank_o,  // u is in the other
    output logic [1:0][Bits-1:0] words_o,   // three cycles after the step

    input logic [1:0][Bits-1:0] words_i
);
  localparam int SlotBits = $clog2(rs_mlkem_pkg::SumSlots + 2 * K);

  logic [3:0] target;
  logic [SlotBits-1:0] write_slot;
  logic transforms, parity, target_bank, unused;

  function automatic logic swapped(logic [3:0] slot);
    return slot >> $clog2(rs_mlkem_pkg::SumSlots) == '0;
  endfunction

  // With one butterfly, the two words of a pair share a bank.
  assign parity = ^(index_i >> 32'(Butterflies == 1));
  assign transforms = pass_i.walk != rs_mlkem_pkg::Each;
  assign target = pass_i.target == rs_mlkem_pkg::IntoV ? pass_i.v : pass_i.u;
  assign v_bank_o = parity ^ swapped(pass_i.v) ^ transforms;
  assign target_bank = parity ^ swapped(target);
  assign unused = ^{pass_i, index_i, span_i};

  rs_cleared_pipe #(.Width(SlotBits), .Steps(Latency)) u_slot (
      .clk_i, .rst_i, .enable_i(1'b1), .data_i(target[SlotBits-1:0]), .data_o(write_slot)
  );

  for (genvar bank = 0; bank < 2; bank++) begin : g_bank
    logic [IndexBits-2:0] index, write_index;  // the top bit follows from the bank
    logic [SlotBits+IndexBits-2:0] read_addr_q;
    logic [Bits-1:0] word;
    logic has_v, crosses, writes, write;

    assign has_v = v_bank_o == 1'(bank);
    assign index = index_i[IndexBits-2:0] | (has_v ? span_i[IndexBits-2:0] : '0);
    assign crosses = Butterflies == 1 && has_v && pass_i.factor == rs_mlkem_pkg::ByX;
    assign writes = steps_i && pass_i.target != rs_mlkem_pkg::IntoResult &&
        (transforms || target_bank == 1'(bank));

    always_ff @(posedge clk_i) begin
      read_addr_q <= {SlotBits'(has_v ? pass_i.v : pass_i.u), index ^ $bits(index)'(crosses)};
      words_o[bank] <= word;
    end

    rs_cleared_pipe #(.Width(IndexBits), .Steps(Latency)) u_write (
        .clk_i, .rst_i, .enable_i(1'b1), .data_i({writes, index}), .data_o({write, write_index})
    );

    rs_ram #(
        .Width(Bits),
        .AddrBits(SlotBits + IndexBits - 1),
        .Block(1'b1)
    ) u_words (
        .clk_i,
        .write_i(write),
        .write_addr_i({write_slot, write_index}),
        .write_data_i(words_i[bank]),
        .read_i(1'b1),
        .read_addr_i(read_addr_q),
        .read_data_o(word)
    );
  end
endmodule
