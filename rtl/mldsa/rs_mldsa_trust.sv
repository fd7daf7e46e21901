// SPDX-License-Identifier: Apache-2.0
// Says whether a job's key is among the trusted ones. Each is known by its hash tr, which a verification
// computes anyway (FIPS 204, algorithm 8, line 6). The low four bits of each byte are compared: that is
// 256 bits, with a comparator half as wide as a word.
module rs_mldsa_trust #(
    parameter  int Width    = 16,
    parameter  int Keys     = 2,
    localparam int HashBits = rs_mldsa_pkg::KeyHashBits,

    parameter logic [Keys*HashBits-1:0] Hashes = '0  // the first key's first bits in the low bits
) (
    input logic clk_i,
    input logic rst_i,

    input logic             tr_valid_i,
    input logic [Width-1:0] tr_data_i,
    input logic [ Keys-1:0] revoked_i,

    output logic unknown_o,
    output logic revoked_o,
    output logic clean_o     // no fault was seen: see rs_verdict
);
  localparam int AddrBits = $clog2(2 * HashBits / Width);

  logic [AddrBits:0] count_q;
  logic [Width/2-1:0] compared, unused;
  logic [Keys-1:0] differs, same;

  for (genvar i = 0; i < Width / 8; i++) begin : g_byte
    assign {unused[4*i+:4], compared[4*i+:4]} = tr_data_i[8*i+:8];
  end

  always_ff @(posedge clk_i)
    if (rst_i) count_q <= '0;
    else if (tr_valid_i) count_q <= count_q + 1'b1;

  for (genvar i = 0; i < Keys; i++) begin : g_key
    logic [Width/2-1:0] word;

    rs_rom #(
        .Width(Width / 2),
        .AddrBits(AddrBits),
        .Words(Hashes[HashBits*i+:HashBits])
    ) u_hash (
        .addr_i(count_q[AddrBits-1:0]),
        .data_o(word)
    );

    rs_finding u_differs (
        .clk_i,
        .rst_i,
        .finds_i(tr_valid_i && compared != word),
        .found_o(differs[i]),
        .clean_o(same[i])
    );
  end

  assign unknown_o = &differs;
  assign revoked_o = &(differs | revoked_i);
  assign clean_o   = (same & ~revoked_i) != '0 && count_q == {1'b1, AddrBits'(0)};
endmodule
