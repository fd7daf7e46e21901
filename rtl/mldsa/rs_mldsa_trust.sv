// SPDX-License-Identifier: Apache-2.0
// Says whether a job's key is among the trusted ones. Each is known by the first half of its hash tr,
// which a verification computes anyway (FIPS 204, algorithm 8, line 6).
module rs_mldsa_trust #(
    parameter  int Width    = 16,
    parameter  int Keys     = 2,
    localparam int HashBits = rs_mldsa_pkg::KeyHashBits,

    parameter logic [Keys*HashBits-1:0] Hashes = '0  // the first key's first byte in the low bits
) (
    input logic clk_i,
    input logic rst_i,

    input logic             tr_valid_i,
    input logic [Width-1:0] tr_data_i,
    input logic [ Keys-1:0] revoked_i,

    output logic unknown_o,
    output logic revoked_o,
    output logic clean_o     // as rs_verdict takes it
);
  localparam int AddrBits = $clog2(HashBits / Width);

  logic [AddrBits+1:0] count_q;  // all of tr is counted, so a flipped bit leaves it wrong
  logic [Keys-1:0] differs, same;

  always_ff @(posedge clk_i)
    if (rst_i) count_q <= '0;
    else if (tr_valid_i) count_q <= count_q + 1'b1;

  for (genvar i = 0; i < Keys; i++) begin : g_key
    logic [Width-1:0] word;

    rs_rom #(
        .Width(Width),
        .AddrBits(AddrBits),
        .Words(Hashes[HashBits*i+:HashBits])
    ) u_hash (
        .addr_i(count_q[AddrBits-1:0]),
        .data_o(word)
    );

    rs_finding u_differs (
        .clk_i,
        .rst_i,
        .finds_i(tr_valid_i && !count_q[AddrBits] && tr_data_i != word),
        .found_o(differs[i]),
        .clean_o(same[i])
    );
  end

  assign unknown_o = &differs;
  assign revoked_o = &(differs | revoked_i);
  assign clean_o   = (same & ~revoked_i) != '0 && count_q == {2'b10, AddrBits'(0)};
endmodule
