// SPDX-License-Identifier: Apache-2.0
// What the parts of rs_mlkem share: codes, the map of its byte store, and the two instruction sets.
// `k` is the rank of FIPS 203: 2, 3 or 4 for the sets 512, 768 and 1024.
package rs_mlkem_pkg;
  localparam int Q = 3329;
  localparam int R = 4096;  // each product is divided by this

  localparam logic [3:0] CmdKeygen = 4'd1;
  localparam logic [3:0] CmdLoadKey = 4'd4;
  localparam logic [3:0] CmdExportKey = 4'd5;
  localparam logic [3:0] CmdZeroise = 4'd6;
  localparam logic [3:0] CmdEncaps = 4'd8;
  localparam logic [3:0] CmdDecaps = 4'd9;
  localparam logic [3:0] CmdLoadSeed = 4'd10;

  localparam logic [1:0] StatusOk = 2'd0;
  localparam logic [1:0] StatusUnknown = 2'd1;
  localparam logic [1:0] StatusNoKey = 2'd2;
  localparam logic [1:0] StatusLeftOut = 2'd3;
  localparam logic [3:0] StatusBadKey = 4'd12;

  // A command is a chain of phases. Each starts when all the work of the one before is done.
  localparam int Phases = 14;
  typedef enum logic [3:0] {
    DrawSeed, TakeSeed, Generate, GiveEk, TakeDk, GiveDk, DrawMessage, TakeEk,
    Decrypt, Encrypt, GiveCiphertext, GiveSharedKey, WipeKey, WipeScratch
  } phase_e;

  // How bits stand for coefficients. Results have one of the first four.
  typedef enum logic [2:0] {
    Plain,    // 12 bits
    Message,  // compressed to 1 bit
    Du,       // compressed to du bits
    Dv,       // compressed to dv bits
    Eta1,     // binomial noise
    Eta2,
    Uniform,  // 12 bits, dropped if q or more
    Checked   // 12 bits, reported if q or more, and never kept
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

  // The store's places, in rows of 32 bytes; a polynomial has as many rows as a coefficient has
  // bits. The lower half is the held dk. The upper half is scratch, and has the ek and hash of an
  // encapsulation exactly above the held ones.
  localparam int Scratch = 128;
  localparam int SAt = 1;
  localparam int CiphertextAt = Scratch;
  function automatic int ek_at(int k); return SAt + 12 * k; endfunction
  function automatic int rho_at(int k); return SAt + 24 * k; endfunction
  function automatic int hash_at(int k); return SAt + 24 * k + 1; endfunction
  function automatic int z_at(int k); return SAt + 24 * k + 2; endfunction
  function automatic int message_at(int k); return Scratch + SAt + 24 * k + 2; endfunction

  typedef enum logic [2:0] {FromStore, FromIn, FromRandom, FromSponge, FromZero} source_e;
  typedef enum logic [1:0] {ToNone, ToSponge, ToOperands, ToOut} sink_e;

  // An instruction of rs_mlkem_mover.
  typedef struct packed {
    source_e     source;
    sink_e       sink;
    logic        stores;    // the words also go to the store
    logic        compares;  // or are compared with it
    logic [7:0]  row;
    logic [6:0]  more_rows;
    logic        of_ek;     // an encapsulation uses the row in scratch instead
    logic        rejects;   // after a failed comparison, the row's even neighbour is used
    format_e     format;
    logic        opens;     // starts a hash
    logic        short_message;
    logic [1:0]  rate;
    logic        closes;    // ends a hash's message with `tail`
    logic [23:0] tail;      // up to two bytes, and the suffix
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
    ByTwist,  // what an inverse transform leaves to do, times R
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
    logic [1:0] format;  // of a result
  } pass_t;

  // The banks of these first slots are swapped, so a step can read one of them and one of the rest.
  localparam int SumSlots = 2;
endpackage
