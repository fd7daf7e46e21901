// SPDX-License-Identifier: Apache-2.0
// A verifier's verdict, in six bits of which one pattern accepts, and its alarm.
//
// It accepts only if two signals from different registers agree: reason_i names no reason to refuse,
// and clean_i says that every check ran and passed. The alarm rises if they disagree, or if a register
// is broken.
module rs_verdict (
    input logic clk_i,
    input logic rst_i,

    input logic       clears_i,
    input logic       decides_i,
    input logic [3:0] reason_i,   // these two count with decides_i
    input logic       clean_i,
    input logic       broken_i,

    output logic       accepts_o,
    output logic [3:0] reason_o,
    output logic       alarm_o     // until reset, and each later verdict has it as its reason
);
  (* keep *) logic accepted_q, redundant_q;
  logic valid, alarms;

  assign valid = reason_i == rs_reason_pkg::Valid;
  assign alarms = alarm_o || decides_i && valid && !clean_i;
  assign accepts_o = accepted_q && !redundant_q && reason_o == rs_reason_pkg::Valid;

  always_ff @(posedge clk_i) begin
    alarm_o <= !rst_i && (alarms || broken_i);

    if (rst_i || clears_i) {accepted_q, redundant_q, reason_o} <= {2'b01, rs_reason_pkg::Pending};
    else if (decides_i) begin
      {accepted_q, redundant_q} <= valid && !alarms ? 2'b10 : 2'b01;
      reason_o <= alarms ? rs_reason_pkg::Alarm : reason_i;
    end
  end
endmodule
