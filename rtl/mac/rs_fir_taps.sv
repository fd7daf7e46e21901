// SPDX-License-Identifier: Apache-2.0
// Stores g for rs_fir and shows it one block a pass, top block first.
module rs_fir_taps #(
    parameter  int N         = 256,
    parameter  int Taps      = 64,
    parameter  int GWidth    = 64,
    parameter  bit Block     = 1'b0,
    localparam int BlockBits = $clog2(N / Taps)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic              loading_i,
    input  logic              g_valid_i,
    input  logic [GWidth-1:0] g_data_i,
    output logic              loaded_o,   // the last beat is being taken

    input  logic                 enable_i,
    input  logic [BlockBits-1:0] pass_i,
    input  logic                 zero_i,
    output logic [     Taps-1:0] taps_o     // three steps after pass_i
);
  localparam int Banks = Taps / GWidth;
  localparam int BeatBits = $clog2(N / GWidth);

  logic [BeatBits-1:0] beat_q;
  logic [BlockBits-1:0] pass_q, addr;
  logic [Taps-1:0] block;

  assign loaded_o = loading_i && g_valid_i && &beat_q;
  assign addr = loading_i ? beat_q[BeatBits-1-:BlockBits] : ~pass_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) beat_q <= '0;
    else if (loading_i && g_valid_i) beat_q <= beat_q + 1'b1;

    if (enable_i) pass_q <= pass_i;

    if (zero_i) taps_o <= '0;
    else if (enable_i) taps_o <= block;
  end

  for (genvar i = 0; i < Banks; i++) begin : g_bank
    logic write;
    assign write = loading_i && (beat_q & BeatBits'(Banks - 1)) == BeatBits'(i);

    rs_ram #(
        .Width(GWidth),
        .AddrBits(BlockBits),
        .Block(Block)
    ) u_ram (
        .clk_i,
        .write_i(write),
        .write_addr_i(addr),
        .write_data_i(g_data_i),
        .read_i(enable_i),
        .read_addr_i(addr),
        .read_data_o(block[GWidth*i+:GWidth])
    );
  end
endmodule
