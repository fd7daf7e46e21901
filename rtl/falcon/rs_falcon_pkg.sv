// SPDX-License-Identifier: Apache-2.0
// The constants of round-3 Falcon, and the reasons for a verdict.
package rs_falcon_pkg;
  localparam int Q = 12289;
  localparam int NonceBytes = 40;
  localparam int SquareSteps = 5;  // rs_falcon_square's latency

  // Of several faults, the one with the lowest code is reported. rs_reason_pkg has the other codes.
  typedef enum logic [3:0] {
    Framing           = 4'd2,
    KeyHeader         = 4'd3,
    KeyLength         = 4'd4,
    KeyCoefficient    = 4'd5,
    SignatureHeader   = 4'd6,
    SignatureEncoding = 4'd7,
    SignatureLength   = 4'd8,
    Norm              = 4'd9
  } reason_e;

  function automatic int norm_bound(int n);
    return n == 512 ? 34034726 : 70265242;
  endfunction

  function automatic int padded_signature_bytes(int n);
    return n == 512 ? 666 : 1280;
  endfunction
endpackage
