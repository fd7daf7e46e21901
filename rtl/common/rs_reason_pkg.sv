// SPDX-License-Identifier: Apache-2.0
// The reasons for a verdict that the verifiers share. `make tables` writes this file from registers.rdl.
package rs_reason_pkg;
  // verilator lint_off UNUSEDPARAM
  localparam logic [3:0] Pending = 4'd0;
  localparam logic [3:0] Valid = 4'd1;
  localparam logic [3:0] UnknownKey = 4'd12;
  localparam logic [3:0] RevokedKey = 4'd13;
  localparam logic [3:0] Alarm = 4'd15;
  // verilator lint_on UNUSEDPARAM
endpackage
