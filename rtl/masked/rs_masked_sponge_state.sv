// SPDX-License-Identifier: Apache-2.0
// rs_sponge_state in two Boolean shares. Only step chi joins them, in rs_dom_and.
//
//   lanes -> rho, pi -> chi's registers -> theta -> lanes
//
// Those registers cost each pass a step more. Passes that only turn the lanes go through them too, so
// every pass renews all 1,600 masks, and chi's inputs always have independent ones.
module rs_masked_sponge_state #(
    parameter int Slices = 16
) (
    input logic clk_i,
    input logic clear_i,  // high while the mask generator is off; passes then write zeros

    input logic [24:0][Slices-1:0] masks_i,

    input logic       start_i,
    input logic [1:0] ring_i,
    input logic       short_i,

    input  logic                   step_i,
    output logic                   ready_o,
    input  logic [1:0][Slices-1:0] data_i,
    input  logic                   closes_i,     // with a block's last step: adds the padding's last one
    output logic [1:0][Slices-1:0] data_o,       // arbitrary in the first block
    output logic                   block_ends_o  // with this step
);
  logic [64/Slices-1:0] early;
  logic [Slices-1:0] iota;
  logic [1:0] ring, rate;
  logic enable, permuting, fresh, theta, pass_begins, pass_ends;

  rs_masked_sponge_schedule #(
      .Slices(Slices)
  ) u_schedule (
      .clk_i,
      .start_i,
      .ring_i,
      .short_i,
      .step_i,
      .ready_o,
      .enable_o(enable),
      .permuting_o(permuting),
      .fresh_o(fresh),
      .ring_o(ring),
      .rate_o(rate),
      .theta_o(theta),
      .pass_begins_o(pass_begins),
      .pass_ends_o(pass_ends),
      .block_ends_o,
      .early_o(early),
      .iota_o(iota)
  );

  assign data_o = g_lane[0].plain;

  for (genvar x = 0; x < 5; x++) begin : g_column
    logic [1:0][Slices-1:0] parity, lagging, effect;
    logic [1:0] carry_q, top;

    assign parity = g_lane[x].next ^ g_lane[x+5].next ^ g_lane[x+10].next ^ g_lane[x+15].next ^
        g_lane[x+20].next;
    assign {top[1], lagging[1], top[0], lagging[0]} = {parity[1], carry_q[1], parity[0], carry_q[0]};
    assign effect = theta ? g_column[(x+4)%5].parity ^ g_column[(x+1)%5].lagging : '0;

    always_ff @(posedge clk_i) if (enable) carry_q <= pass_begins ? '0 : top;
  end

  for (genvar i = 0; i < 25; i++) begin : g_lane
    localparam int X = i % 5, Y = i / 5;
    localparam int Here = rs_keccak_pkg::source(X, Y);
    localparam int Right = rs_keccak_pkg::source(X + 1, Y);
    localparam int Beyond = rs_keccak_pkg::source(X + 2, Y);

    // The shortest ring that has this lane.
    localparam logic [1:0] Ring = i < 9 ? rs_sponge_pkg::Ring9 : i < 17 ? rs_sponge_pkg::Ring17 : rs_sponge_pkg::Ring21;
    localparam bit EndsRing = i == 8 || i == 16 || i == 20;

    logic [1:0][Slices-1:0] plain, rotated, moved, next;
    logic [Slices-1:0] constant;

    // A ring of nine lanes only ever turns in a first block.
    always_comb
      if (EndsRing && ring == Ring) moved = (fresh || i == 8 ? '0 : data_o) ^ data_i;
      else if (i < 20 && (i < 9 || ring <= Ring)) moved = g_lane[(i+1)%25].plain;
      else moved = fresh || i < 17 ? '0 : plain;

    assign constant = i == 0 && permuting ? iota : Slices'(EndsRing && closes_i && rate == Ring) << (Slices - 1);

    rs_dom_and #(
        .Width(Slices)
    ) u_chi (
        .clk_i,
        .clear_i,
        .enable_i(enable),
        .a_i(permuting ? {g_lane[Right].rotated[1], ~g_lane[Right].rotated[0]} : '0),
        .b_i(g_lane[Beyond].rotated),
        .c_i((permuting ? g_lane[Here].rotated : moved) ^ {Slices'(0), constant}),
        .mask_i(masks_i[i]),
        .z_o(next)
    );

    for (genvar s = 0; s < 2; s++) begin : g_share
      rs_keccak_lane #(
          .Slices  (Slices),
          .Rotation(rs_keccak_pkg::rotation(i))
      ) u_lane (
          .clk_i,
          .enable_i(enable),
          .early_i(early),
          .flip_i(theta && pass_ends && g_column[(X+1)%5].top[s]),
          .data_i(next[s] ^ g_column[X].effect[s]),
          .plain_o(plain[s]),
          .rotated_o(rotated[s])
      );
    end
  end
endmodule
