// SPDX-License-Identifier: Apache-2.0
// Accepts a command, leads it through its phases, and reports. A refused one is reported at once.
// A phase is a routine of the program, and starts when all the work of the one before is done.
module rs_mlkem_control #(
    parameter bit ExportKey = 1'b0,

    // The program's numbers for these routines
    parameter logic [3:0] Generate = 4'd0, TakeDk = 4'd1, WipeKey = 4'd2, WipeScratch = 4'd3
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [3:0] cmd_data_i,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [3:0] status_data_o,

    output logic       begins_o,  // in the first cycle of phase_o
    output logic [3:0] phase_o,
    output logic       encaps_o,
    output logic       bad_key_o,
    input  logic [3:0] first_i,   // the routine for cmd_data_i
    input  logic [3:0] next_i,    // and the one after phase_o
    input  logic       busy_i,

    input logic out_of_range_i,
    input logic differs_i        // secret, except while a key is loaded
);
  typedef enum logic [2:0] {Idle, Begin, Run, Choose, Report} state_e;

  state_e state_q;
  logic [1:0] refusal, refusal_q;
  logic has_key_q, wrong_hash_q, out_of_range_q, makes_key;

  assign cmd_ready_o = state_q == Idle;
  assign begins_o = state_q == Begin;
  assign status_valid_o = state_q == Report;
  assign bad_key_o = wrong_hash_q || out_of_range_q;
  assign status_data_o = bad_key_o ? rs_command_pkg::ErrBadKey : 4'(refusal_q);
  assign makes_key = phase_o == Generate || phase_o == TakeDk;

  always_comb begin
    refusal = rs_command_pkg::StatusOk;
    case (cmd_data_i)
      rs_command_pkg::CmdKeygen, rs_command_pkg::CmdLoadSeed, rs_command_pkg::CmdLoadKey,
      rs_command_pkg::CmdEncaps, rs_command_pkg::CmdZeroise: ;
      rs_command_pkg::CmdDecaps: if (!has_key_q) refusal = rs_command_pkg::StatusNoKey;
      rs_command_pkg::CmdExportKey:
      if (!ExportKey) refusal = rs_command_pkg::StatusLeftOut;
      else if (!has_key_q) refusal = rs_command_pkg::StatusNoKey;
      default: refusal = rs_command_pkg::StatusUnknown;
    endcase
  end

  always_ff @(posedge clk_i)
    if (rst_i) state_q <= Idle;
    else
      case (state_q)
        Idle:
        if (cmd_valid_i && refusal == rs_command_pkg::StatusOk) state_q <= Begin;
        else if (cmd_valid_i) state_q <= Report;
        Begin: state_q <= Run;
        Run: if (!busy_i) state_q <= Choose;
        Choose:
        if (phase_o == WipeScratch) state_q <= Report;
        else state_q <= Begin;
        default: if (status_ready_i) state_q <= Idle;
      endcase

  always_ff @(posedge clk_i) begin
    if (state_q == Idle && cmd_valid_i) begin
      {phase_o, refusal_q} <= {first_i, refusal};
      encaps_o <= cmd_data_i == rs_command_pkg::CmdEncaps;
    end else if (state_q == Choose) phase_o <= next_i;

    if (state_q == Idle) {wrong_hash_q, out_of_range_q} <= '0;
    else if (state_q == Run) begin
      if (phase_o == TakeDk) wrong_hash_q <= differs_i;
      if (out_of_range_i) out_of_range_q <= 1'b1;
    end

    if (rst_i || begins_o && phase_o == WipeKey) has_key_q <= 1'b0;
    else if (begins_o && makes_key) has_key_q <= 1'b1;
  end
endmodule
