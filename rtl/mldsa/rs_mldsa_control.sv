// SPDX-License-Identifier: Apache-2.0
// Runs the arithmetic's program. An instruction makes a beat in each cycle that has its operand, and the
// beat's result is written Latency cycles later. Nothing in between ever stalls.
//
//   program -> instruction -+-> read walk -> beats in flight -> write walk -> next instruction
module rs_mldsa_control #(
    parameter  int Set      = 65,
    parameter  int Lanes    = 1,
    parameter  int SlotBits = 4,
    localparam int StepBits = 7 - $clog2(Lanes),
    localparam int AddrBits = SlotBits + StepBits
) (
    input logic clk_i,
    input logic rst_i,

    input logic field_ready_i,
    input logic challenge_ready_i,
    input logic matrix_ready_i,
    input logic hints_loaded_i,

    output rs_mldsa_pkg::instruction_t instruction_o,
    output logic                       running_o,      // low between instructions

    output logic                     beat_o,
    output logic [              2:0] stage_o,
    output logic [     StepBits-1:0] step_o,
    output logic                     read_swap_o,
    output logic [1:0][AddrBits-1:0] read_addr_o,

    output logic                     result_o,     // a beat comes out of the butterflies
    output logic [              1:0] part_o,
    output logic                     write_o,
    output logic                     write_swap_o,
    output logic [1:0][AddrBits-1:0] write_addr_o
);
  localparam int Latency = 4 + 11;  // of rs_mldsa_store's read, and of rs_butterfly_8380417
  localparam int NumberBits = Set == 44 ? 6 : 7;

  // Stages follow with no gap, and each starts with a word from the middle of the one before.
  if (Latency >= 2 ** StepBits / 2) begin : g_too_slow
    $error("rs_mldsa_control: Latency must be under half of a stage");
  end

  rs_mldsa_pkg::instruction_t fetched;
  logic [NumberBits-1:0] number_q;
  logic [Latency-1:0] in_flight_q;
  logic [StepBits-1:0] unused_step;
  logic fetching_q, takes_fields, has_operand, all_read, all_written, finishes, unused_word;
  logic [1:0] unused_part;
  logic [2:0] unused_stage;

  // After the last instruction comes one of zeros, which never ends.
  rs_rom #(
      .Width($bits(fetched)),
      .AddrBits($clog2(rs_mldsa_program_pkg::PassesDepth)),
      .Words(rs_mldsa_program_pkg::passes(Set))
  ) u_program (
      .addr_i($clog2(rs_mldsa_program_pkg::PassesDepth)'(number_q)),
      .data_o(fetched)
  );

  assign takes_fields = instruction_o.load_t1 || instruction_o.load_z || instruction_o.load_hints;
  assign has_operand = takes_fields && field_ready_i ||
      instruction_o.load_c && challenge_ready_i || instruction_o.accumulate && matrix_ready_i ||
      instruction_o.forward || instruction_o.inverse || instruction_o.multiply || instruction_o.emit;
  assign beat_o = running_o && !all_read && has_operand;
  assign result_o = in_flight_q[Latency-1];
  assign finishes = running_o && (all_written || instruction_o.load_hints && hints_loaded_i);

  always_ff @(posedge clk_i) begin
    if (rst_i) number_q <= '0;
    else if (finishes) number_q <= number_q + 1'b1;

    fetching_q <= rst_i || finishes;
    running_o  <= !(rst_i || finishes || fetching_q);
    instruction_o <= fetched;  // in every cycle, so that a flipped bit does not last

    in_flight_q <= running_o ? {in_flight_q[Latency-2:0], beat_o} : '0;
  end

  rs_mldsa_walk #(
      .Lanes(Lanes),
      .SlotBits(SlotBits),
      .Writes(1'b0)
  ) u_read (
      .clk_i,
      .restart_i(!running_o),
      .instruction_i(instruction_o),
      .beat_i(beat_o),
      .word_o(unused_word),
      .ended_o(all_read),
      .stage_o,
      .step_o,
      .part_o(unused_part),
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
      .beat_i(result_o),
      .word_o(write_o),
      .ended_o(all_written),
      .stage_o(unused_stage),
      .step_o(unused_step),
      .part_o,
      .swap_o(write_swap_o),
      .addr_o(write_addr_o)
  );
endmodule
