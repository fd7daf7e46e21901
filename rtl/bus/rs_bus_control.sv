// SPDX-License-Identifier: Apache-2.0
// The life of a command:
//
//   Idle -> Check -> Run -> Drain -----------------> Idle
//                             '-> Reset -> Wipe -----^
//
// Drain lets the bursts in flight end, as a bus cannot be left in mid-burst. Zeroise takes the lower
// path, which resets the core. So does a job that has lost data, since the core would otherwise wait
// for it for ever.
module rs_bus_control #(
    parameter bit CoreWipes  = 1'b1,  // the core has a zeroise command
    parameter int WipeCycles = 1024   // the time to wipe the buffers; a power of two
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        command_i,    // while busy, this can only be zeroise
    input  logic [11:0] request_i,    // the next four inputs
    output logic        open_o,
    output logic [ 4:0] algorithm_o,
    output logic        dma_o,
    output logic [ 4:0] code_o,
    input  logic        judges_i,     // the command is a verification
    input  logic [ 3:0] refusal_i,

    input logic [3:0] fault_i,     // an error code, for one cycle
    input logic       dma_idle_i,
    input logic       delivered_i, // no result is left for the DMA to write

    output logic checking_o,
    output logic starts_o,
    output logic running_o,
    output logic moving_o,    // new bursts may begin
    output logic wiping_o,
    output logic flush_o,     // empties the buffers

    output logic       core_rst_o,
    output logic       cmd_valid_o,
    input  logic       cmd_ready_i,
    input  logic       status_valid_i,
    input  logic [3:0] status_i,
    input  logic [3:0] reason_i,

    output logic       busy_o,
    output logic       finishes_o,
    output logic       accepted_o,
    output logic [3:0] error_o,
    output logic [3:0] reason_o
);
  typedef enum logic [2:0] {
    Idle,
    Check,
    Run,
    Drain,
    Reset,
    Wipe
  } state_e;

  state_e state_q;
  logic abandoned_q, core_wiped_q, abandons, zeroises, drained, wiped;
  logic [$clog2(WipeCycles):0] swept_q;

  assign busy_o = state_q != Idle;
  assign checking_o = state_q == Check;
  assign running_o = state_q == Run;
  assign wiping_o = state_q == Wipe;
  assign moving_o = (running_o || state_q == Drain) && !abandoned_q &&
      error_o == rs_command_pkg::ErrNone;

  assign zeroises = checking_o && code_o == 5'(rs_command_pkg::CmdZeroise);
  assign abandons = (checking_o || running_o || state_q == Drain) &&
      (command_i || fault_i != rs_command_pkg::ErrNone);
  assign drained = state_q == Drain && dma_idle_i && (!(dma_o && moving_o) || delivered_i) &&
      !abandons;
  assign wiped = wiping_o && swept_q[$clog2(WipeCycles)] && (core_wiped_q || !CoreWipes);

  assign starts_o = checking_o && !zeroises && !abandons && refusal_i == rs_command_pkg::ErrNone;
  assign flush_o = rst_i || core_rst_o || checking_o || wiped;
  assign finishes_o = drained && !abandoned_q || wiped;

  always_ff @(posedge clk_i) begin
    core_rst_o <= rst_i || drained && abandoned_q;

    if (!wiping_o) {swept_q, core_wiped_q} <= '0;
    else begin
      if (!swept_q[$clog2(WipeCycles)]) swept_q <= swept_q + 1'b1;
      if (status_valid_i) core_wiped_q <= 1'b1;
    end

    if (rst_i) cmd_valid_o <= 1'b0;
    else if (starts_o || CoreWipes && state_q == Reset) cmd_valid_o <= 1'b1;
    else if (cmd_ready_i || state_q == Drain) cmd_valid_o <= 1'b0;

    if (rst_i) begin
      state_q <= Idle;
      {open_o, algorithm_o, dma_o, code_o, abandoned_q, accepted_o, error_o, reason_o} <= '0;
    end else if (abandons || zeroises) begin
      state_q <= Drain;
      {abandoned_q, accepted_o} <= 2'b10;
      if (!abandoned_q && !zeroises)
        error_o <= command_i ? rs_command_pkg::ErrInterrupted : fault_i;
    end else if (state_q == Idle && command_i) begin
      state_q <= Check;
      {open_o, algorithm_o, dma_o, code_o} <= request_i;
      {abandoned_q, accepted_o, error_o, reason_o} <= '0;
    end else if (checking_o) begin
      error_o <= refusal_i;
      if (starts_o) state_q <= Run;
      else state_q <= Drain;
    end else if (running_o && status_valid_i) begin
      state_q <= Drain;
      {error_o, reason_o} <= {status_i, reason_i};
      accepted_o <= judges_i && status_i == rs_command_pkg::ErrNone;
    end else if (drained && abandoned_q) begin
      state_q <= Reset;
      code_o  <= 5'(rs_command_pkg::CmdZeroise);
    end else if (state_q == Reset) state_q <= Wipe;
    else if (finishes_o) state_q <= Idle;
  end
endmodule
