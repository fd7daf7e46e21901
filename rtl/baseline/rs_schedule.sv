// SPDX-License-Identifier: Apache-2.0
// The controller of the papers' multipliers. g and d load side by side. Then one counter runs from
// -Lead to Steps-1: a lead-in while it is negative, and the main phase after that.
module rs_schedule #(
    parameter  int GBeats   = 4,             // these three are powers of two
    parameter  int DBeats   = 32,
    parameter  int Steps    = 256,
    parameter  int Lead     = 1,             // 1 to Steps
    localparam int StepBits = $clog2(Steps)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic g_valid_i,
    output logic g_ready_o,
    output logic g_take_o,
    input  logic d_valid_i,
    output logic d_ready_o,
    output logic d_take_o,

    input  logic                hold_i,     // something besides the operands is not ready yet
    input  logic                enable_i,
    output logic                lead_o,
    output logic                main_o,
    output logic [StepBits-1:0] step_o,
    output logic                restart_o   // the job's last step, or a reset
);
  logic g_filled, d_filled, wraps;

  assign wraps = enable_i && &step_o;
  assign restart_o = rst_i || main_o && wraps;

  always_ff @(posedge clk_i)
    if (restart_o) begin
      lead_o <= 1'b0;
      main_o <= 1'b0;
      step_o <= StepBits'(-Lead);
    end else if (!lead_o && !main_o) begin
      lead_o <= g_filled && d_filled && !hold_i;
    end else begin
      if (enable_i) step_o <= step_o + 1'b1;
      if (wraps) {lead_o, main_o} <= 2'b01;
    end

  rs_beat_counter #(
      .Beats(GBeats)
  ) u_g (
      .clk_i,
      .restart_i(restart_o),
      .valid_i(g_valid_i),
      .ready_o(g_ready_o),
      .take_o(g_take_o),
      .filled_o(g_filled)
  );

  rs_beat_counter #(
      .Beats(DBeats)
  ) u_d (
      .clk_i,
      .restart_i(restart_o),
      .valid_i(d_valid_i),
      .ready_o(d_ready_o),
      .take_o(d_take_o),
      .filled_o(d_filled)
  );
endmodule
