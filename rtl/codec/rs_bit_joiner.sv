// SPDX-License-Identifier: Apache-2.0
// Joins the top bits of Lanes coefficients, as many as their format says, into words.
// They shift into a register from the top. Its newest bits may belong to the next word, so a word is
// picked from below those spare bits.
module rs_bit_joiner #(
    parameter int Width = 16,
    parameter int Lanes = 2,

    parameter logic [31:0] Sizes = {4{8'd12}}  // bits, by format: 12 at most
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                   in_valid_i,
    output logic                   in_ready_o,
    input  logic [      1:0]       in_format_i,
    input  logic [Lanes-1:0][11:0] in_data_i,

    output logic             busy_o,
    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o
);
  // spare_q counts the bits of one lane that lie beyond a whole word. It is then a multiple of Grain,
  // unless a size other than 1 is odd.
  function automatic int grain();
    grain = 2;
    for (int i = 0; i < 4; i++) if (Sizes[8*i] && Sizes[8*i+:8] != 8'd1) grain = 1;
  endfunction

  localparam int Steps = Width / Lanes;
  localparam int Grain = grain();
  localparam int Kept = Width + (12 - Grain) * Lanes;

  logic [3:0][Kept-1:0] shifted;
  logic [3:0][4:0] gains;
  logic [Kept-1:0] bits_q, aligned;
  logic [4:0] spare_q, left;  // negative until a word is whole
  logic whole, advances, takes, unused;

  for (genvar format = 0; format < 4; format++) begin : g_format
    localparam int Bits = 32'(Sizes[8*format+:8]);
    logic [Lanes-1:0][Bits-1:0] chunk;
    for (genvar lane = 0; lane < Lanes; lane++) begin : g_lane
      assign chunk[lane] = in_data_i[lane][11-:Bits];
    end
    assign shifted[format] = {chunk, bits_q[Kept-1:Lanes*Bits]};
    assign gains[format]   = 5'(Bits);
  end

  assign whole = !spare_q[4];
  assign left = whole ? spare_q - 5'(Steps) : spare_q;
  assign advances = !out_valid_o || out_ready_i;
  assign in_ready_o = advances && left[4];
  assign takes = in_valid_i && in_ready_o;
  assign busy_o = whole || out_valid_o;

  // With a Grain of 2 and words of 8 or 16 bits a lane, at most 8 bits are spare.
  assign aligned = Grain == 1 ? bits_q << (Lanes * spare_q[3:0]) :
      spare_q[3] ? bits_q << (8 * Lanes) : bits_q << (2 * Lanes * spare_q[2:1]);
  assign unused = ^aligned;

  always_ff @(posedge clk_i) begin
    if (takes) bits_q <= shifted[in_format_i];
    if (advances) out_data_o <= aligned[Kept-1-:Width];

    if (rst_i) {out_valid_o, spare_q} <= {1'b0, -5'(Steps)};
    else if (advances) begin
      out_valid_o <= whole;
      spare_q <= left + (in_valid_i && left[4] ? gains[in_format_i] : '0);
    end
  end
endmodule
