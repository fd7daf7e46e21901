// SPDX-License-Identifier: Apache-2.0
// Changes the width of a valid/ready stream by a power of two, low bits first, with no latency.
// Narrowing is a multiplexer that accepts a beat with its last part. Widening stores all parts
// but the last, which passes straight through.
module rs_stream_resize #(
    parameter int InWidth  = 32,
    parameter int OutWidth = 8
) (
    input logic clk_i,
    input logic rst_i,

    input  logic               in_valid_i,
    output logic               in_ready_o,
    input  logic [InWidth-1:0] in_data_i,

    output logic                out_valid_o,
    input  logic                out_ready_i,
    output logic [OutWidth-1:0] out_data_o
);
  localparam int Parts = InWidth > OutWidth ? InWidth / OutWidth : OutWidth / InWidth;

  if (Parts == 1) begin : g_same
    logic unused;
    assign unused      = ^{clk_i, rst_i};
    assign out_valid_o = in_valid_i;
    assign in_ready_o  = out_ready_i;
    assign out_data_o  = in_data_i;
  end else begin : g_resize
    logic [$clog2(Parts)-1:0] part_q;
    logic part_moves;

    always_ff @(posedge clk_i)
      if (rst_i) part_q <= '0;
      else if (part_moves) part_q <= part_q + 1'b1;

    if (InWidth > OutWidth) begin : g_narrow
      logic [Parts-1:0][OutWidth-1:0] parts;
      assign parts       = in_data_i;
      assign part_moves  = in_valid_i && out_ready_i;
      assign out_valid_o = in_valid_i;
      assign in_ready_o  = out_ready_i && &part_q;
      assign out_data_o  = parts[part_q];
    end else begin : g_widen
      logic [OutWidth-InWidth-1:0] earlier_q;
      always_ff @(posedge clk_i) if (part_moves) earlier_q <= out_data_o[OutWidth-1:InWidth];
      assign part_moves  = in_valid_i && in_ready_o;
      assign out_valid_o = in_valid_i && &part_q;
      assign in_ready_o  = out_ready_i || !(&part_q);
      assign out_data_o  = {in_data_i, earlier_q};
    end
  end
endmodule
