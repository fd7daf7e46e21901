// SPDX-License-Identifier: Apache-2.0
// Runs the arithmetic's program. An instruction makes a beat in each cycle that has its operand, and the
// beat's result is written Latency cycles later. Nothing in between ever stalls.
//
//   program -> instruction -+-> read walk -> beats in flight -> write walk -> next instruction
module rs_mldsa_control #(
    parameter  int Set      = 65,
    parameter  int Lanes    = 1,
    parameter  bit Expanded = 1'b0,
    parameter  int SlotBits = 4,
    localparam int StepBits = 7 - $clog2(Lanes),
    localparam int AddrBits = SlotBits + StepBits
) (
    input logic clk_i,
    input logic rst_i,

    input logic load_ready_i,
    input logic matrix_ready_i,
    input logic hints_loaded_i,

    output rs_mldsa_pkg::instruction_t instruction_o,
    output logic                       running_o,      // low between instructions

    output logic                     beat_o,
    output logic [              2:0] stage_o,
    output logic [     StepBits-1:0] step_o,
    output logic                     read_swap_o,
    output logic [1:0][AddrBits-1:0] read_addr_o,

    output logic                     write_o,      // a beat comes out of the butterflies
    output logic                     write_swap_o,
    output logic [1:0][AddrBits-1:0] write_addr_o
);
  localparam int Latency = 4 + 11;  // of rs_mldsa_store's read, and of rs_butterfly_8380417

  // Stages follow with no gap, and each starts with a word from the middle of the one before.
  if (Latency >= 2 ** StepBits / 2) begin : g_too_slow
    $error("rs_mldsa_control: Latency must be under half of a stage");
  end

  logic [Latency-1:0] in_flight_q;
  logic [StepBits-1:0] unused_step;
  logic [2:0] unused_stage;
  logic has_operand, all_read, all_written, finishes;

  assign has_operand = (rs_mldsa_pkg::loads(instruction_o) || instruction_o.load_hints) && load_ready_i ||
      instruction_o.accumulate && matrix_ready_i ||
      instruction_o.forward || instruction_o.inverse || instruction_o.multiply || instruction_o.emit;
  assign beat_o = running_o && !all_read && has_operand;
  assign write_o = in_flight_q[Latency-1];
  assign finishes = running_o && (all_written || instruction_o.load_hints && hints_loaded_i);

  always_ff @(posedge clk_i) in_flight_q <= running_o ? {in_flight_q[Latency-2:0], beat_o} : '0;

  rs_mldsa_fetch #(
      .Set(Set),
      .Expanded(Expanded)
  ) u_fetch (
      .clk_i,
      .rst_i,
      .finishes_i(finishes),
      .running_o,
      .instruction_o
  );

  rs_mldsa_walk #(
      .Lanes(Lanes),
      .SlotBits(SlotBits),
      .Writes(1'b0)
  ) u_read (
      .clk_i,
      .restart_i(!running_o),
      .instruction_i(instruction_o),
      .beat_i(beat_o),
      .ended_o(all_read),
      .stage_o,
      .step_o,
      .swap_o(read_swap_o),
      .addr_o(read_addr_o)
  );

  rs_mldsa_walk #(
      .Lanes(Lanes),
      .SlotBits(SlotBits),
      .Writes(1'b1)
  ) u_write (
      .clk_i,
      .restart_i(!running_o),
      .instruction_i(instruction_o),
      .beat_i(write_o),
      .ended_o(all_written),
      .stage_o(unused_stage),
      .step_o(unused_step),
      .swap_o(write_swap_o),
      .addr_o(write_addr_o)
  );
endmodule
