// SPDX-License-Identifier: Apache-2.0
// Hands coefficients to the multiplier: the first N as g, the next N as d, the next N as c, and
// then no more. The queue lets s2 and c be decoded while the multiplier is busy.
//
//   in -> register -> close gaps -> gather into words -> queue -> slice -> g, d or c
//
// The register and the queue are there only with Queue, and gaps come only with two lanes. A build
// with Queue and one lane has no slice.
module rs_falcon_feed #(
    parameter int N      = 512,
    parameter int Lanes  = 1,
    parameter int GWidth = 64,
    parameter int DWidth = 64,
    parameter int CWidth = 64,
    parameter bit Queue  = 1'b1,
    parameter bit Block  = 1'b1
) (
    input logic clk_i,
    input logic rst_i,  // before each job

    input  logic [   Lanes-1:0] in_valid_i,
    output logic                in_ready_o,  // high while it is held in reset
    input  logic [14*Lanes-1:0] in_data_i,

    output logic [2:0] valid_o,  // of g, d and c, from the low bit up
    input  logic [2:0] ready_i,

    output logic [GWidth-1:0] g_data_o,
    output logic [DWidth-1:0] d_data_o,
    output logic [CWidth-1:0] c_data_o
);
  function automatic int larger(int a, int b);
    return a > b ? a : b;
  endfunction

  // A word has as many coefficients as the widest stream on either side.
  localparam int PerWord = larger(larger(GWidth, DWidth), larger(CWidth, 16 * Lanes)) / 16;
  localparam int WordBits = $clog2(N / PerWord);

  logic sparse_ready, dense_valid, dense_ready, word_valid, word_ready, head_valid, head_ready;
  logic [Lanes-1:0] sparse_valid;
  logic [14*Lanes-1:0] sparse, dense;
  logic [14*PerWord-1:0] word, head, offer;
  logic [16*PerWord-1:0] beat;
  logic [WordBits-1:0] count_q;
  logic [2:0] turn_q, head_for, offered, taken;  // a bit for each of g, d and c

  if (Queue) begin : g_register
    // The queue's ready is a flip-flop already, so all before the queue can stop with it.
    logic [Lanes-1:0] valid_q;
    logic unused;

    assign unused = sparse_ready;
    assign in_ready_o = word_ready;
    assign sparse_valid = word_ready ? valid_q : '0;

    always_ff @(posedge clk_i) begin
      if (word_ready) sparse <= in_data_i;

      if (rst_i) valid_q <= '0;
      else if (word_ready) valid_q <= in_valid_i;
    end
  end else begin : g_no_register
    assign {sparse_valid, sparse, in_ready_o} = {in_valid_i, in_data_i, sparse_ready};
  end

  if (Lanes == 1) begin : g_no_gaps
    assign {dense_valid, dense, sparse_ready} = {sparse_valid, sparse, dense_ready};
  end else begin : g_gaps
    rs_falcon_pair u_pair (
        .clk_i,
        .rst_i,
        .in_valid_i (sparse_valid),
        .in_ready_o (sparse_ready),
        .in_data_i  (sparse),
        .out_valid_o(dense_valid),
        .out_ready_i(dense_ready),
        .out_data_o (dense)
    );
  end

  rs_stream_resize #(
      .InWidth (14 * Lanes),
      .OutWidth(14 * PerWord)
  ) u_gather (
      .clk_i,
      .rst_i,
      .in_valid_i (dense_valid),
      .in_ready_o (dense_ready),
      .in_data_i  (dense),
      .out_valid_o(word_valid),
      .out_ready_i(word_ready),
      .out_data_o (word)
  );

  if (Queue) begin : g_queue
    rs_fifo #(
        .Width(14 * PerWord),
        .AddrBits(WordBits),
        .Block(Block)
    ) u_queue (
        .clk_i,
        .rst_i,
        .in_valid_i (word_valid),
        .in_ready_o (word_ready),
        .in_data_i  (word),
        .out_valid_o(head_valid),
        .out_ready_i(head_ready),
        .out_data_o (head)
    );
  end else begin : g_direct
    assign {head_valid, head, word_ready} = {word_valid, word, head_ready};
  end

  assign head_for = head_valid ? turn_q : '0;

  // Without a queue, the slice gives a ready that does not wait for a valid, which rs_falcon_pair
  // needs. With two lanes the core is large, and the slice cuts the long way to the queue's RAM.
  if (!Queue || Lanes > 1) begin : g_slice
    rs_stream_slice #(
        .Width  (14 * PerWord),
        .Targets(3)
    ) u_slice (
        .clk_i,
        .rst_i,
        .in_valid_i (head_for),
        .in_ready_o (head_ready),
        .in_data_i  (head),
        .out_valid_o(offered),
        .out_ready_i(taken),
        .out_data_o (offer)
    );
  end else begin : g_no_slice
    assign {offered, offer} = {head_for, head};
    assign head_ready = (taken & turn_q) != '0;
  end

  for (genvar i = 0; i < PerWord; i++) begin : g_coefficient
    assign beat[16*i+:16] = 16'(offer[14*i+:14]);
  end

  always_ff @(posedge clk_i)
    if (rst_i) begin
      count_q <= '0;
      turn_q  <= 3'b001;
    end else if (head_valid && head_ready) begin
      count_q <= count_q + 1'b1;
      if (&count_q) turn_q <= turn_q << 1;
    end

  for (genvar i = 0; i < 3; i++) begin : g_stream
    localparam int Width = i == 0 ? GWidth : i == 1 ? DWidth : CWidth;
    logic [Width-1:0] data;

    rs_stream_resize #(
        .InWidth (16 * PerWord),
        .OutWidth(Width)
    ) u_split (
        .clk_i,
        .rst_i,
        .in_valid_i (offered[i]),
        .in_ready_o (taken[i]),
        .in_data_i  (beat),
        .out_valid_o(valid_o[i]),
        .out_ready_i(ready_i[i]),
        .out_data_o (data)
    );
  end

  assign {g_data_o, d_data_o, c_data_o} = {g_stream[0].data, g_stream[1].data, g_stream[2].data};
endmodule
