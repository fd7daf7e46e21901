// SPDX-License-Identifier: Apache-2.0
// What rs_mldsa_script tells rs_mldsa_hash to do in a step.
package rs_mldsa_hash_pkg;
  // Places in the notes, in units of 64 bytes.
  localparam logic [2:0] SeedNote = 3'd0;
  localparam logic [2:0] CommitmentNote = 3'd1;
  localparam logic [2:0] DigestNote = 3'd2;  // tr, and later mu
  localparam logic [2:0] ContextNote = 3'd4;

  typedef struct packed {
    // Where the words come from: one of these, or none once the script has ended.
    logic packet;
    logic note;
    logic literal;    // one byte
    logic w1;
    logic digest;
    logic challenge;  // the sponge's output goes to this sampler
    logic matrix;     // or to this one

    // What becomes of them.
    logic absorbs;
    logic closes;    // the literal is the suffix, and ends the message
    logic saves;     // in the note
    logic compares;  // with the note

    // How a hash that opens with this step starts.
    logic shake128;
    logic brief;     // its message has at most 71 bytes
  } action_t;
endpackage
