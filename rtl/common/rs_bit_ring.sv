// SPDX-License-Identifier: Apache-2.0
// A circular shift register of single bits that is loaded a word at a time, lowest word first.
// Cost: a flip-flop and a multiplexer a bit.
module rs_bit_ring #(
    parameter int Bits      = 256,
    parameter int LoadWidth = 64,
    parameter bit Up        = 1'b0  // rotate towards the top bit rather than towards bit 0
) (
    input logic clk_i,

    input logic                 load_i,
    input logic [LoadWidth-1:0] data_i,
    input logic                 rotate_i,

    output logic [Bits-1:0] bits_o
);
  logic [LoadWidth-1:0] unused_oldest;
  logic [Bits-1:0] loaded, rotated;

  assign {loaded, unused_oldest} = {data_i, bits_o};
  assign rotated = Up ? {bits_o[Bits-2:0], bits_o[Bits-1]} : {bits_o[0], bits_o[Bits-1:1]};

  always_ff @(posedge clk_i) if (load_i || rotate_i) bits_o <= load_i ? loaded : rotated;
endmodule
