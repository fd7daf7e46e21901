// SPDX-License-Identifier: Apache-2.0
// A fixed public key, as the packet that a job would otherwise bring.
module rs_mldsa_key_rom #(
    parameter int Words = 488,

    parameter logic [32*Words-1:0] Key = (32 * Words)'(0)  // the first byte in the low bits
) (
    input logic clk_i,
    input logic restart_i,

    input  logic        taken_i,
    output logic [31:0] data_o,
    output logic        last_o
);
  localparam int AddrBits = $clog2(Words);

  logic [AddrBits-1:0] addr_q;

  assign last_o = addr_q == AddrBits'(Words - 1);

  always_ff @(posedge clk_i)
    if (restart_i) addr_q <= '0;
    else if (taken_i) addr_q <= addr_q + 1'b1;

  rs_rom #(
      .Width(32),
      .AddrBits(AddrBits),
      .Words((32 * 2 ** AddrBits)'(Key))
  ) u_key (
      .addr_i(addr_q),
      .data_o
  );
endmodule
