// SPDX-License-Identifier: Apache-2.0
// A Keccak-f[1600] sponge that works on Slices of the state's 64 slices in a cycle. Each word that
// it takes is added to the next word of the rate, which shows on data_o meanwhile. After a whole
// block it permutes, and is not ready. A block takes (Rate + 24) * 64 / Slices cycles.
//
//   lanes -+- rho, pi, chi, iota ------------+-> theta -> lanes
//          '- the rate moves down by a lane -'
//                      data_i -> + <- lane 0 -> data_o
//
// The rate's lanes form one long ring, so nothing is addressed. Rounds are cut after theta, where
// the lanes can do rho; the first theta rides on the block's last lane.
module rs_keccak #(
    parameter int Slices = 16,  // 1, 2, 4, 8, 16 or 32
    parameter int Rate   = 17   // lanes
) (
    input logic clk_i,
    input logic rst_i,  // the state becomes zero

    input  logic              valid_i,
    output logic              ready_o,
    input  logic [Slices-1:0] data_i,
    output logic [Slices-1:0] data_o,       // arbitrary in the first block
    output logic              block_ends_o  // with this word
);
  localparam int Depth = 64 / Slices;

  logic enable, permuting, fresh, theta, pass_ends;
  logic [Depth-1:0] early;
  logic [Slices-1:0] iota;

  assign ready_o = !permuting;
  assign enable  = permuting || valid_i;
  assign data_o  = g_lane[0].plain;

  rs_keccak_schedule #(
      .Slices(Slices),
      .Rate  (Rate)
  ) u_schedule (
      .clk_i,
      .rst_i,
      .enable_i(enable),
      .permuting_o(permuting),
      .fresh_o(fresh),
      .theta_o(theta),
      .pass_ends_o(pass_ends),
      .block_ends_o,
      .early_o(early),
      .iota_o(iota)
  );

  // Theta wants the parity of the slice before. For slice 0 that is slice 63, which comes last: its
  // share is left out at first, and flipped in at the end of the pass.
  for (genvar x = 0; x < 5; x++) begin : g_column
    logic [Slices-1:0] parity, lagging, effect;
    logic carry_q, top;

    assign parity = g_lane[x].next ^ g_lane[x+5].next ^ g_lane[x+10].next ^ g_lane[x+15].next ^
        g_lane[x+20].next;
    assign {top, lagging} = {parity, carry_q};
    assign effect = theta ? g_column[(x+4)%5].parity ^ g_column[(x+1)%5].lagging : '0;

    always_ff @(posedge clk_i) if (enable) carry_q <= top && !pass_ends;
  end

  for (genvar i = 0; i < 25; i++) begin : g_lane
    localparam int X = i % 5, Y = i / 5;
    localparam int Here = rs_keccak_pkg::source(X, Y);
    localparam int Right = rs_keccak_pkg::source(X + 1, Y);
    localparam int Beyond = rs_keccak_pkg::source(X + 2, Y);

    logic [Slices-1:0] plain, rotated, chi, moved, next;

    if (i < Rate - 1) begin : g_rate
      assign moved = g_lane[i+1].plain;
    end else if (i == Rate - 1) begin : g_entry
      assign moved = (fresh ? '0 : data_o) ^ data_i;
    end else begin : g_capacity
      assign moved = fresh ? '0 : plain;
    end

    assign chi  = g_lane[Here].rotated ^ (~g_lane[Right].rotated & g_lane[Beyond].rotated);
    assign next = !permuting ? moved : i == 0 ? chi ^ iota : chi;

    rs_keccak_lane #(
        .Slices  (Slices),
        .Rotation(rs_keccak_pkg::rotation(i))
    ) u_lane (
        .clk_i,
        .enable_i(enable),
        .early_i(early),
        .flip_i(theta && pass_ends && g_column[(X+1)%5].top),
        .data_i(next ^ g_column[X].effect),
        .plain_o(plain),
        .rotated_o(rotated)
    );
  end
endmodule
