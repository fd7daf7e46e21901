// SPDX-License-Identifier: Apache-2.0
// What the parts of rs_drbg share.
package rs_drbg_pkg;
  // The three functions of SP 800-90A, in the order in which the self-test runs them.
  typedef enum logic [1:0] {Instantiate, Reseed, Generate} function_e;

  // One run of the byte counter, or a wait. The data is a function's seed material or additional input.
  typedef enum logic [3:0] {
    Wipe,       // all of the RAM
    Idle,
    Take,       // the data
    Await,      // waits for permission to use the data
    Fill,       // K = 00 00 ..., V = 01 01 ...
    Open,       // a hash
    Key,        // absorbs K with its pad
    Value,      // absorbs V, or the inner hash
    Separator,  // absorbs 00 or 01
    Data,
    Close,
    Squeeze,    // into K, V or the inner hash
    Give,       // V
    More,       // waits to learn whether the request goes on
    Clear       // the data
  } pass_e;

  // Where an HMAC stands.
  typedef struct packed {
    logic outer;   // this is the second of its two hashes
    logic keying;  // it makes K, and else V
    logic second;  // it is in the second half of an update, whose separator is 01
  } hmac_t;
endpackage
