// SPDX-License-Identifier: Apache-2.0
// Walks through the two words that each step of an instruction reads, or writes.
// The transforms are NTT and its inverse (FIPS 204, algorithms 41 and 42).
//
// A transform has the same pattern in all eight stages, and goes back and forth between its slot
// and the scratch slot. With H words in half a polynomial, step a has the words
//
//   forward    a and a + H  ->  2a and 2a + 1
//   inverse    2a and 2a + 1  ->  a and a + H
//   the rest   a, and a of the other slot  ->  a
//
// A word's bank is its top address bit, plus its lowest, plus one in a row of w. So the two words
// of a step are never in one bank.
module rs_mldsa_walk #(
    parameter  int Lanes    = 1,
    parameter  int SlotBits = 3,
    parameter  bit Writes   = 1'b0,
    localparam int StepBits = 7 - $clog2(Lanes),
    localparam int AddrBits = SlotBits + StepBits
) (
    input logic clk_i,
    input logic restart_i,

    input rs_mldsa_pkg::instruction_t instruction_i,
    input logic                       beat_i,

    output logic                ended_o,  // after the last step
    output logic [         2:0] stage_o,
    output logic [StepBits-1:0] step_o,

    output logic                     swap_o,  // the first word is in bank 1
    output logic [1:0][AddrBits-1:0] addr_o   // a cycle later
);
  logic transform, adjacent, last_step, in_scratch, top, lowest, unused;
  logic [SlotBits-1:0] slot;

  assign unused = ^instruction_i;
  assign transform = instruction_i.forward || instruction_i.inverse;
  assign adjacent = Writes ? instruction_i.forward : instruction_i.inverse;
  assign last_step = &step_o && (transform ? &stage_o : stage_o[0]);

  always_ff @(posedge clk_i)
    if (restart_i) {ended_o, stage_o, step_o} <= '0;
    else if (beat_i) {ended_o, stage_o, step_o} <= {last_step, {stage_o, step_o} + 1'b1};

  // Outside a transform, the stage's lowest bit is the top bit of the word's number.
  assign top = adjacent ? step_o[StepBits-1] : !transform && stage_o[0];
  assign lowest = !adjacent && step_o[0];
  assign swap_o = top ^ lowest ^ (instruction_i.slot[3:1] == '0);
  assign in_scratch = transform && stage_o[0] != Writes;
  assign slot = in_scratch ? SlotBits'(rs_mldsa_pkg::ScratchSlot) : SlotBits'(instruction_i.slot);

  for (genvar bank = 0; bank < 2; bank++) begin : g_bank
    logic second;
    logic [AddrBits-1:0] addr_q;

    assign second = swap_o != 1'(bank);
    assign addr_o[bank] = addr_q;

    always_ff @(posedge clk_i)
      addr_q <= {
        second && !transform && !Writes ? SlotBits'(instruction_i.other) : slot,
        adjacent ? step_o : {transform ? second : top, step_o[StepBits-1:1]}
      };
  end
endmodule
