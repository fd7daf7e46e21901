// SPDX-License-Identifier: Apache-2.0
// The handshake rules of one valid/ready stream: asserted of a core's outputs, assumed of its inputs.
module stream_rules #(
    parameter int Width  = 8,
    parameter bit Driven = 1'b1  // by the design under proof
) (
    input logic clk_i,
    input logic rst_i,
    input logic excused_i,  // the beat on offer may be withdrawn

    input logic             valid_i,
    input logic             ready_i,
    input logic [Width-1:0] data_i
);
  logic stalled_q = 1'b0, reset_q = 1'b0;
  logic [Width-1:0] data_q;

  always_ff @(posedge clk_i) begin
    stalled_q <= !rst_i && !excused_i && valid_i && !ready_i;
    reset_q <= rst_i;
    data_q <= data_i;
  end

  always_comb
    if (Driven) begin
      if (stalled_q && !rst_i) held : assert (valid_i && data_i == data_q);
      if (reset_q) idle_after_reset : assert (!valid_i);
      taken_after_a_stall : cover (stalled_q && !rst_i && ready_i);
    end else if (stalled_q) assume (valid_i && data_i == data_q);
endmodule
