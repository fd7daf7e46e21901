// SPDX-License-Identifier: Apache-2.0
// The change from the core's width to the bus's, and a buffer that holds a whole result, so that a
// host may write everything before it reads. While it is wiped, zeros flow through both.
module rs_bus_output #(
    parameter int Width    = 32,
    parameter int AddrBits = 8
) (
    input logic clk_i,
    input logic flush_i,
    input logic wiping_i,

    input  logic             out_valid_i,
    output logic             out_ready_o,
    input  logic [Width-1:0] out_data_i,

    output logic        word_valid_o,
    input  logic        word_ready_i,
    output logic [31:0] word_data_o,
    output logic [11:0] waiting_o
);
  logic resized_valid, resized_ready, head_valid, leaves;
  logic [31:0] resized;
  logic [AddrBits:0] waiting_q;

  assign word_valid_o = head_valid && !wiping_i;
  assign leaves = head_valid && word_ready_i;
  assign waiting_o = 12'(waiting_q);

  always_ff @(posedge clk_i)
    if (flush_i) waiting_q <= '0;
    else if (!wiping_i && (resized_valid && resized_ready) != leaves)
      waiting_q <= waiting_q + (leaves ? '1 : $bits(waiting_q)'(1));

  rs_stream_resize #(
      .InWidth (Width),
      .OutWidth(32)
  ) u_resize (
      .clk_i,
      .rst_i(flush_i),
      .in_valid_i(out_valid_i || wiping_i),
      .in_ready_o(out_ready_o),
      .in_data_i(wiping_i ? '0 : out_data_i),
      .out_valid_o(resized_valid),
      .out_ready_i(resized_ready),
      .out_data_o(resized)
  );

  rs_fifo #(
      .Width(32),
      .AddrBits(AddrBits),
      .Block(1'b1)
  ) u_words (
      .clk_i,
      .rst_i(flush_i),
      .in_valid_i(resized_valid),
      .in_ready_o(resized_ready),
      .in_data_i(resized),
      .out_valid_o(head_valid),
      .out_ready_i(word_ready_i || wiping_i),
      .out_data_o(word_data_o)
  );
endmodule
