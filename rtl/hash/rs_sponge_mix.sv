// SPDX-License-Identifier: Apache-2.0
// Steps chi and iota of rs_sponge_state_in_ram, on the words of rs_sponge_fetch, and the parities of
// the result. Outside a round the words pass unchanged.
// The steps are FIPS 202's algorithms 4 and 6.
//
// Chi combines a word with the next two of its row of five. At a row's end those are its first two.
module rs_sponge_mix (
    input logic clk_i,
    input logic rst_i,

    input logic       in_round_i,
    input logic [6:0] round_bits_i,  // as rs_keccak_pkg::round_bits

    input logic        valid_i,  // for 100 cycles without a gap
    input logic [15:0] word_i,

    output logic        writes_o,      // two cycles later
    output logic [ 6:0] write_addr_o,  // the lane, and its word
    output logic [15:0] word_o,
    output logic [ 2:0] column_o,
    output logic [15:0] parity_o,      // of that column, up to this row
    output logic        ends_o
);
  logic [4:0] lane_q;
  logic [1:0] word_q;
  logic [15:0] next_q, this_q, first_q, second_q, right, beyond, iota, row_above;
  logic next_valid_q, last_lane;

  assign write_addr_o = {lane_q, word_q};
  assign last_lane = lane_q == 5'd24;
  assign ends_o = last_lane && &word_q;

  always_comb begin
    iota = '0;
    for (int j = 0; j < 7; j++)
      if (lane_q == '0 && 32'(word_q) == (2 ** j - 1) % 4) iota[(2**j-1)/4] = round_bits_i[j];
  end

  assign right = column_o == 3'd4 ? first_q : next_q;
  assign beyond = column_o == 3'd4 ? second_q : column_o == 3'd3 ? first_q : word_i;
  assign word_o = this_q ^ (in_round_i ? ~right & beyond : '0) ^ iota;
  assign parity_o = word_o ^ row_above;

  always_ff @(posedge clk_i) begin
    {this_q, next_q} <= {next_q, word_i};
    if (column_o == '0) {first_q, second_q} <= {this_q, next_q};

    if (rst_i) {writes_o, next_valid_q} <= '0;
    else {writes_o, next_valid_q} <= {next_valid_q, valid_i};

    if (rst_i) {word_q, lane_q, column_o} <= '0;
    else if (writes_o) begin
      column_o <= column_o == 3'd4 ? '0 : column_o + 1'b1;
      lane_q   <= last_lane ? '0 : lane_q + 1'b1;
      if (last_lane) word_q <= word_q + 1'b1;
    end
  end

  // Above the first row it gives zeros.
  rs_cleared_pipe #(
      .Width(16),
      .Steps(5)
  ) u_parities (
      .clk_i,
      .rst_i   (!writes_o || last_lane),
      .enable_i(1'b1),
      .data_i  (parity_o),
      .data_o  (row_above)
  );
endmodule
