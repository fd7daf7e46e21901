// SPDX-License-Identifier: Apache-2.0
// Takes a job's command, and ends the job with one verdict.
//
// A fault in the command or the packets, or the alarm, holds the hash and the arithmetic in reset,
// while the packets are consumed. Faults within the signature never cut the work short.
module rs_mldsa_verdict #(
    parameter bit RefusesMu = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [3:0] cmd_data_i,

    output logic ends_o,         // the verdict is taken, or a reset
    output logic starts_o,       // a job that has packets begins
    output logic external_mu_o,
    output logic flush_o,        // between jobs, and after a fault

    input logic                                                  packets_ended_i,
    input logic                                                  bad_framing_i,
    input logic [rs_mldsa_pkg::MuLength:rs_mldsa_pkg::KeyLength] bad_length_i,

    input logic checked_i,  // the six below are final
    input logic bad_hints_i,
    input logic too_large_i,
    input logic mismatch_i,
    input logic unknown_key_i,
    input logic revoked_key_i,
    input logic clean_i,    // no fault was seen: see rs_verdict
    input logic broken_i,   // arbitrary during flush_o

    output logic       verdict_valid_o,
    input  logic       verdict_ready_i,
    output logic       verdict_data_o,
    output logic [3:0] verdict_reason_o
);
  logic [rs_reason_pkg::RevokedKey:rs_mldsa_pkg::Framing] faults;
  logic [3:0] reason;
  logic gives_mu, known, unknown_q, mu_refused, faulted, decides, alarm, command_broken, state_broken;

  assign gives_mu = cmd_data_i == rs_command_pkg::CmdVerifyMu;
  assign known = cmd_data_i == rs_command_pkg::CmdVerify || gives_mu;
  assign starts_o = cmd_valid_i && cmd_ready_o && known;
  assign ends_o = rst_i || verdict_valid_o && verdict_ready_i;

  assign mu_refused = RefusesMu && external_mu_o;
  assign faults = {
    {revoked_key_i, unknown_key_i, mismatch_i, too_large_i, bad_hints_i},
    {bad_length_i, mu_refused, unknown_q, bad_framing_i}
  };
  assign faulted = faults[rs_mldsa_pkg::MuLength:rs_mldsa_pkg::Framing] != '0 || alarm;
  assign decides = !cmd_ready_o && !verdict_valid_o && packets_ended_i && (faulted || checked_i);

  always_comb begin
    reason = rs_reason_pkg::Valid;
    for (int code = $left(faults); code >= $right(faults); code--)
      if (faults[code]) reason = 4'(code);
  end

  rs_checked_register #(
      .Width(2)
  ) u_command (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(cmd_ready_o),
      .data_i  ({!known, gives_mu}),
      .data_o  ({unknown_q, external_mu_o}),
      .broken_o(command_broken)
  );

  rs_checked_register #(
      .Width  (3),
      .Initial(3'b110)
  ) u_state (
      .clk_i,
      .rst_i(ends_o),
      .enable_i(1'b1),
      .data_i({cmd_ready_o && !cmd_valid_i, cmd_ready_o || faulted, decides || verdict_valid_o}),
      .data_o({cmd_ready_o, flush_o, verdict_valid_o}),
      .broken_o(state_broken)
  );

  rs_verdict u_verdict (
      .clk_i,
      .rst_i,
      .clears_i (cmd_valid_i && cmd_ready_o),
      .decides_i(decides),
      .reason_i (reason),
      .clean_i,
      .broken_i (state_broken || !flush_o && (command_broken || broken_i)),
      .accepts_o(verdict_data_o),
      .reason_o (verdict_reason_o),
      .alarm_o  (alarm)
  );
endmodule
