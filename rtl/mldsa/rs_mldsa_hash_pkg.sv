// SPDX-License-Identifier: Apache-2.0
// The instructions of rs_mldsa_hash.
package rs_mldsa_hash_pkg;
  // When a step that moves words is over: after so many, or with its packet or its one literal.
  typedef enum logic [2:0] {Itself, SeedBytes, CommitmentBytes, MuBytes, W1Bytes, ContextBytes} length_e;
  typedef enum logic [1:0] {Zero, Column, Row, ContextLength} byte_e;

  typedef struct packed {
    // Where the words come from: one of these, or none once the program has ended.
    logic packet;
    logic note;
    logic literal;    // one byte, or none if it closes
    logic fixed_tr;   // of an expanded key
    logic w1;
    logic digest;
    logic challenge;  // the sponge's output goes to this sampler
    logic matrix;     // or to this one

    // What becomes of them.
    logic absorbs;
    logic closes;    // the message
    logic saves;     // in the note
    logic compares;  // with the note
    logic are_tr;    // they are the key's hash

    // How a hash that opens with this step starts.
    logic shake128;
    logic brief;     // its message has at most 71 bytes

    logic [2:0] place;  // of the note, in units of 64 bytes
    length_e    length;
    byte_e      value;  // of a literal
  } action_t;
endpackage
