// SPDX-License-Identifier: Apache-2.0
// The pre-processing unit of rs_tina: one column a step of G0, G1 + G0 and G1 - G0.
//
// The matrices are Toeplitz, so the next column is this one moved down a row, under one new entry.
// During the warm-up the new entries come from g. After it, G0 and G1 feed each other, and the
// entry that wraps round x^N changes sign. Every entry lies in -1..2 and is kept modulo 4.
module rs_tina_columns #(
    parameter int N      = 256,
    parameter int GWidth = 32
) (
    input logic clk_i,
    input logic restart_i,

    input  logic              load_i,
    input  logic [GWidth-1:0] g_data_i,
    input  logic              loaded_i,  // starts the warm-up
    output logic              warm_o,    // column 0 is there from the next cycle on

    input  logic              next_i,
    output logic [2:0][N-1:0] columns_o  // two bits a row, the last row in the low bits
);
  localparam int Half = N / 2;

  logic cold, warming, shift, g1_entry, g1_last, unused_bits;
  logic [N-1:0] g_bits;
  logic [Half-2:0] unused_g1_rows;
  logic [1:0] g0_entry;
  logic [2:0][1:0] entries;

  rs_beat_counter #(
      .Beats(Half)
  ) u_warm_up (
      .clk_i,
      .restart_i,
      .valid_i (loaded_i),
      .ready_o (cold),
      .take_o  (warming),
      .filled_o(warm_o)
  );

  rs_bit_ring #(
      .Bits(N),
      .LoadWidth(GWidth),
      .Up(1'b1)
  ) u_g (
      .clk_i,
      .load_i,
      .data_i  (g_data_i),
      .rotate_i(warming),
      .bits_o  (g_bits)
  );
  assign unused_bits = ^g_bits;

  // Only entries from the warm-up reach a last row in time to matter, and those are 0 or 1.
  assign shift = warming || next_i;
  assign g0_entry = cold ? {1'b0, g_bits[Half-1]} : {2{g1_last}};
  assign g1_entry = cold ? g_bits[N-1] : columns_o[0][0];
  assign entries = {2'(g1_entry) - g0_entry, 2'(g1_entry) + g0_entry, g0_entry};

  rs_shift_register #(
      .Width(1),
      .Depth(Half)
  ) u_g1 (
      .clk_i,
      .shift_i(shift),
      .data_i (g1_entry),
      .words_o({unused_g1_rows, g1_last})
  );

  for (genvar i = 0; i < 3; i++) begin : g_column
    rs_shift_register #(
        .Width(2),
        .Depth(Half)
    ) u_column (
        .clk_i,
        .shift_i(shift),
        .data_i (entries[i]),
        .words_o(columns_o[i])
    );
  end
endmodule
