// SPDX-License-Identifier: Apache-2.0
// The constants of Keccak-f[1600], from their definitions in FIPS 202. Lane (x, y) is x + 5y.
package rs_keccak_pkg;
  localparam int Rounds = 24;

  // Step rho's rotation.
  function automatic int rotation(int lane);
    int at;
    rotation = 0;
    at = 1;
    for (int t = 0; t < 24; t++) begin
      if (at == lane) rotation = (t + 1) * (t + 2) / 2 % 64;
      at = at / 5 + 5 * ((2 * (at % 5) + 3 * (at / 5)) % 5);
    end
  endfunction

  // The lane that step pi moves to (x, y).
  function automatic int source(int x, int y);
    return (x + 3 * y) % 5 + 5 * (x % 5);
  endfunction

  // Bit j is bit 2^j - 1 of step iota's constant, whose other bits are zero.
  function automatic logic [6:0] round_bits(int round);
    logic [7:0] lfsr;
    lfsr = 8'h01;
    round_bits = '0;
    for (int t = 0; t < 7 * round + 7; t++) begin
      round_bits = {lfsr[0], round_bits[6:1]};
      lfsr = {lfsr[6:0], 1'b0} ^ (lfsr[7] ? 8'h71 : 8'h00);
    end
  endfunction

  // The words of an rs_rom with round_bits(round) at the address first + step * round.
  function automatic logic [32*7-1:0] round_table(int first, int step);
    round_table = '0;
    for (int round = 0; round < Rounds; round++) round_table[7*(first+step*round)+:7] = round_bits(round);
  endfunction
endpackage
