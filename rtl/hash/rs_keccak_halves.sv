// SPDX-License-Identifier: Apache-2.0
// The rounds of Keccak-f[1600] (FIPS 202, algorithm 7), in two cycles each: the lower half of every
// lane, and then the upper.
//
//   state, effect -> theta, rho -> chi, iota, block -+-> state
//                                                    '-> parity -> effect
//
// What theta adds to each column is worked out as the state is written, and is added as it is read.
// That addition and the choice of a half for rho then share one LUT.
module rs_keccak_halves (
    input logic clk_i,
    input logic clear_i,

    input logic       enable_i,     // a round may not pause between its halves
    input logic       upper_i,
    input logic [6:0] round_bits_i, // as rs_keccak_pkg has them

    input  logic              adds_i,   // block_i to the round's result
    input  logic [20:0][31:0] block_i,
    output logic [20:0][31:0] newest_o  // the half that was written last
);
  logic [31:0] iota;

  for (genvar z = 0; z < 32; z++) begin : g_iota
    assign iota[z] = upper_i ? z == 31 && round_bits_i[6] : (z & (z + 1)) == 0 && round_bits_i[$clog2(z+1)];
  end

  // What theta adds to each half passes through these three registers. Slice 0 wants the parity of
  // slice 63, which comes last, and so is added on the way.
  for (genvar x = 0; x < 5; x++) begin : g_column
    (* keep *) logic [31:0] parity;  // two columns use it, and synthesis would copy parts of it
    logic [31:0] lagging, newest_q, older_q, oldest_q;
    logic carry_q, top;

    assign parity = g_lane[x].next ^ g_lane[x+5].next ^ g_lane[x+10].next ^ g_lane[x+15].next ^
        g_lane[x+20].next;
    assign {top, lagging} = {parity, carry_q};

    always_ff @(posedge clk_i)
      if (clear_i) {carry_q, newest_q, older_q, oldest_q} <= '0;
      else if (enable_i) begin
        carry_q  <= top && !upper_i;
        newest_q <= g_column[(x+4)%5].parity ^ g_column[(x+1)%5].lagging;
        older_q  <= newest_q ^ 32'(upper_i && g_column[(x+1)%5].top);
        oldest_q <= older_q;
      end
  end

  for (genvar i = 0; i < 25; i++) begin : g_lane
    localparam int X = i % 5, Y = i / 5;
    localparam int Here = rs_keccak_pkg::source(X, Y);
    localparam int Right = rs_keccak_pkg::source(X + 1, Y);
    localparam int Beyond = rs_keccak_pkg::source(X + 2, Y);
    localparam int Rotation = rs_keccak_pkg::rotation(i), Shift = Rotation % 32;

    // The bits that rho takes to the other half. Their upper half is read first.
    localparam logic [31:0] Crosses = ~(32'hffff_ffff >> Shift) ^ {32{Rotation >= 32}};

    logic [31:0] newest_q, older_q, in_order, crossed, mixed, rotated, chi, next;

    assign in_order = older_q ^ g_column[X].older_q;
    assign crossed = upper_i ? older_q ^ g_column[X].oldest_q : newest_q ^ g_column[X].newest_q;
    assign mixed = crossed & Crosses | in_order & ~Crosses;
    assign rotated = mixed << Shift | mixed >> (32 - Shift) % 32;
    assign chi = g_lane[Here].rotated ^ (~g_lane[Right].rotated & g_lane[Beyond].rotated);

    if (i < 21) begin : g_rate
      assign next = chi ^ (i == 0 ? iota : '0) ^ (adds_i ? block_i[i] : '0);
      assign newest_o[i] = newest_q;
    end else begin : g_capacity
      assign next = chi;
    end

    always_ff @(posedge clk_i)
      if (clear_i) newest_q <= '0;
      else if (enable_i) newest_q <= next;

    always_ff @(posedge clk_i)
      for (int z = 0; z < 32; z++)
        if (clear_i) older_q[z] <= 1'b0;
        else if (Crosses[z] ? upper_i : enable_i) older_q[z] <= newest_q[z];
  end
endmodule
