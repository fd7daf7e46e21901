// SPDX-License-Identifier: Apache-2.0
// Where a core stands with the self-tests that its driver runs.
//
//   untested -- ZEROISE with `test` --> testing -- ZEROISE with `passed` --> tested
//   any ------- ZEROISE with `failed`, or the core's own verdict ----------> failed, until reset
//
// Only a zeroise enters or leaves the test mode, so no key is carried into it or out of it. In that
// mode all randomness is zeros, so a command without the bit `test` is refused.
module rs_bus_self_test (
    input logic clk_i,
    input logic rst_i,

    input logic command_i,      // a write to COMMAND is taken
    input logic zeroises_i,     // these four are its fields
    input logic test_i,
    input logic passed_i,
    input logic failed_i,
    input logic core_failed_i,

    output logic untested_o,
    output logic testing_o,
    output logic failed_o,
    output logic refuses_o    // the last command
);
  logic is_test_q, turns;

  assign turns = command_i && zeroises_i;
  assign refuses_o = failed_o || is_test_q != testing_o;

  always_ff @(posedge clk_i) begin
    if (command_i) is_test_q <= test_i;

    if (rst_i) {untested_o, testing_o} <= 2'b10;
    else if (turns) {untested_o, testing_o} <= {test_i || untested_o && !(testing_o && passed_i), test_i};

    failed_o <= !rst_i && (failed_o || core_failed_i || turns && failed_i);
  end
endmodule
