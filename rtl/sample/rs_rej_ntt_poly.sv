// SPDX-License-Identifier: Apache-2.0
// RejNTTPoly (FIPS 204, algorithm 30): cuts the sponge's words into three bytes each, and keeps the
// first 256 numbers below q.
//
//   words -> queue, at 32 bits -> window -> candidate -> coefficient
module rs_rej_ntt_poly #(
    parameter int Width = 16
) (
    input logic clk_i,
    input logic restart_i,

    output logic             room_o,      // two more words may come after it falls
    input  logic             in_valid_i,
    input  logic [Width-1:0] in_data_i,

    output logic        out_valid_o,
    output logic [22:0] out_data_o,
    output logic        done_o
);
  localparam int Bytes = Width / 8;

  logic word_valid, has_room, whole, candidate_valid_q, unused_top;
  logic [Width-1:0] word;
  logic [Width+15:0] window_q;  // the newest word, and the two bytes before it
  logic [2:0] held_q, left;  // bytes at the window's top that are yet to be used
  logic [23:0] oldest;
  logic [7:0] count_q;

  // Words of four bytes come faster than they are used. They wait, and leave while the sponge pauses.
  if (Bytes > 3) begin : g_queue
    logic [4:0] waiting_q;
    logic takes, unused_room;

    assign takes  = word_valid && has_room;
    assign room_o = !waiting_q[4] && !(&waiting_q[3:1]);

    always_ff @(posedge clk_i)
      if (restart_i) waiting_q <= '0;
      else if (in_valid_i != takes) waiting_q <= waiting_q + {{4{takes}}, 1'b1};

    rs_fifo #(
        .Width(Width),
        .AddrBits(4)
    ) u_queue (
        .clk_i,
        .rst_i(restart_i),
        .in_valid_i,
        .in_ready_o(unused_room),
        .in_data_i,
        .out_valid_o(word_valid),
        .out_ready_i(has_room),
        .out_data_o(word)
    );
  end else begin : g_direct
    assign {room_o, word_valid, word} = {1'b1, in_valid_i, in_data_i};
  end

  // Tables by held_q, since arithmetic on it would take carry chains.
  localparam logic [23:0] Left = {3'd4, 3'd3, 3'd2, 3'd1, 3'd0, 3'd2, 3'd1, 3'd0};
  localparam logic [7:0] Whole = 8'b1111_1000;

  assign whole = Whole[held_q];
  assign left = Left[3*held_q+:3];
  assign has_room = Bytes < 4 || held_q[2:1] != 2'b11;
  assign unused_top = oldest[23];

  // The low two bits of held_q are enough to tell where the oldest byte is.
  logic [3:0][23:0] choices;
  for (genvar i = 0; i < 4; i++) begin : g_choice
    assign choices[i] = window_q[8*((Bytes+6-i)%Bytes)+:24];
  end
  assign oldest = choices[held_q[1:0]];

  // In binary, q is ten ones, twelve zeros and a one, so the comparison needs no carry chain.
  assign out_valid_o = candidate_valid_q && !done_o && !(&out_data_o[22:13] && |out_data_o[12:0]);

  always_ff @(posedge clk_i) begin
    if (word_valid && has_room) window_q <= {word, window_q[Width+:16]};
    out_data_o <= oldest[22:0];

    if (restart_i) {held_q, candidate_valid_q, done_o, count_q} <= '0;
    else begin
      held_q <= word_valid && has_room ? left + 3'(Bytes) : left;
      candidate_valid_q <= whole;
      if (out_valid_o) {done_o, count_q} <= {1'b0, count_q} + 1'b1;
    end
  end
endmodule
