// SPDX-License-Identifier: Apache-2.0
// The parameter sets of FIPS 204, and what the parts of rs_mldsa share.
package rs_mldsa_pkg;
  localparam int Q = 8380417;  // 2^23 - 2^13 + 1
  localparam int SeedBytes = 32;
  localparam int MuBytes = 64;  // tr has as many
  localparam int T1Bits = 10;
  localparam int MostKeys = 4, KeyHashBits = 256;  // of the keys that a core may trust

  // Of several faults, the one with the lowest code is reported. rs_reason_pkg has the other codes.
  typedef enum logic [3:0] {
    Framing         = 4'd2,
    Command         = 4'd3,
    MuRefused       = 4'd4,
    KeyLength       = 4'd5,
    SignatureLength = 4'd6,
    ContextLength   = 4'd7,
    MuLength        = 4'd8,
    HintEncoding    = 4'd9,
    Norm            = 4'd10,
    Mismatch        = 4'd11
  } reason_e;

  // An instruction of rs_mldsa_arithmetic. P is the polynomial in its slot, and O the other one.
  typedef struct packed {
    logic        load_t1;     // P = a row of t1
    logic        load_z;      // P = minus a polynomial of z
    logic        load_c;      // P = the challenge
    logic        load_hints;  // they go to rs_mldsa_hints
    logic        forward;     // P = NTT(P)
    logic        inverse;
    logic        multiply;    // P = P O
    logic        accumulate;  // P = P + O times the next polynomial of A, or of an expanded key
    logic        afresh;      // with accumulate: P counts as zero
    logic        emit;        // P is a row of w, and leaves
    logic [3:0]  slot;
    logic [3:0]  other;
    logic [10:0] start;       // where a load's first word is in rs_mldsa_fields
  } instruction_t;

  function automatic logic loads(instruction_t instruction);
    logic unused;
    unused = ^instruction;
    return instruction.load_t1 || instruction.load_z || instruction.load_c;
  endfunction

  // The slot of rs_mldsa_store that a transform uses beside its own. Those before it hold rows of w.
  localparam int ScratchSlot = 2;

  function automatic int rows(int set);
    return set == 44 ? 4 : set == 65 ? 6 : 8;
  endfunction

  function automatic int columns(int set);
    return set == 44 ? 4 : set == 65 ? 5 : 7;
  endfunction

  function automatic int tau(int set);
    return set == 44 ? 39 : set == 65 ? 49 : 60;
  endfunction

  function automatic int beta(int set);
    return tau(set) * (set == 65 ? 4 : 2);
  endfunction

  function automatic int omega(int set);
    return set == 44 ? 80 : set == 65 ? 55 : 75;
  endfunction

  // gamma1 is 2^(z_bits - 1).
  function automatic int z_bits(int set);
    return set == 44 ? 18 : 20;
  endfunction

  // How many values a coefficient of w1 can have: (q - 1) / (2 gamma2).
  function automatic int high_parts(int set);
    return set == 44 ? 44 : 16;
  endfunction

  function automatic int commitment_bytes(int set);
    return set == 44 ? 32 : set == 65 ? 48 : 64;
  endfunction

  function automatic int key_bytes(int set);
    return SeedBytes + 32 * T1Bits * rows(set);
  endfunction

  // Of an expanded key: A and t1.
  function automatic int key_coefficients(int set);
    return 256 * rows(set) * (columns(set) + 1);
  endfunction

  function automatic int signature_bytes(int set);
    return commitment_bytes(set) + 32 * z_bits(set) * columns(set) + omega(set) + rows(set);
  endfunction

  function automatic int w1_bytes(int set);
    return 32 * $clog2(high_parts(set)) * rows(set);
  endfunction

  // Of the address of a 32-bit word of the key or the signature.
  function automatic int stored_bits(int set);
    return $clog2((key_bytes(set) + signature_bytes(set)) / 4 + 1);
  endfunction

  function automatic int times(int left, int right);
    return 32'(64'(left) * 64'(right) % 64'(Q));
  endfunction

  function automatic int power(int base, int exponent);
    int result, square;
    result = 1;
    square = base;
    for (int rest = exponent; rest > 0; rest = rest / 2) begin
      if (rest % 2 == 1) result = times(result, square);
      square = times(square, square);
    end
    return result;
  endfunction

  // rs_product_8380417 divides by R = 2^26, and the inverse transform multiplies by 256. Loading and
  // emitting each multiply by Scale, whose square is -R^3 / 256. That cancels all of these factors,
  // and the sign of z.
  localparam int ReductionBits = 26;
  localparam int Root = 1753;  // a 512th root of one
  localparam int Scale = times(power(2, (3 * ReductionBits - 8) / 2), power(Root, 128));

  // What a one in the challenge is loaded as. It makes up for the second Scale / R in c t1, and
  // for the 2^13 that t1 should have, of which its place in a field of z's width gives a part. An
  // expanded key needs neither, and loads it as one.
  function automatic int challenge_unit(int set);
    return times(power(2, ReductionBits + 13 - (z_bits(set) - T1Bits)), power(Scale, Q - 2));
  endfunction
endpackage
