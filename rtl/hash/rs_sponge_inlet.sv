// SPDX-License-Identifier: Apache-2.0
// Gathers a padded block for rs_buffered_sponge, and hands it over in two cycles: the lower half of
// every lane, and then the upper. Lanes that are not written are zero, so a last block ends early.
module rs_sponge_inlet #(
    parameter bit AllRates = 1'b0
) (
    input logic clk_i,

    input logic       start_i,
    input logic [4:0] last_lane_i,  // of the rate

    input  logic        word_valid_i,  // it is taken unless full_o
    input  logic [31:0] word_i,
    input  logic        ended_i,       // as rs_sponge_padding has it
    output logic        full_o,        // after the message's last block, until the next start
    output logic        closes_o,      // this is that block

    input  logic              takes_i,
    input  logic              upper_i,
    output logic [20:0][31:0] block_o
);
  logic [5:0] count_q;
  logic writes, clears;

  assign writes = word_valid_i && !full_o;
  assign clears = start_i || takes_i && upper_i;

  always_ff @(posedge clk_i) begin
    if (clears) count_q <= '0;
    else if (writes) count_q <= count_q + 1'b1;

    if (start_i) {full_o, closes_o} <= '0;
    else if (clears) full_o <= closes_o;
    else if (writes && count_q[0]) {full_o, closes_o} <= {ended_i || count_q[5:1] == last_lane_i, ended_i};
  end

  for (genvar i = 0; i < 21; i++) begin : g_lane
    localparam bit EndsARate = i == 8 || i == 16 || i == 20 || AllRates && (i == 12 || i == 17);

    logic [31:0] upper_q, lower_q;
    logic last_one;  // of the padding

    assign last_one = EndsARate && closes_o && upper_i && last_lane_i == 5'(i);
    assign block_o[i] = lower_q ^ {last_one, 31'b0};

    always_ff @(posedge clk_i)
      if (clears) {upper_q, lower_q} <= '0;
      else if (takes_i || writes && count_q[5:1] == 5'(i)) {upper_q, lower_q} <= {word_i, upper_q};
  end
endmodule
