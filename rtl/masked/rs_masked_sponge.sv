// SPDX-License-Identifier: Apache-2.0
// rs_sponge in two Boolean shares, with the three rates that it has by default. A lane or a round takes
// 64 / Slices + 1 cycles. To wipe it, hash zeros and take one beat while it is cleared.
module rs_masked_sponge #(
    parameter int Slices = 16,  // 1, 2, 4, 8, 16 or 32
    parameter int Width  = 16   // 8, 16 or 32, and at least Slices
) (
    input logic clk_i,
    input logic clear_i,  // high while the mask generator is off

    input logic [25*Slices-1:0] masks_i,

    input logic       start_i,     // also the reset; beats in this cycle mean nothing
    input logic [1:0] function_i,  // with start_i: one of the first four of rs_sponge_pkg::function_e
    input logic       short_i,     // with start_i; SHA3-512 needs it

    input  logic                  in_valid_i,
    output logic                  in_ready_o,
    input  logic [1:0][Width-1:0] in_data_i,
    input  logic [Width/8-1:0]    in_keep_i,
    input  logic                  in_last_i,

    output logic                  out_valid_o,
    input  logic                  out_ready_i,  // enables the whole state: drive it from a flip-flop
    output logic [1:0][Width-1:0] out_data_o
);
  logic [1:0][Width-1:0] word;
  logic [1:0][Slices-1:0] part, squeezed;
  logic [Width-1:0] second_q;
  logic [2:0] chosen;
  logic [1:0] taken, room, gathered, unused_valid;
  logic squeezing_q, word_valid, ended, state_ready, block_ends, closes, unused;

  assign chosen = 3'(function_i);
  assign closes = block_ends && ended && !squeezing_q && word_valid;
  assign out_valid_o = gathered[0];
  assign word[1] = second_q;
  assign unused = ^{taken, room, gathered};

  always_ff @(posedge clk_i) begin
    squeezing_q <= !start_i && (squeezing_q || closes);
    if (!word_valid || taken[0])
      for (int i = 0; i < Width / 8; i++) second_q[8*i+:8] <= in_ready_o && in_keep_i[i] ? in_data_i[1][8*i+:8] : '0;
  end

  // The padding is public, so one share has all of it.
  rs_sponge_padding #(
      .Width(Width)
  ) u_padding (
      .clk_i,
      .start_i,
      .shake_i(chosen == rs_sponge_pkg::Shake128 || chosen == rs_sponge_pkg::Shake256),
      .in_valid_i,
      .in_ready_o,
      .in_data_i(in_data_i[0]),
      .in_keep_i,
      .in_last_i,
      .out_valid_o(word_valid),
      .out_ready_i(taken[0]),
      .out_data_o(word[0]),
      .ended_o(ended)
  );

  for (genvar s = 0; s < 2; s++) begin : g_share
    rs_stream_resize #(.InWidth(Width), .OutWidth(Slices)) u_split (
        .clk_i,
        .rst_i(start_i),
        .in_valid_i(word_valid),
        .in_ready_o(taken[s]),
        .in_data_i(word[s]),
        .out_valid_o(unused_valid[s]),
        .out_ready_i(state_ready),
        .out_data_o(part[s])
    );
    rs_stream_resize #(.InWidth(Slices), .OutWidth(Width)) u_gather (
        .clk_i,
        .rst_i(start_i),
        .in_valid_i(squeezing_q && state_ready),
        .in_ready_o(room[s]),
        .in_data_i(squeezed[s]),
        .out_valid_o(gathered[s]),
        .out_ready_i,
        .out_data_o(out_data_o[s])
    );
  end

  rs_masked_sponge_state #(
      .Slices(Slices)
  ) u_state (
      .clk_i,
      .clear_i,
      .masks_i,
      .start_i,
      .ring_i(chosen == rs_sponge_pkg::Shake128 ? rs_sponge_pkg::Ring21 :
          chosen == rs_sponge_pkg::Sha3_512 ? rs_sponge_pkg::Ring9 : rs_sponge_pkg::Ring17),
      .short_i,
      .step_i(squeezing_q ? room[0] : word_valid),
      .ready_o(state_ready),
      .data_i(part),
      .closes_i(closes),
      .data_o(squeezed),
      .block_ends_o(block_ends)
  );
endmodule
