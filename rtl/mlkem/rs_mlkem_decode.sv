// SPDX-License-Identifier: Apache-2.0
// One coefficient from its bits, in three steps. Noise and decompressed values come out times -R.
// This is ByteDecode, SamplePolyCBD (FIPS 203, algorithms 6 and 8) or Decompress (section 4.2.1).
//
// Decompress(y) is q y / 2^d, rounded. Modulo q, 2^d times it is therefore just the rounding error.
// With y at the top of 12 bits, -R Decompress(y) is the low 12 bits of q y, taken as signed.
module rs_mlkem_decode #(
    parameter int K     = 3,
    parameter int Lanes = 2,
    parameter int Lane  = 0
) (
    input logic clk_i,
    input logic enable_i,

    input logic [12*Lanes-1:0] chunk_i,
    input logic [         2:0] format_i,

    output logic        too_large_o,  // after two steps, for the formats that ask
    output logic [11:0] value_o
);
  localparam int Q = rs_mlkem_pkg::Q;
  localparam logic [2:0] Lift = 3'b100;  // adds q. Noise, from -3 to 3, has the other seven codes

  // Negated, for the subtraction below.
  function automatic logic [8*12-1:0] addends();
    for (int code = 0; code < 8; code++)
      addends[12*code+:12] = -12'(code == 32'(Lift) ? Q :
          (code < 4 ? Q - code : 8 - code) * rs_mlkem_pkg::R % Q);
  endfunction

  // The binomial sample of six bits: the ones among the low three, less those among the high three.
  function automatic logic [64*3-1:0] differences();
    for (int i = 0; i < 64; i++)
      differences[3*i+:3] = 3'(i % 2 + i / 2 % 2 + i / 4 % 2 - i / 8 % 2 - i / 16 % 2 - i / 32);
  endfunction

  // Since q = 13 * 256 + 1, q y differs from y only in its top four bits.
  function automatic logic [256*4-1:0] tops();
    for (int i = 0; i < 256; i++) tops[4*i+:4] = 4'(i / 16 + 13 * (i % 16));
  endfunction

  logic [3:0][11:0] fields;
  logic [1:0][5:0] coins;
  logic [11:0] field, field_q, base_q, addend;
  logic [5:0] coins_q;
  logic [3:0] top, low_q;
  logic [2:0] difference, code_q;
  logic noise, compressed, compressed_q, asks_q, unused;

  for (genvar format = 0; format < 4; format++) begin : g_field
    localparam int Bits = rs_mlkem_pkg::bits(K, 3'(format));
    assign fields[format] = 12'(chunk_i[12*Lanes-Bits*(Lanes-Lane)+:Bits]) << (12 - Bits);
  end

  for (genvar i = 0; i < 2; i++) begin : g_coins
    localparam logic [2:0] Format = i == 0 ? rs_mlkem_pkg::Eta1 : rs_mlkem_pkg::Eta2;
    localparam int Eta = rs_mlkem_pkg::bits(K, Format) / 2;
    localparam int At = 12 * Lanes - 2 * Eta * (Lanes - Lane);
    assign coins[i] = {3'(chunk_i[At+Eta+:Eta]), 3'(chunk_i[At+:Eta])};
  end

  assign noise = format_i == rs_mlkem_pkg::Eta1 || format_i == rs_mlkem_pkg::Eta2;
  assign compressed = format_i == rs_mlkem_pkg::Message || format_i == rs_mlkem_pkg::Du ||
      format_i == rs_mlkem_pkg::Dv;
  assign field = fields[compressed ? format_i[1:0] : 2'd0];
  assign unused = ^chunk_i;

  always_ff @(posedge clk_i)
    if (enable_i) begin
      field_q <= noise ? '0 : field;
      low_q <= compressed ? field[3:0] : '0;
      coins_q <= noise ? coins[format_i[0]] : '0;
      compressed_q <= compressed;
      asks_q <= format_i == rs_mlkem_pkg::Uniform || format_i == rs_mlkem_pkg::Bare;

      base_q <= {top, field_q[7:0]};
      code_q <= difference | (compressed_q && top[3] ? Lift : '0);
      too_large_o <= asks_q && &field_q[11:10] && (field_q[9] || field_q[8] && |field_q[7:0]);

      value_o <= base_q - addend;
    end

  rs_rom #(.Width(4), .AddrBits(8), .Words(tops())) u_top (
      .addr_i({field_q[11:8], low_q}),
      .data_o(top)
  );
  rs_rom #(.Width(3), .AddrBits(6), .Words(differences())) u_difference (
      .addr_i(coins_q),
      .data_o(difference)
  );
  rs_rom #(.Width(12), .AddrBits(3), .Words(addends())) u_addend (
      .addr_i(code_q),
      .data_o(addend)
  );
endmodule
