// SPDX-License-Identifier: Apache-2.0
// Steps theta, rho and pi of rs_sponge_state_in_ram. It gives the 100 words of their result in 100
// cycles: word 0 of every lane, then word 1, and so on. Outside a round it gives the state as it is.
// The steps are FIPS 202's algorithms 1 to 3.
module rs_sponge_fetch (
    input logic clk_i,
    input logic rst_i,

    input logic begins_i,
    input logic in_round_i,
    input logic half_i,      // of the RAMs, that this pass reads

    output logic [ 6:0] read_addr_o,  // the lane, and its word
    input  logic [15:0] stored_i,

    input logic        parity_valid_i,   // for the next pass; the last one given counts
    input logic [ 2:0] parity_column_i,
    input logic [ 1:0] parity_word_i,
    input logic [15:0] parity_i,

    output logic        valid_o,
    output logic [15:0] word_o
);
  localparam int PlanBits = 14;

  // For each lane: the lane that pi moves there, and that one's column and rotation.
  function automatic logic [32*PlanBits-1:0] plans();
    int from;
    plans = '0;
    for (int lane = 0; lane < 25; lane++) begin
      from = rs_keccak_pkg::source(lane % 5, lane / 5);
      plans[PlanBits*lane+:PlanBits] = {5'(from), 3'(from % 5), 6'(rs_keccak_pkg::rotation(from))};
    end
  endfunction

  logic [4:0] lane_q, source;
  logic [1:0] word_q, source_word;
  logic [2:0] column;
  logic [5:0] rotation, shifted;
  logic [3:0] turn_q;
  logic [15:0] from_left, from_right, turned_right, after_theta, unused_high, rotated;
  logic reading_q, arrives_q, wraps_q, last_lane;

  rs_rom #(
      .Width(PlanBits),
      .AddrBits(5),
      .Words(plans())
  ) u_plans (
      .addr_i(lane_q),
      .data_o({source, column, rotation})
  );

  // Word j of a lane that is rotated by r is its word j - r, rotated by (r + 3 - j) / 4.
  assign shifted = (in_round_i ? rotation : '0) + {4'b0, ~word_q};
  assign source_word = ~shifted[1:0];
  assign read_addr_o = {in_round_i ? source : lane_q, source_word};
  assign last_lane = lane_q == 5'd24;

  assign turned_right = wraps_q ? {from_right[14:0], from_right[15]} : from_right;
  assign after_theta = in_round_i ? stored_i ^ from_left ^ turned_right : stored_i;
  assign {rotated, unused_high} = {2{after_theta}} << turn_q;

  always_ff @(posedge clk_i) begin
    turn_q  <= shifted[5:2];
    wraps_q <= source_word == '0;
    if (arrives_q) word_o <= rotated;

    if (!reading_q) {word_q, lane_q} <= '0;
    else if (last_lane) {word_q, lane_q} <= {word_q + 1'b1, 5'd0};
    else lane_q <= lane_q + 1'b1;

    if (rst_i) {reading_q, arrives_q, valid_o} <= '0;
    else begin
      reading_q <= begins_i || reading_q && !(last_lane && &word_q);
      {valid_o, arrives_q} <= {arrives_q, reading_q};
    end
  end

  // Theta adds two parities to each column, so each parity is stored twice, under the columns that
  // want it. The one from the right is rotated by a bit, which makes word j of it word j + 1.
  // Word 3 wraps round to word 0, and is rotated by a bit as it is read.
  rs_ram #(
      .Width(16),
      .AddrBits(6),
      .Block(1'b1)
  ) u_from_left (
      .clk_i,
      .write_i(parity_valid_i),
      .write_addr_i({!half_i, parity_column_i == 3'd4 ? 3'd0 : parity_column_i + 1'b1, parity_word_i}),
      .write_data_i(parity_i),
      .read_i(1'b1),
      .read_addr_i({half_i, column, source_word}),
      .read_data_o(from_left)
  );

  rs_ram #(
      .Width(16),
      .AddrBits(6),
      .Block(1'b1)
  ) u_from_right (
      .clk_i,
      .write_i(parity_valid_i),
      .write_addr_i({
        !half_i, parity_column_i == 3'd0 ? 3'd4 : parity_column_i - 1'b1, parity_word_i + 1'b1
      }),
      .write_data_i(parity_i),
      .read_i(1'b1),
      .read_addr_i({half_i, column, source_word}),
      .read_data_o(from_right)
  );
endmodule
