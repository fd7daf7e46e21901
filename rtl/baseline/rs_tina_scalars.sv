// SPDX-License-Identifier: Apache-2.0
// Stores d for rs_tina, and gives each block its scalar three steps after it is read: a coefficient
// of D0 + D1, of -D1 and of D0. Each comes times 1, 2 and -1, for the blocks' multiplexers to pick.
module rs_tina_scalars #(
    parameter int N = 256
) (
    input logic clk_i,
    input logic rst_i,

    input logic        load_i,
    input logic [31:0] d_data_i,

    input logic enable_i,
    input logic next_i,
    input logic live_i,    // two steps after next_i; low gives zeros

    output logic [2:0][$bits(rs_mac_pkg::pair_t)-1:0] multiples_o
);
  logic [8*N-1:0] words;
  logic [1:0] byte_q;
  logic [3:0][7:0] lower, upper;
  logic [7:0] d0_q, d1_q;
  logic [2:0][7:0] scalars_q;
  logic unused_words;

  // The register moves a word in four steps, and has a tap at the head of each half.
  assign lower = words[0+:32];
  assign upper = words[4*N+:32];
  assign unused_words = ^words;

  rs_shift_register #(
      .Width(32),
      .Depth(N / 4)
  ) u_d (
      .clk_i,
      .shift_i(load_i || enable_i && next_i && &byte_q),
      .data_i (load_i ? d_data_i : lower),
      .words_o(words)
  );

  always_ff @(posedge clk_i) begin
    if (rst_i) byte_q <= '0;
    else if (enable_i && next_i) byte_q <= byte_q + 1'b1;

    if (enable_i) begin
      d0_q <= lower[byte_q];
      d1_q <= upper[byte_q];
      scalars_q <= {d0_q, -d1_q, d0_q + d1_q};
    end
  end

  for (genvar i = 0; i < 3; i++) begin : g_block
    logic [7:0] plain_q, negated_q;

    always_ff @(posedge clk_i)
      if (enable_i && !live_i) {plain_q, negated_q} <= '0;
      else if (enable_i) {plain_q, negated_q} <= {scalars_q[i], -scalars_q[i]};

    // A register of its own halves the fan-out, and keeps each lane's bit in one LUT.
    (* keep *) logic [7:0] doubled_q;
    always_ff @(posedge clk_i) if (enable_i) doubled_q <= live_i ? scalars_q[i] << 1 : '0;

    assign multiples_o[i] = {negated_q, doubled_q, plain_q};
  end
endmodule
