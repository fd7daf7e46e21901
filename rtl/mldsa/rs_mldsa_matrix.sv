// SPDX-License-Identifier: Apache-2.0
// The polynomials of A, from the sponge's words to the butterflies: ExpandA (FIPS 204, algorithm 32).
//
//   words -> sampler -> queue
module rs_mldsa_matrix #(
    parameter int Width = 16,
    parameter int Lanes = 1
) (
    input logic clk_i,
    input logic rst_i,

    input  logic             restart_i,  // between polynomials
    output logic             room_o,     // two more words may come after it falls
    input  logic             in_valid_i,
    input  logic [Width-1:0] in_data_i,
    output logic             sampled_o,

    output logic                ready_o,
    input  logic                beat_i,
    output logic [Lanes*23-1:0] word_o    // three cycles after its beat
);
  logic [22:0] coefficient;
  logic valid, sampler_room, queue_room;

  assign room_o = sampler_room && queue_room;

  rs_rej_ntt_poly #(
      .Width(Width)
  ) u_uniform (
      .clk_i,
      .restart_i,
      .room_o(sampler_room),
      .in_valid_i,
      .in_data_i,
      .out_valid_o(valid),
      .out_data_o(coefficient),
      .done_o(sampled_o)
  );

  rs_mldsa_queue #(
      .Lanes(Lanes)
  ) u_queue (
      .clk_i,
      .rst_i,
      .room_o(queue_room),
      .in_valid_i(valid),
      .in_data_i(coefficient),
      .ready_o,
      .beat_i,
      .word_o
  );
endmodule
