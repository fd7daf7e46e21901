// SPDX-License-Identifier: Apache-2.0
// Takes a command, ends it with one status, and holds the alarm.
//
// A verification ends well only if the program has also given the reason Valid. Ending with neither
// that nor an error raises the alarm, as does a broken register. Until reset, every command then ends
// with ErrFault. The program then sees no algorithm, so only a zeroise does any work.
module rs_engine_status (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [4:0] cmd_data_i,
    input  logic [4:0] cmd_algorithm_i,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [3:0] status_data_o,
    output logic [3:0] status_reason_o,

    output logic       starts_o,
    output logic [4:0] code_o,
    output logic [4:0] algorithm_o,
    input  logic       running_i,
    input  logic       notes_i,    // the first error stands
    input  logic [7:0] note_i,     // a reason, and an error
    output logic       refused_o,
    input  logic       stops_i,

    input  logic broken_i,
    output logic alarm_o
);
  logic [3:0] error_q, reason_q;
  logic judges, unfounded, command_broken, state_broken;

  assign starts_o = cmd_valid_i && cmd_ready_o;
  assign refused_o = error_q != rs_command_pkg::ErrNone;
  assign judges = code_o == 5'(rs_command_pkg::CmdVerify) || code_o == 5'(rs_command_pkg::CmdVerifyMu);
  assign unfounded =
      status_valid_o && (running_i || judges && !refused_o && reason_q != rs_reason_pkg::Valid);
  assign {status_reason_o, status_data_o} =
      alarm_o || unfounded ? {rs_reason_pkg::Alarm, rs_command_pkg::ErrFault} : {reason_q, error_q};

  always_ff @(posedge clk_i) begin
    if (rst_i || starts_o) {reason_q, error_q} <= '0;
    else if (notes_i && !refused_o) {reason_q, error_q} <= note_i;

    // A status that is on offer must not change.
    if (rst_i) alarm_o <= 1'b0;
    else if (status_valid_o ? unfounded : state_broken || running_i && command_broken || broken_i)
      alarm_o <= 1'b1;
  end

  rs_checked_register #(
      .Width(10)
  ) u_command (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(starts_o),
      .data_i  ({cmd_data_i, alarm_o ? 5'd31 : cmd_algorithm_i}),
      .data_o  ({code_o, algorithm_o}),
      .broken_o(command_broken)
  );

  rs_checked_register #(
      .Width  (2),
      .Initial(2'b10)
  ) u_state (
      .clk_i,
      .rst_i,
      .enable_i(1'b1),
      .data_i({
        cmd_ready_o ? !cmd_valid_i : status_valid_o && status_ready_i,
        stops_i || status_valid_o && !status_ready_i
      }),
      .data_o({cmd_ready_o, status_valid_o}),
      .broken_o(state_broken)
  );
endmodule
