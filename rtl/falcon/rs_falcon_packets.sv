// SPDX-License-Identifier: Apache-2.0
// Takes a job's packets, and sends each to its decoder in beats of 16 bits. It checks the framing:
// every beat is full but a packet's last, whose bytes are the low ones.
module rs_falcon_packets #(
    parameter bit FixedKey = 1'b0  // then a job has no packet for the key
) (
    input logic clk_i,
    input logic rst_i,   // it takes nothing until start_i
    input logic start_i, // the cycle after each reset

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [31:0] in_data_i,
    input  logic [ 3:0] in_keep_i,
    input  logic        in_last_i,

    output logic [ 2:0] out_valid_o,  // key, signature and message, from the low bit up
    input  logic [ 2:0] out_ready_i,
    output logic [15:0] out_data_o,
    output logic [ 1:0] out_keep_o,
    output logic        out_last_o,

    output logic receiving_o,
    output logic bad_framing_o
);
  logic [2:0] packet_q;
  logic half_valid, half_ready, half_last, framed;
  logic [15:0] half;
  logic [1:0] half_keep;

  assign receiving_o = packet_q != '0;
  assign framed = in_last_i ? (in_keep_i[3:1] & ~in_keep_i[2:0]) == '0 : &in_keep_i;

  always_ff @(posedge clk_i)
    if (rst_i) {packet_q, bad_framing_o} <= '0;
    else if (start_i) packet_q <= FixedKey ? 3'b010 : 3'b001;
    else if (half_valid) begin
      if (in_ready_o && in_last_i) packet_q <= packet_q << 1;
      if (!framed) bad_framing_o <= 1'b1;
    end

  rs_packet_halve #(
      .Bytes(2)
  ) u_halve (
      .clk_i,
      .rst_i,
      .in_valid_i (in_valid_i && receiving_o),
      .in_ready_o,
      .in_data_i,
      .in_keep_i,
      .in_last_i,
      .out_valid_o(half_valid),
      .out_ready_i(half_ready),
      .out_data_o (half),
      .out_keep_o (half_keep),
      .out_last_o (half_last)
  );

  rs_stream_slice #(
      .Width  (19),
      .Targets(3)
  ) u_slice (
      .clk_i,
      .rst_i,
      .in_valid_i(half_valid ? packet_q : '0),
      .in_ready_o(half_ready),
      .in_data_i ({half_last, half_keep, half}),
      .out_valid_o,
      .out_ready_i,
      .out_data_o({out_last_o, out_keep_o, out_data_o})
  );
endmodule
