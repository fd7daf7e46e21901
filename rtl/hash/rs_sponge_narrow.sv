// SPDX-License-Identifier: Apache-2.0
// Lets rs_sponge absorb at a rate other than the three at which its lanes can form a ring. The next
// longer ring turns instead, and its lanes beyond the rate get zeros.
module rs_sponge_narrow #(
    parameter int Slices = 16
) (
    input logic clk_i,

    input logic       start_i,
    input logic       narrows_i,  // with start_i; otherwise the outputs stay low
    input logic [4:0] rate_i,     // with start_i, in lanes

    input logic steps_i,
    input logic block_ends_i,  // the ring's
    input logic ended_i,       // as rs_sponge_padding has it

    output logic active_o,
    output logic beyond_o,  // the next step is past the rate
    output logic closes_o,  // the next step takes the last one of the padding
    output logic closed_o
);
  localparam int StepBits = $clog2(64 / Slices);

  logic [StepBits+4:0] step_q;
  logic [4:0] last_lane_q;
  logic rate_ends_q;

  assign closes_o = rate_ends_q && ended_i && !closed_o;

  always_ff @(posedge clk_i) begin
    if (start_i) {active_o, last_lane_q} <= {narrows_i, rate_i - 1'b1};

    if (start_i || steps_i && block_ends_i) {step_q, rate_ends_q, beyond_o} <= '0;
    else if (steps_i) begin
      step_q <= step_q + 1'b1;
      rate_ends_q <= active_o && step_q == {last_lane_q, ~StepBits'(1)};
      if (rate_ends_q) beyond_o <= 1'b1;
    end

    if (start_i) closed_o <= 1'b0;
    else if (steps_i && closes_o) closed_o <= 1'b1;
  end
endmodule
