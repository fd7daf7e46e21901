// SPDX-License-Identifier: Apache-2.0
// The CRC-32 of Ethernet and zlib, a bit a cycle. The checksum is the complement of state_o.
module rs_crc32 (
    input  logic        clk_i,
    input  logic        clear_i,
    input  logic        step_i,
    input  logic        bit_i,
    output logic [31:0] state_o
);
  localparam logic [31:0] Polynomial = 32'hedb88320;

  always_ff @(posedge clk_i)
    if (clear_i) state_o <= '1;
    else if (step_i) state_o <= state_o >> 1 ^ Polynomial & {32{state_o[0] ^ bit_i}};
endmodule
