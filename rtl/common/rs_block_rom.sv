// SPDX-License-Identifier: Apache-2.0
// A large table with a registered read, as the initial contents of block RAM. Its twin
// rs_block_rom_in_logic is for a flow that drops such contents, as an ASIC's does.
module rs_block_rom #(
    parameter int Width = 8,
    parameter int Depth = 4,

    parameter logic [Width*Depth-1:0] Words = 0  // word 0 in the low bits
) (
    input logic clk_i,

    input  logic [$clog2(Depth)-1:0] addr_i,  // below Depth
    output logic [        Width-1:0] data_o
);
  localparam int PageDepth = 128;

  (* rom_style = "block" *) logic [Width-1:0] words[Depth];

  // Each slice of a constant costs Verilator a copy of it, so cutting pages first saves minutes.
  for (genvar first = 0; first < Depth; first += PageDepth) begin : g_page
    localparam int Count = Depth - first < PageDepth ? Depth - first : PageDepth;
    localparam logic [Width*Count-1:0] Page = Words[Width*first+:Width*Count];

    for (genvar i = 0; i < Count; i++) begin : g_word
      localparam logic [Width-1:0] Word = Page[Width*i+:Width];
      initial words[first+i] = Word;
    end
  end

  always_ff @(posedge clk_i) data_o <= words[addr_i];
endmodule
