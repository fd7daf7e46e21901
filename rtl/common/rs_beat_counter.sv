// SPDX-License-Identifier: Apache-2.0
// Is ready for Beats beats of a stream, and then not until restarted.
module rs_beat_counter #(
    parameter int Beats = 4  // a power of two
) (
    input  logic clk_i,
    input  logic restart_i,
    input  logic valid_i,
    output logic ready_o,
    output logic take_o,     // a beat moves
    output logic filled_o    // all beats have moved, or the last one is moving
);
  localparam int TopBit = $clog2(Beats);

  logic [TopBit:0] count_q;

  assign ready_o  = !count_q[TopBit];
  assign take_o   = ready_o && valid_i;
  assign filled_o = !ready_o || valid_i && count_q == (TopBit + 1)'(Beats - 1);

  always_ff @(posedge clk_i)
    if (restart_i) count_q <= '0;
    else if (take_o) count_q <= count_q + 1'b1;
endmodule
