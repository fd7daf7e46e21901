// SPDX-License-Identifier: Apache-2.0
// What the parts of rs_mlkem share: the formats of coefficients, and the two instruction sets.
// `k` is the rank of FIPS 203: 2, 3 or 4 for the sets 512, 768 and 1024.
package rs_mlkem_pkg;
  localparam int Q = 3329;
  localparam int R = 4096;  // each product is divided by this

  // How bits stand for coefficients. Results have one of the first four, or in a masked core the last.
  typedef enum logic [2:0] {
    Plain,    // 12 bits; in a masked core, of each share
    Message,  // compressed to 1 bit
    Du,       // compressed to du bits
    Dv,       // compressed to dv bits
    Eta1,     // binomial noise
    Eta2,
    Uniform,  // 12 bits, dropped if q or more
    Bare      // 12 bits, never masked. Unless `shared`, an operand is only checked against q
  } format_e;

  function automatic int bits(int k, logic [2:0] format);
    case (format)
      Message: return 1;
      Du: return k == 4 ? 11 : 10;
      Dv: return k == 4 ? 5 : 4;
      Eta1: return k == 2 ? 6 : 4;
      Eta2: return 4;
      default: return 12;
    endcase
  endfunction

  function automatic logic [63:0] sizes(int k);
    for (int format = 0; format < 8; format++) sizes[8*format+:8] = 8'(bits(k, 3'(format)));
  endfunction

  typedef enum logic [2:0] {FromStore, FromIn, FromRandom, FromSponge, FromZero} source_e;
  typedef enum logic [1:0] {ToNone, ToSponge, ToOperands, ToOut} sink_e;

  // An instruction of rs_mlkem_mover. In a masked core, rs_mlkem_chooser takes those that compare or reject.
  typedef struct packed {
    source_e     source;
    sink_e       sink;
    logic        stores;    // the words also go to the store
    logic        compares;  // or are compared with it
    logic [7:0]  row;       // of 32 bytes in the store, whose upper half is scratch
    logic [6:0]  more_rows;
    logic        of_ek;     // an encapsulation uses the row in scratch instead
    logic        rejects;   // after a failed comparison, the row's even neighbour is used
    format_e     format;
    logic        shared;    // in a masked core, the operand is the sum of its shares, not each of them
    logic        opens;     // starts a hash
    logic        short_message;
    logic [1:0]  hash;      // one of the first four of rs_sponge_pkg::function_e
    logic        closes;    // ends a hash's message with `tail`
    logic [1:0]  tail_keep; // a bit for each of its bytes that counts
    logic [15:0] tail;
  } move_t;

  typedef enum logic [1:0] {Each, Forward, Inverse} walk_e;
  typedef enum logic [1:0] {AddZero, AddSlot, AddOperand} addend_e;
  typedef enum logic [1:0] {IntoU, IntoV, IntoResult} target_e;
  typedef enum logic [2:0] {
    ByTwiddle,
    ByZero,
    ByEven,   // the operand's even coefficient, for both of a pair
    ByOdd,
    ByX,      // the pair v0 + v1 X times X, which is zeta v1 + v0 X
    ByTwist,  // the constants that finish an inverse transform, times R
    ByOne,
    ByRInverse
  } factor_e;

  // An instruction of rs_mlkem_arithmetic: target = addend + or - slot v times factor.
  typedef struct packed {
    walk_e      walk;
    logic [3:0] u;
    logic [3:0] v;
    addend_e    addend;  // the slot is u
    factor_e    factor;
    logic       subtracts;
    target_e    target;
    logic [2:0] format;  // of a result
  } pass_t;

  // The banks of these first slots are swapped, so a step can read one of them and one of the rest.
  localparam int SumSlots = 2;
endpackage
