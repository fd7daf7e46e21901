// SPDX-License-Identifier: Apache-2.0
// Every binary polynomial of rs_rblwe, in two single-port banks that are read side by side:
//
//            key half   encryption half
//   bank g   r2         e1, then the message once the multiplier has e1
//   bank c   r1         e2, then e3
//
// A build that only encrypts, or never does, has one half.
module rs_rblwe_store #(
    parameter int Width    = 32,
    parameter int WordBits = 3,
    parameter int Halves   = 2,
    parameter bit Block    = 1'b0
) (
    input logic clk_i,

    input logic                half_i,
    input logic [WordBits-1:0] word_i,

    // With neither source picked, zeros are written.
    input logic             fill_g_i,
    input logic             fill_c_i,
    input logic             from_random_i,
    input logic             from_input_i,
    input logic [Width-1:0] random_i,
    input logic [Width-1:0] input_i,

    input  logic             read_i,
    output logic [Width-1:0] g_word_o,
    output logic [Width-1:0] c_word_o
);
  localparam int AddrBits = WordBits + $clog2(Halves);

  logic [AddrBits-1:0] addr;
  logic [Width-1:0] data;
  logic [1:0] fill;
  logic [1:0][Width-1:0] words;

  assign addr = AddrBits'({half_i, word_i});
  assign data = (from_random_i ? random_i : '0) | (from_input_i ? input_i : '0);
  assign fill = {fill_g_i, fill_c_i};
  assign {g_word_o, c_word_o} = words;

  for (genvar i = 0; i < 2; i++) begin : g_bank
    rs_ram #(
        .Width(Width),
        .AddrBits(AddrBits),
        .Block(Block)
    ) u_ram (
        .clk_i,
        .write_i(fill[i]),
        .write_addr_i(addr),
        .write_data_i(data),
        .read_i,
        .read_addr_i(addr),
        .read_data_o(words[i])
    );
  end
endmodule
