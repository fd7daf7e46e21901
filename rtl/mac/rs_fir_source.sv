// SPDX-License-Identifier: Apache-2.0
// Feeds d to the chains of rs_fir, three steps after its address. The first pass takes d from the
// port and stores it. Each later pass has a block of g that lies Taps lower, and makes up for it
// by starting Taps further into d. Every lap of d flips its sign.
module rs_fir_source #(
    parameter int N     = 256,
    parameter int Taps  = 64,
    parameter int Step  = 4,
    parameter bit Block = 1'b0
) (
    input logic clk_i,
    input logic restart_i,
    input logic enable_i,
    input logic pass_end_i,

    input logic              take_i,   // the first pass
    input logic [8*Step-1:0] d_data_i,

    output logic [Step/2-1:0][$bits(rs_mac_pkg::pair_t)-1:0] pairs_o
);
  localparam int AddrBits = $clog2(N / Step);

  logic [AddrBits:0] position_q;  // the top bit counts laps
  logic [8*Step-1:0] stored, fresh_q, word;
  logic first_pass_q, odd_lap_q, even_lap_q;

  always_ff @(posedge clk_i)
    if (restart_i) position_q <= '0;
    else if (enable_i) position_q <= position_q + (AddrBits + 1)'(pass_end_i ? Taps / Step + 1 : 1);

  rs_ram #(
      .Width(8 * Step),
      .AddrBits(AddrBits),
      .Block(Block)
  ) u_ram (
      .clk_i,
      .write_i(take_i),
      .write_addr_i(position_q[AddrBits-1:0]),
      .write_data_i(d_data_i),
      .read_i(enable_i),
      .read_addr_i(position_q[AddrBits-1:0]),
      .read_data_o(stored)
  );

  always_ff @(posedge clk_i)
    if (enable_i) begin
      fresh_q      <= d_data_i;
      first_pass_q <= take_i;
      odd_lap_q    <= position_q[AddrBits];
      even_lap_q   <= !position_q[AddrBits];
    end

  assign word = first_pass_q ? fresh_q : stored;

  for (genvar i = 0; i < Step / 2; i++) begin : g_pair
    // The merge subtracts chain 0, so its pair gets the opposite sign.
    logic negate;
    assign negate = i == 0 ? even_lap_q : odd_lap_q;

    rs_mac_pair u_pair (
        .clk_i,
        .enable_i,
        .negate_i(negate),
        .d_i(word[16*i+:16]),
        .pair_o(pairs_o[i])
    );
  end
endmodule
