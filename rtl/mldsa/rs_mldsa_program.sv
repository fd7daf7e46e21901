// SPDX-License-Identifier: Apache-2.0
// The instructions that compute w = A z - c t1 2^13, row by row. After them comes one of zeros,
// which never ends.
//
// The first row of t1 is taken first, as it arrives first. Each later row is prepared half-way
// through the products of the row before, so that A is drawn at an even pace from a short queue.
module rs_mldsa_program #(
    parameter int Set = 65
) (
    input  logic [6:0]                 number_i,
    output rs_mldsa_pkg::instruction_t instruction_o
);
  localparam int Rows = rs_mldsa_pkg::rows(Set);
  localparam int Columns = rs_mldsa_pkg::columns(Set);
  localparam int Bits = $bits(instruction_o);

  // The first fields of instruction_t.
  localparam logic [8:0] LoadT1 = 9'h100, LoadZ = 9'h080, LoadC = 9'h040, LoadHints = 9'h020;
  localparam logic [8:0] Forward = 9'h010, Inverse = 9'h008;
  localparam logic [8:0] Multiply = 9'h004, Accumulate = 9'h002, Emit = 9'h001;

  localparam int C = rs_mldsa_pkg::ChallengeSlot, Z = rs_mldsa_pkg::FirstZSlot;

  // In words, with the signature straight after the key.
  localparam int T1Start = rs_mldsa_pkg::SeedBytes / 4, T1Words = 8 * rs_mldsa_pkg::T1Bits;
  localparam int ZStart = (rs_mldsa_pkg::key_bytes(Set) + rs_mldsa_pkg::commitment_bytes(Set)) / 4;
  localparam int ZWords = 8 * rs_mldsa_pkg::z_bits(Set);

  function automatic logic [Bits-1:0] op(logic [8:0] kind, int slot, int other, int start);
    return {kind, 19'((slot << 15) + (other << 11) + start)};
  endfunction

  function automatic logic [128*Bits-1:0] listing();
    int n;
    listing = '0;
    listing[Bits*0+:Bits] = op(LoadT1, 0, 0, T1Start);
    listing[Bits*1+:Bits] = op(Forward, 0, 0, 0);
    n = 2;
    for (int j = 0; j < Columns; j++) begin
      listing[Bits*(n+0)+:Bits] = op(LoadZ, Z + j, 0, ZStart + j * ZWords);
      listing[Bits*(n+1)+:Bits] = op(Forward, Z + j, 0, 0);
      n += 2;
    end
    listing[Bits*(n+0)+:Bits] = op(LoadHints, C, 0, ZStart + Columns * ZWords);
    listing[Bits*(n+1)+:Bits] = op(LoadC, C, 0, 0);
    listing[Bits*(n+2)+:Bits] = op(Forward, C, 0, 0);
    listing[Bits*(n+3)+:Bits] = op(Multiply, 0, C, 0);
    n += 4;

    for (int i = 0; i < Rows; i++) begin
      for (int j = 0; j < Columns; j++) begin
        if (j == Columns / 2 && i + 1 < Rows) begin
          listing[Bits*(n+0)+:Bits] = op(LoadT1, (i + 1) % 2, 0, T1Start + (i + 1) * T1Words);
          listing[Bits*(n+1)+:Bits] = op(Forward, (i + 1) % 2, 0, 0);
          listing[Bits*(n+2)+:Bits] = op(Multiply, (i + 1) % 2, C, 0);
          n += 3;
        end
        listing[Bits*n+:Bits] = op(Accumulate, i % 2, Z + j, 0);
        n += 1;
      end
      listing[Bits*(n+0)+:Bits] = op(Inverse, i % 2, 0, 0);
      listing[Bits*(n+1)+:Bits] = op(Emit, i % 2, 0, 0);
      n += 2;
    end
  endfunction

  rs_rom #(
      .Width(Bits),
      .AddrBits(7),
      .Words(listing())
  ) u_listing (
      .addr_i(number_i),
      .data_o(instruction_o)
  );
endmodule
