// SPDX-License-Identifier: Apache-2.0
// Types shared by the multipliers for q = 256.
package rs_mac_pkg;
  // Two neighbouring coefficients of d and their sum: all that two bits of g can pick.
  typedef struct packed {
    logic [7:0] both;
    logic [7:0] odd;
    logic [7:0] even;
  } pair_t;
endpackage
