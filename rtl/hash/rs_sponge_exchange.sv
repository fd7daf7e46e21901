// SPDX-License-Identifier: Apache-2.0
// Absorbs and squeezes for rs_sponge_state_in_ram, in one pass over the state. Each lane goes through a
// register. There a lane of the rate waits while it is turned once, Slices bits a step, and data_i is
// added to it.
module rs_sponge_exchange #(
    parameter int Slices = 16
) (
    input logic clk_i,

    input  logic       start_i,   // the lanes of the next pass count as zero
    input  logic [1:0] ring_i,    // with start_i
    input  logic       active_i,
    output logic       ends_o,

    input  logic              step_i,
    output logic              ready_o,
    input  logic [Slices-1:0] data_i,
    output logic [Slices-1:0] data_o,
    output logic              block_ends_o,  // with this step

    output logic        reads_o,
    output logic [ 6:0] read_addr_o,   // the lane, and its word
    input  logic [15:0] stored_i,
    output logic        writes_o,
    output logic [ 6:0] write_addr_o,
    output logic [15:0] word_o
);
  localparam int Words = 100;
  localparam logic [6:0] OnTheWay = 7'd5;  // words: one in the RAM's output, and four in lane_q

  logic [1:0] ring_q;
  logic [63:0] lane_q, moved;
  logic [$clog2(64/Slices)-1:0] step_q;
  logic [4:0] last_lane;
  logic fresh_q, past_rate_q, steps, in_last_lane;

  assign last_lane = ring_q == rs_sponge_pkg::Ring21 ? 5'd20 :
      ring_q == rs_sponge_pkg::Ring17 ? 5'd16 : 5'd8;
  assign in_last_lane = write_addr_o[6:2] == last_lane;
  assign steps = ready_o && step_i;
  assign block_ends_o = ready_o && in_last_lane && &step_q;
  assign data_o = lane_q[Slices-1:0];

  assign reads_o = active_i && !ready_o;
  assign read_addr_o = write_addr_o + OnTheWay;
  assign writes_o = reads_o && write_addr_o < 7'(Words);
  assign ends_o = write_addr_o == 7'(Words - 1);

  // In each group of four bits, word 0 leaves at the bottom and the stored word enters at the top.
  for (genvar i = 0; i < 16; i++) begin : g_bit
    assign {moved[4*i+:4], word_o[i]} = {stored_i[i] && !fresh_q, lane_q[4*i+:4]};
  end

  always_ff @(posedge clk_i) begin
    if (steps) lane_q <= {data_o ^ data_i, lane_q[63:Slices]};
    else if (reads_o) lane_q <= moved;

    if (start_i) ring_q <= ring_i;
    if (start_i) fresh_q <= 1'b1;
    else if (ends_o) fresh_q <= 1'b0;

    if (start_i || ends_o) begin
      write_addr_o <= -OnTheWay;
      {ready_o, step_q, past_rate_q} <= '0;
    end else if (steps) begin
      step_q <= step_q + 1'b1;
      if (&step_q) {ready_o, past_rate_q} <= {1'b0, in_last_lane};
    end else if (reads_o) begin
      write_addr_o <= write_addr_o + 1'b1;
      ready_o <= !past_rate_q && read_addr_o[1:0] == '0 && read_addr_o[6:2] != '0;
    end
  end
endmodule
