// SPDX-License-Identifier: Apache-2.0
// The state and permutation of rs_sponge: Keccak-f[1600], with a rate that is chosen at run time.
// A step adds data_i to the next Slices bits of the rate, which show on data_o meanwhile. After a
// whole block it permutes, and is not ready.
// The permutation is FIPS 202's algorithm 7.
//
//   data_o <- lanes 0..8 <- lanes 9..16 <- lanes 17..20
//     |                ^              ^               ^
//     + data_i --------'- short ------'- rate 17 -----'- rate 21
//
// The lanes of a block form a ring, which is closed at one of three places. The lanes beyond that
// place keep their value, or become zero in a first block.
module rs_sponge_state #(
    parameter int Slices = 16
) (
    input logic clk_i,

    input logic       start_i,
    input logic [1:0] ring_i,
    input logic       short_i,

    input  logic              step_i,
    output logic              ready_o,
    input  logic [Slices-1:0] data_i,
    input  logic              closes_i,     // with a block's last step: adds the padding's last one
    output logic [Slices-1:0] data_o,       // arbitrary in the first block
    output logic              block_ends_o  // with this step
);
  localparam int Depth = 64 / Slices;

  logic enable, permuting, fresh, short_block, wide, narrow, theta, pass_ends;
  logic [Depth-1:0] early;
  logic [Slices-1:0] iota, entering, closing;

  assign ready_o  = !permuting;
  assign data_o   = g_lane[0].plain;
  assign entering = (fresh ? '0 : data_o) ^ data_i;
  assign closing  = Slices'(closes_i) << (Slices - 1);

  rs_sponge_schedule #(
      .Slices(Slices)
  ) u_schedule (
      .clk_i,
      .start_i,
      .ring_i,
      .short_i,
      .step_i,
      .enable_o(enable),
      .permuting_o(permuting),
      .fresh_o(fresh),
      .short_o(short_block),
      .wide_o(wide),
      .narrow_o(narrow),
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

    if (i < 8) begin : g_rate_9
      assign moved = g_lane[i+1].plain;
    end else if (i == 8) begin : g_short_entry
      assign moved = short_block ? data_i ^ (narrow ? closing : '0) : g_lane[i+1].plain;
    end else if (i < 16) begin : g_rate_17
      assign moved = short_block ? '0 : g_lane[i+1].plain;
    end else if (i == 16) begin : g_entry_17
      assign moved = (short_block ? '0 : wide ? g_lane[i+1].plain : entering) ^
          (wide || narrow ? '0 : closing);
    end else if (i < 20) begin : g_rate_21
      assign moved = wide && !short_block ? g_lane[i+1].plain : fresh ? '0 : plain;
    end else if (i == 20) begin : g_entry_21
      assign moved = (wide && !short_block ? entering : fresh ? '0 : plain) ^ (wide ? closing : '0);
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
