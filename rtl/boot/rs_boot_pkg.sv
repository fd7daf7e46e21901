// SPDX-License-Identifier: Apache-2.0
// MCUboot's image format, the TLV that `ringsmith image sign` adds, and why a slot is refused.
package rs_boot_pkg;
  localparam logic [31:0] Magic = 32'h96f3b83d;
  localparam logic [15:0] ProtectedArea = 16'h6908, UnprotectedArea = 16'h6907;
  localparam logic [15:0] CounterType = 16'h0050, SealType = 16'h52d5;
  localparam logic [7:0] SealVersion = 8'd1;
  localparam logic [31:0] NotBootable = 32'h10;  // among the header's flags

  localparam int ContextBytes = 20;
  localparam logic [8*ContextBytes-1:0] Context = "ringsmith-mcuboot-v1";

  // The parts of an image. Lead, Key and Signature make up the value of our TLV.
  typedef enum logic [3:0] {
    Header,
    Body,
    AreaHead,
    EntryHead,
    Value,
    Counter,
    Lead,
    Key,
    Signature,
    Ended
  } part_e;

  typedef enum logic [2:0] {
    NoCause,
    Malformed,
    NoSignature,
    UnknownKey,
    RevokedKey,
    Changed,
    CounterTooLow,
    Alarm
  } cause_e;
endpackage
