// SPDX-License-Identifier: Apache-2.0
// Shows that a verification has run every step, just once and as the ROM has it. It counts the
// instructions that the units take modulo 128, and sums their bits modulo 2.
//
// The instruction Choose loads a starting value, which the assembler picks so that every parameter set
// ends at the same value. An instruction with the condition Intact holds that expected value in the
// byte above its status.
module rs_engine_tally (
    input logic clk_i,

    input  rs_engine_pkg::control_t instruction_i,
    input  logic                    issues_i,
    input  logic                    obeys_i,
    output logic                    agrees_o
);
  (* keep *) logic [7:0] redundant_q;  // the sum, and then the count

  always_ff @(posedge clk_i)
    if (obeys_i && instruction_i.order == rs_engine_pkg::Choose) redundant_q <= instruction_i.number[7:0];
    else if (issues_i) redundant_q <= {redundant_q[7] ^ (^instruction_i), redundant_q[6:0] + 1'b1};

  assign agrees_o = redundant_q == instruction_i.number[15:8];
endmodule
