// SPDX-License-Identifier: Apache-2.0
// The SHA-3 and SHAKE functions of FIPS 202, chosen at run time. After a start it takes one
// message, pads it, and then gives as much output as is wanted, or for SHA-3 the digest. The first
// byte of a beat is in the low bits.
//
//   in -> padding -> Slices bits a cycle -> rs_sponge_state -> gathered -> out
//
// A lane or a round takes 64 / Slices cycles, and a block takes the lanes of its rate and then 24
// rounds. A short message, of at most 71 bytes, takes nine lanes. Without AllRates, there is no
// SHA3-224 or SHA3-384, and SHA3-512 is only for short messages.
//
// Users may rely on the handshakes alone, so the state can be kept in any way. To wipe it, hash a
// constant and take one beat.
module rs_sponge #(
    parameter int Slices   = 16,   // 1, 2, 4, 8, 16 or 32
    parameter int Width    = 16,   // 8, 16 or 32, and at least Slices
    parameter bit AllRates = 1'b0
) (
    input logic clk_i,

    input logic       start_i,     // also the reset; beats in this cycle mean nothing
    input logic [2:0] function_i,  // with start_i: rs_sponge_pkg::function_e
    input logic       short_i,     // with start_i; never for SHA3-224 or SHA3-384

    input  logic               in_valid_i,
    output logic               in_ready_o,
    input  logic [  Width-1:0] in_data_i,
    input  logic [Width/8-1:0] in_keep_i,   // all ones, but a last beat may have fewer, or none
    input  logic               in_last_i,

    output logic             out_valid_o,
    input  logic             out_ready_i,  // enables the whole state: drive it from a flip-flop
    output logic [Width-1:0] out_data_o
);
  if (Slices < 1 || Slices > Width || (Slices & (Slices - 1)) != 0) begin : g_bad_slices
    $error("rs_sponge: Slices must be a power of two, and at most Width");
  end
  if (Width != 8 && Width != 16 && Width != 32) begin : g_bad_width
    $error("rs_sponge: Width must be 8, 16 or 32");
  end

  logic squeezing_q, word_valid, word_taken, ended, unused_valid, step, room, state_ready;
  logic block_ends, closes, narrows, narrowed, beyond, closes_early, closed_early, wide;
  logic [Width-1:0] word;
  logic [Slices-1:0] part, squeezed;
  logic [1:0] ring;

  assign narrows = AllRates && (function_i[2] || function_i == rs_sponge_pkg::Sha3_512 && !short_i);
  assign wide = function_i == rs_sponge_pkg::Shake128 || function_i == rs_sponge_pkg::Sha3_224;
  assign ring = wide ? rs_sponge_pkg::Ring21 :
      function_i == rs_sponge_pkg::Sha3_512 && !narrows ? rs_sponge_pkg::Ring9 : rs_sponge_pkg::Ring17;
  assign step = squeezing_q ? room : word_valid || beyond;
  assign closes = block_ends && ended && !squeezing_q && !narrowed;

  always_ff @(posedge clk_i)
    if (start_i) squeezing_q <= 1'b0;
    else if (closes || block_ends && closed_early) squeezing_q <= 1'b1;

  rs_sponge_padding #(
      .Width(Width)
  ) u_padding (
      .clk_i,
      .start_i,
      .shake_i(function_i == rs_sponge_pkg::Shake128 || function_i == rs_sponge_pkg::Shake256),
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .in_keep_i,
      .in_last_i,
      .out_valid_o(word_valid),
      .out_ready_i(word_taken),
      .out_data_o(word),
      .ended_o(ended)
  );

  if (AllRates) begin : g_all_rates
    rs_sponge_narrow #(
        .Slices(Slices)
    ) u_narrow (
        .clk_i,
        .start_i,
        .narrows_i(narrows),
        .rate_i(rs_sponge_pkg::rate(function_i)),
        .steps_i(step && state_ready),
        .block_ends_i(block_ends),
        .ended_i(ended),
        .active_o(narrowed),
        .beyond_o(beyond),
        .closes_o(closes_early),
        .closed_o(closed_early)
    );
  end else begin : g_three_rates
    assign {narrowed, beyond, closes_early, closed_early} = '0;
  end

  // While squeezing, this may run out of step with the state. That is harmless: every part is zero.
  rs_stream_resize #(
      .InWidth (Width),
      .OutWidth(Slices)
  ) u_split (
      .clk_i,
      .rst_i      (start_i),
      .in_valid_i (word_valid),
      .in_ready_o (word_taken),
      .in_data_i  (word),
      .out_valid_o(unused_valid),
      .out_ready_i(state_ready && !beyond),
      .out_data_o (part)
  );

  rs_sponge_state #(
      .Slices(Slices)
  ) u_state (
      .clk_i,
      .start_i,
      .ring_i(ring),
      .short_i,
      .step_i(step),
      .ready_o(state_ready),
      .data_i(beyond ? '0 : part ^ Slices'(closes_early) << (Slices - 1)),
      .closes_i(closes),
      .data_o(squeezed),
      .block_ends_o(block_ends)
  );

  rs_stream_resize #(
      .InWidth (Slices),
      .OutWidth(Width)
  ) u_gather (
      .clk_i,
      .rst_i     (start_i),
      .in_valid_i(squeezing_q && state_ready),
      .in_ready_o(room),
      .in_data_i (squeezed),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
