// SPDX-License-Identifier: Apache-2.0
// The serial link's frames. docs/guides/boards.md describes them.
package rs_link_pkg;
  localparam logic [7:0] Opening = 8'h80;
  localparam logic [7:0] Closing = 8'hc0;
  localparam int FrameBits = 9;  // a request has 2**FrameBits words at most
  localparam int IdentityWords = 64;

  typedef struct packed {
    logic [9:0] tag;      // the host's own
    logic [9:0] count;    // of accesses, all to the one register
    logic       refused;  // in the echo: one of them was
    logic       write;
    logic [9:0] word;     // the register's offset / 4; from 512 on, the identity
  } operation_t;
endpackage
