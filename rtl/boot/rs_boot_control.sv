// SPDX-License-Identifier: Apache-2.0
// Tries each slot in turn, and releases the processor for the first that holds.
//
//   Begin -> Find -> Frame -> Load -> Judge     and on a refusal to Begin, or after the last to Failed
//
// The verifier wants the key and the signature first, and they lie at the image's end. So the state
// Find reads them, Frame gives the context, and Load reads the signed bytes. Flash may change in
// between, so nothing that Find has seen is trusted.
module rs_boot_control #(
    parameter int Slots = 2
) (
    input logic clk_i,
    input logic rst_i,

    output logic       begins_o,   // a slot
    output logic       rewinds_o,  // goes back to the slot's start
    output logic       loads_o,
    output logic       own_valid_o,  // the context, and the ends of it and of the message
    input  logic       own_ready_i,
    output logic [7:0] own_data_o,
    output logic       own_closes_o,

    input logic parsed_i,
    input logic malformed_i,
    input logic other_set_i,
    input logic sealed_i,
    input logic high_enough_i,
    input logic broken_i,

    input logic       verdict_valid_i,  // the verdict is never taken, so it stays on offer
    input logic       verdict_data_i,
    input logic [3:0] verdict_reason_i,

    output logic       processor_rst_o,
    output logic       slot_o,
    output logic       failed_o,
    output logic [5:0] causes_o          // an rs_boot_pkg::cause_e for each slot, the first in the low bits
);
  typedef enum logic [2:0] {Begin, Find, Frame, Load, Judge, Failed} state_e;

  state_e state_q;
  logic [4:0] sent_q;  // of the context
  logic [2:0] cause, judged;
  logic reads, accepted, closed;

  assign begins_o = rst_i || state_q == Begin;
  assign rewinds_o = begins_o || state_q == Frame || failed_o;
  assign loads_o = state_q == Load;
  assign failed_o = state_q == Failed;
  assign reads = state_q == Find || loads_o;

  assign own_closes_o = loads_o || 32'(sent_q) == rs_boot_pkg::ContextBytes;
  assign own_valid_o = state_q == Frame || loads_o && parsed_i;
  assign own_data_o = 8'(256'({rs_boot_pkg::Context, 96'b0}) >> {~sent_q, 3'b0});
  assign closed = own_valid_o && own_ready_i && own_closes_o;

  // The verifier's own registers hold the verdict, so there is no one bit here that would release it.
  assign accepted = verdict_valid_i && verdict_data_i && verdict_reason_i == rs_reason_pkg::Valid;
  assign processor_rst_o = rst_i || !(state_q == Judge && accepted && high_enough_i && !broken_i);

  always_comb
    case (verdict_reason_i)
      rs_reason_pkg::Valid: judged = high_enough_i ? rs_boot_pkg::NoCause : rs_boot_pkg::CounterTooLow;
      rs_reason_pkg::UnknownKey: judged = rs_boot_pkg::UnknownKey;
      rs_reason_pkg::RevokedKey: judged = rs_boot_pkg::RevokedKey;
      rs_reason_pkg::Alarm: judged = rs_boot_pkg::Alarm;
      rs_mldsa_pkg::SignatureLength: judged = rs_boot_pkg::Malformed;
      default: judged = rs_boot_pkg::Changed;
    endcase

  assign cause = begins_o || failed_o ? rs_boot_pkg::NoCause :
      broken_i ? rs_boot_pkg::Alarm :
      reads && malformed_i ? rs_boot_pkg::Malformed :
      reads && other_set_i ? rs_boot_pkg::UnknownKey :
      state_q == Find && parsed_i && !sealed_i ? rs_boot_pkg::NoSignature :
      state_q == Judge && verdict_valid_i ? judged : rs_boot_pkg::NoCause;

  always_ff @(posedge clk_i) begin
    if (state_q != Frame) sent_q <= '0;
    else if (own_ready_i) sent_q <= sent_q + 1'b1;

    if (rst_i) begin
      state_q <= Begin;
      {slot_o, causes_o} <= '0;
    end else if (cause != rs_boot_pkg::NoCause) begin
      causes_o <= slot_o ? {cause, causes_o[2:0]} : {3'b0, cause};
      if (slot_o || Slots == 1 || cause == rs_boot_pkg::Alarm) state_q <= Failed;
      else begin
        state_q <= Begin;
        slot_o  <= 1'b1;
      end
    end else if (state_q == Begin) state_q <= Find;
    else if (state_q == Find && parsed_i) state_q <= Frame;
    else if (closed && loads_o) state_q <= Judge;
    else if (closed) state_q <= Load;
  end
endmodule
