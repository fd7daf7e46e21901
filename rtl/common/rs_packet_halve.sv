// SPDX-License-Identifier: Apache-2.0
// Halves the beats of a packet stream, low bytes first, with no latency. An empty upper half of a
// packet's last beat is dropped.
module rs_packet_halve #(
    parameter int Bytes = 2  // in a beat of the output
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                in_valid_i,
    output logic                in_ready_o,
    input  logic [16*Bytes-1:0] in_data_i,
    input  logic [ 2*Bytes-1:0] in_keep_i,
    input  logic                in_last_i,

    output logic               out_valid_o,
    input  logic               out_ready_i,
    output logic [8*Bytes-1:0] out_data_o,
    output logic [  Bytes-1:0] out_keep_o,
    output logic               out_last_o
);
  logic upper_q, beat_ends;

  assign beat_ends = upper_q || in_last_i && !in_keep_i[Bytes];

  assign in_ready_o = out_ready_i && in_valid_i && beat_ends;
  assign out_valid_o = in_valid_i;
  assign out_data_o = upper_q ? in_data_i[8*Bytes+:8*Bytes] : in_data_i[0+:8*Bytes];
  assign out_keep_o = upper_q ? in_keep_i[Bytes+:Bytes] : in_keep_i[0+:Bytes];
  assign out_last_o = in_last_i && beat_ends;

  always_ff @(posedge clk_i)
    if (rst_i) upper_q <= 1'b0;
    else if (in_valid_i && out_ready_i) upper_q <= !beat_ends;
endmodule
