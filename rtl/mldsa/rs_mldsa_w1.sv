// SPDX-License-Identifier: Apache-2.0
// Rounds w to w1, encodes it, and keeps all of it until the sponge has finished with A.
// These are UseHint and w1Encode (FIPS 204, algorithms 40 and 28).
//
//   w -> round -> bytes -> words -> queue
module rs_mldsa_w1 #(
    parameter int Set   = 65,
    parameter int Width = 16
) (
    input logic clk_i,
    input logic rst_i,

    input logic        w_valid_i,
    input logic [22:0] w_data_i,
    input logic        hint_i,     // a cycle later

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o
);
  localparam int Bits = $clog2(rs_mldsa_pkg::high_parts(Set));

  logic [2:0] valid_q;
  logic [1:0] phase_q;
  logic [Bits-1:0] w1, before_q;
  logic [7:0] complete, byte_q;
  logic completes, byte_valid_q, word_valid, unused_ready, unused_room;
  logic [Width-1:0] word;

  rs_use_hint #(
      .HighParts(rs_mldsa_pkg::high_parts(Set))
  ) u_round (
      .clk_i,
      .w_i (w_data_i),
      .hint_i,
      .w1_o(w1)
  );

  if (Bits == 4) begin : g_two_in_a_byte
    assign completes = phase_q[0];
    assign complete  = {w1, before_q};
  end else begin : g_four_in_three_bytes
    assign completes = phase_q != 2'd0;
    assign complete = phase_q == 2'd1 ? {w1[1:0], before_q} :
                      phase_q == 2'd2 ? {w1[3:0], before_q[5:2]} : {w1, before_q[5:4]};
  end

  always_ff @(posedge clk_i) begin
    if (valid_q[2]) before_q <= w1;
    byte_q <= complete;

    if (rst_i) {valid_q, phase_q, byte_valid_q} <= '0;
    else begin
      valid_q <= {valid_q[1:0], w_valid_i};
      if (valid_q[2]) phase_q <= phase_q + 1'b1;
      byte_valid_q <= valid_q[2] && completes;
    end
  end

  rs_stream_resize #(
      .InWidth (8),
      .OutWidth(Width)
  ) u_words (
      .clk_i,
      .rst_i,
      .in_valid_i (byte_valid_q),
      .in_ready_o (unused_ready),
      .in_data_i  (byte_q),
      .out_valid_o(word_valid),
      .out_ready_i(1'b1),
      .out_data_o (word)
  );

  // It holds all of w1, so it always has room.
  rs_fifo #(
      .Width(Width),
      .AddrBits($clog2(8 * rs_mldsa_pkg::w1_bytes(Set) / Width)),
      .Block(1'b1)
  ) u_queue (
      .clk_i,
      .rst_i,
      .in_valid_i(word_valid),
      .in_ready_o(unused_room),
      .in_data_i (word),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
