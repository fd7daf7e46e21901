// SPDX-License-Identifier: Apache-2.0
// Takes a sweep's sums off the lanes of rs_slide and sends them one a beat, adding c on the way,
// while the next sweep runs.
module rs_slide_drain #(
    parameter int Lanes = 4
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                  capture_i,  // waits while busy_o is high
    input  logic [Lanes-1:0][7:0] sums_i,
    output logic                  busy_o,

    input  logic       c_valid_i,
    output logic       c_ready_o,
    input  logic [7:0] c_data_i,

    output logic       w_valid_o,
    input  logic       w_ready_i,
    output logic [7:0] w_data_o
);
  logic [Lanes-1:0][7:0] sums_q;
  logic [$clog2(Lanes)-1:0] lane_q;
  logic [7:0] picked;
  logic [7:0] next_q;  // a register between the multiplexer and the adder, for the clock rate
  logic next_valid_q, next_free;

  assign w_valid_o = next_valid_q && c_valid_i;
  assign c_ready_o = next_valid_q && w_ready_i;
  assign w_data_o  = c_data_i + next_q;
  assign next_free = !next_valid_q || c_valid_i && w_ready_i;

  rs_pick #(
      .Words(Lanes)
  ) u_pick (
      .words_i(sums_q),
      .index_i(lane_q),
      .word_o (picked)
  );

  always_ff @(posedge clk_i) begin
    if (!busy_o) sums_q <= sums_i;
    if (next_free) next_q <= picked;

    if (!busy_o) lane_q <= '0;
    else if (next_free) lane_q <= lane_q + 1'b1;

    if (rst_i) begin
      busy_o       <= 1'b0;
      next_valid_q <= 1'b0;
    end else begin
      busy_o       <= busy_o ? !(next_free && &lane_q) : capture_i;
      next_valid_q <= busy_o || !next_free;
    end
  end
endmodule
