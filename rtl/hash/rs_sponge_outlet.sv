// SPDX-License-Identifier: Apache-2.0
// Keeps a block of rs_buffered_sponge's output, and gives it a word at a time.
module rs_sponge_outlet (
    input logic clk_i,

    input logic       start_i,
    input logic [4:0] last_lane_i,  // of the rate

    input  logic              gives_i,   // for two cycles, and only while filled_o is low
    input  logic [20:0][31:0] block_i,   // a cycle later: the lanes' lower halves, then the upper
    output logic              filled_o,

    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [31:0] out_data_o
);
  (* keep *) logic [5:0][31:0] of_four;  // each fills a LUT6
  logic [5:0] count_q;
  logic fills_q, reads;

  assign reads = filled_o && (!out_valid_o || out_ready_i);

  always_ff @(posedge clk_i) begin
    if (start_i || fills_q) count_q <= '0;
    else if (reads) count_q <= count_q + 1'b1;

    if (reads) out_data_o <= count_q[5] ? of_four[{2'b10, count_q[3]}] : of_four[{1'b0, count_q[4:3]}];

    if (start_i) {fills_q, filled_o, out_valid_o} <= '0;
    else begin
      fills_q <= gives_i;
      if (fills_q) filled_o <= !gives_i;
      else if (reads && count_q == {last_lane_i, 1'b1}) filled_o <= 1'b0;
      if (!out_valid_o || out_ready_i) out_valid_o <= filled_o;
    end
  end

  // Once a lane's lower half is read, the upper takes its place. That halves the multiplexer.
  for (genvar i = 0; i < 21; i++) begin : g_lane
    logic [31:0] upper_q, lower_q;

    always_ff @(posedge clk_i) begin
      if (fills_q) upper_q <= block_i[i];
      if (fills_q || reads && count_q[5:1] == 5'(i)) lower_q <= upper_q;
    end
  end

  for (genvar i = 0; i < 5; i++) begin : g_four
    assign of_four[i] = count_q[2] ? (count_q[1] ? g_lane[4*i+3].lower_q : g_lane[4*i+2].lower_q) :
                                     (count_q[1] ? g_lane[4*i+1].lower_q : g_lane[4*i].lower_q);
  end
  assign of_four[5] = g_lane[20].lower_q;
endmodule
