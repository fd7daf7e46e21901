// SPDX-License-Identifier: Apache-2.0
// Hands a row of coefficients to the multiplier: the first N as g, the next N as d, the next N as
// c, and then no more. The queue lets s2 and c be decoded while the multiplier is busy.
//
//   in -> register slice -> gather -> queue -> g, d or c
module rs_falcon_feed #(
    parameter int N      = 512,
    parameter int GWidth = 64,
    parameter int DWidth = 64,
    parameter int CWidth = 64,
    parameter bit Queue  = 1'b1,
    parameter bit Block  = 1'b1
) (
    input logic clk_i,
    input logic rst_i,  // before each job

    input  logic        in_valid_i,
    output logic        in_ready_o,  // from a flip-flop; high while it is held in reset
    input  logic [13:0] in_data_i,

    output logic [2:0] valid_o,  // of g, d and c, from the low bit up
    input  logic [2:0] ready_i,

    output logic [GWidth-1:0] g_data_o,
    output logic [DWidth-1:0] d_data_o,
    output logic [CWidth-1:0] c_data_o
);
  localparam int WiderOperand = GWidth > DWidth ? GWidth : DWidth;
  localparam int Lanes = (WiderOperand > CWidth ? WiderOperand : CWidth) / 16;
  localparam int WordBits = $clog2(N / Lanes);

  logic one_valid, one_ready, word_valid, word_ready, head_valid, head_taken;
  logic [13:0] one;
  logic [14*Lanes-1:0] word, head;
  logic [16*Lanes-1:0] beat;
  logic [WordBits-1:0] count_q;
  logic [2:0] turn_q, taken;

  rs_stream_slice #(
      .Width(14)
  ) u_slice (
      .clk_i,
      .rst_i,
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .out_valid_o(one_valid),
      .out_ready_i(one_ready),
      .out_data_o (one)
  );

  rs_stream_resize #(
      .InWidth (14),
      .OutWidth(14 * Lanes)
  ) u_gather (
      .clk_i,
      .rst_i,
      .in_valid_i (one_valid),
      .in_ready_o (one_ready),
      .in_data_i  (one),
      .out_valid_o(word_valid),
      .out_ready_i(word_ready),
      .out_data_o (word)
  );

  if (Queue) begin : g_queue
    rs_fifo #(
        .Width(14 * Lanes),
        .AddrBits(WordBits),
        .Block(Block)
    ) u_queue (
        .clk_i,
        .rst_i,
        .in_valid_i (word_valid),
        .in_ready_o (word_ready),
        .in_data_i  (word),
        .out_valid_o(head_valid),
        .out_ready_i(head_taken),
        .out_data_o (head)
    );
  end else begin : g_direct
    assign {head_valid, head, word_ready} = {word_valid, word, head_taken};
  end

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    assign beat[16*i+:16] = 16'(head[14*i+:14]);
  end

  assign head_taken = head_valid && (taken & turn_q) != '0;

  always_ff @(posedge clk_i)
    if (rst_i) begin
      count_q <= '0;
      turn_q  <= 3'b001;
    end else if (head_taken) begin
      count_q <= count_q + 1'b1;
      if (&count_q) turn_q <= turn_q << 1;
    end

  for (genvar i = 0; i < 3; i++) begin : g_stream
    localparam int Width = i == 0 ? GWidth : i == 1 ? DWidth : CWidth;
    logic [Width-1:0] data;

    rs_stream_resize #(
        .InWidth (16 * Lanes),
        .OutWidth(Width)
    ) u_split (
        .clk_i,
        .rst_i,
        .in_valid_i (head_valid && turn_q[i]),
        .in_ready_o (taken[i]),
        .in_data_i  (beat),
        .out_valid_o(valid_o[i]),
        .out_ready_i(ready_i[i]),
        .out_data_o (data)
    );
  end

  assign {g_data_o, d_data_o, c_data_o} = {g_stream[0].data, g_stream[1].data, g_stream[2].data};
endmodule
