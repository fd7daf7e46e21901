// SPDX-License-Identifier: Apache-2.0
// The instructions of rs_engine. Each has 36 bits, and fields that the sequencer works on lie at the
// same places in all of them.
package rs_engine_pkg;
  // verilator lint_off UNUSEDPARAM
  localparam int KemQ = 3329, DsaQ = 8380417;

  // A pass that loads an operand multiplies it by this, which is 4096 modulo KemQ.
  localparam int LoadFactor = 767;

  // Values of a move's `rows` that stand for other lengths.
  localparam logic [7:0] Bytes48 = 8'd248, Bytes61 = 8'd249, Bytes83 = 8'd250, Bytes84 = 8'd251;
  localparam logic [7:0] ContextBytes = 8'd252, AskedBytes = 8'd253, AnyBytes = 8'd254;

  localparam logic [2:0] GoesOn = 3'd7;  // in place of a hash function: no new hash starts
  // verilator lint_on UNUSEDPARAM

  // The parameter set, which the program chooses. Levels count from the smallest set.
  typedef struct packed {
    logic       kem;
    logic [1:0] level;
  } set_t;

  typedef enum logic [2:0] {
    FromStore,
    FromIn,      // a piece of a packet
    FromInLast,  // its last piece
    FromRandom,
    FromSponge,
    FromSeed,
    FromZero
  } source_e;

  // Words from the store that go nowhere are compared with those in the rows `row ^ mask`.
  typedef enum logic [1:0] {ToNone, ToSponge, ToOperand, ToOut} sink_e;

  // The bytes that are absorbed after a move's words. i is the loop's counter.
  typedef enum logic [2:0] {
    NoTail,
    IThenLiteral,
    LiteralThenI,
    NonceByte,     // using the nonce advances it
    NonceWord,
    ContextHeader  // 0, and the context's length
  } tail_e;

  // What is added to the number of an operand. The matrix has a column for each i, if it is kept.
  typedef enum logic [1:0] {Fixed, PlusI, PlusColumn} index_e;

  // How bits stand for coefficients. An encoding has one of the first four of ML-KEM's.
  typedef enum logic [2:0] {Plain, Message, Du, Dv, Eta1, Eta2, KemUniform} kem_format_e;
  typedef enum logic [2:0] {
    Mask,        // z or y
    T0,
    T1,
    Small,       // s1 or s2
    Bounded,     // RejBoundedPoly
    DsaUniform,  // RejNTTPoly
    Challenge,   // SampleInBall
    Bytes
  } dsa_format_e;

  // ML-DSA's encodings and checks. The first four are as above, and Mask checks the norm of z.
  typedef enum logic [2:0] {High = 3'd4, LowNorm, Ct0Norm, Raw} dsa_encoding_e;

  typedef struct packed {
    logic [2:0] hash;     // rs_sponge_pkg::function_e, or GoesOn
    tail_e      tail;     // a hash that opens, has a tail and closes at once must be short
    logic       closes;
    logic [2:0] literal;
  } absorb_t;

  typedef struct packed {
    logic [2:0] format;
    index_e     index;
    logic [4:0] operand;
  } polynomial_t;

  typedef union packed {
    absorb_t     absorb;
    polynomial_t polynomial;
    logic [9:0]  mask;        // for ToOut, it applies after a comparison has failed
  } argument_t;

  // `waits` has a bit for each of the other two units, in the order mover, arithmetic, packer.
  typedef struct packed {
    logic       moves;
    logic [1:0] waits;
    source_e    source;
    sink_e      sink;
    logic [8:0] row;      // of 32 bytes. Words from elsewhere are stored there, unless it is 0
    logic       indexed;  // the row is i times `rows` further on; for a tail with i, it has i + 1
    logic [7:0] rows;
    argument_t  argument;
  } move_t;

  typedef enum logic [1:0] {Control, Pass, Pack} unit_e;

  // A pass that is no transform gives addend + or - the product.
  typedef enum logic [3:0] {
    Forward,  // u = NTT(v)
    Inverse,  // u = NTT^-1(v), but for its twist
    Load,     // LoadFactor times the operand
    Product,  // v times the operand
    ByEven,   // v times the even coefficient of each of the operand's pairs
    ByOdd,
    Twist,    // v times the constants that finish an inverse transform
    TwistZ,   // the same for z, which lacks the factor that a product with A brings
    TimesX,   // the pair v0 + v1 X times X, from a v that is read crosswise
    Scale,    // v times a constant
    Fill      // LoadFactor times a constant
  } operation_e;

  typedef enum logic [1:0] {AddZero, AddU, AddUAfterFirst} addend_e;  // the last: unless i is 0

  typedef struct packed {
    logic       moves;
    logic [1:0] waits;
    unit_e      unit;
    operation_e operation;
    logic [3:0] u;
    logic       u_plus_i;
    logic [3:0] v;
    logic       v_plus_i;
    logic       polarity;  // of u: see rs_engine_slots
    addend_e    addend;
    logic       subtracts;
    logic       to_u;
    logic       to_operand;
    logic       spare;
    logic [2:0] constant;
    index_e     index;
    logic [4:0] operand;
  } pass_t;

  typedef enum logic [2:0] {
    NoHints,
    Restart,
    TakeHints,   // the operand is their encoding
    UseHints,
    KeepParity,  // of the high parts, for the next
    MakeHints,
    PadHints,    // writes zeros after the last, and reports any other byte that was there
    GiveHints
  } hints_e;

  typedef struct packed {
    logic        moves;
    logic [1:0]  waits;
    unit_e       unit;
    hints_e      hints;
    logic [8:0]  row;      // 0 for a check alone
    logic        indexed;
    logic [7:0]  rows;
    polynomial_t polynomial;
  } pack_t;

  typedef enum logic [3:0] {
    Jump,      // to `number`, if the condition is as wanted
    Call,      // one level deep
    Return,
    Repeat,    // to `number` with the next i, unless i is `value`. Then i becomes 0
    SetNonce,
    Note,      // makes `number` the status, if the condition is as wanted and there is no error yet
    Choose,    // `value` is {foreign, set_t}. It clears the findings. These last four wait for all units
    Forget,    // the key of this set's family
    Hold,      // marks the key as held, for this set; `value` is 1 if it must never leave
    Stop
  } order_e;

  typedef enum logic [3:0] {
    Always,
    AlgorithmIs,  // `value`, as are the next two
    CodeIs,
    Built,        // a bit of rs_engine's options
    HasKey,
    IsSealed,
    HasSeed,
    KeepsMatrix,
    Refused,      // the status is an error
    BadLength,    // asking for this finding, or for the next, clears it
    Failed,       // a norm is too large, or the hints are too many
    BadHints,
    OutOfRange,
    Differs,
    Intact        // the command has found nothing, and rs_engine_tally agrees with this instruction
  } condition_e;

  typedef enum logic [2:0] {WithKem, WithExport, WithCheck, WithGenerator, With65, With87} option_e;

  // Here `waits` is for the mover and the packer.
  typedef struct packed {
    logic        moves;
    logic [1:0]  waits;
    unit_e       unit;
    order_e      order;
    condition_e  condition;
    logic        wanted;
    logic [5:0]  value;
    logic [15:0] number;
  } control_t;

  // The bits of a coefficient. For ML-DSA, `packs` picks the encodings in place of the formats.
  function automatic int bits(logic packs, logic kem, logic [1:0] level, logic [2:0] format);
    if (kem)
      case (format)
        Message: return 1;
        Du: return level == 2'd2 ? 11 : 10;
        Dv: return level == 2'd2 ? 5 : 4;
        Eta1: return level == 2'd0 ? 6 : 4;
        Eta2: return 4;
        default: return 12;
      endcase
    case (format)
      Mask: return level == 2'd0 ? 18 : 20;
      T0: return 13;
      T1: return 10;
      Small: return level == 2'd1 ? 4 : 3;
      Bounded: return packs && level == 2'd0 ? 6 : 4;
      DsaUniform: return packs ? 8 : 24;
      default: return 8;
    endcase
  endfunction

  // By {set_t, format}, a byte each.
  function automatic logic [64*8-1:0] sizes(logic packs);
    for (int i = 0; i < 64; i++) sizes[8*i+:8] = 8'(bits(packs, 1'(i / 32), 2'(i / 8), 3'(i)));
  endfunction
endpackage
