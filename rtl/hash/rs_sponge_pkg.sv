// SPDX-License-Identifier: Apache-2.0
// The rates and suffixes that make rs_sponge one of the functions of FIPS 202.
package rs_sponge_pkg;
  typedef enum logic [1:0] {
    Rate21 = 2'd0,  // SHAKE128
    Rate17 = 2'd1,  // SHAKE256 and SHA3-256
    Rate9  = 2'd2   // SHA3-512
  } rate_e;

  // The byte that follows a message: the function's own bits, and the first one of the padding.
  function automatic logic [7:0] suffix(logic shake);
    return shake ? 8'h1f : 8'h06;
  endfunction
endpackage
