// SPDX-License-Identifier: Apache-2.0
// The arithmetic of a verification, which knows no encoding and no hash. It takes h, s2 and c in
// turn, has the multiplier compute s1 = c - s2 h, and measures (s1, s2).
//
//   h, -s2, c -> feed -> multiplier -> s1 -+-> norm
//        '---------------------------------'
module rs_falcon_arithmetic #(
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

    // N coefficients of each, one polynomial after the other, lane 0 first. Valid ones are taken
    // when ready_o is high, which it is while this module is held in reset.
    output logic                ready_o,
    input  logic                h_valid_i,
    input  logic [14*Lanes-1:0] h_data_i,
    input  logic [   Lanes-1:0] s2_valid_i,
    input  logic [   Lanes-1:0] s2_negative_i,
    input  logic [11*Lanes-1:0] s2_magnitude_i,
    input  logic [   Lanes-1:0] c_valid_i,
    input  logic [14*Lanes-1:0] c_data_i,

    output logic done_o,
    output logic too_long_o,
    output logic clean_o,

    output logic [       2:0] operand_valid_o,  // of g, d and c, from the low bit up
    input  logic [       2:0] operand_ready_i,
    output logic [GWidth-1:0] g_data_o,
    output logic [DWidth-1:0] d_data_o,
    output logic [CWidth-1:0] c_data_o,
    input  logic              w_valid_i,
    output logic              w_ready_o,
    input  logic [CWidth-1:0] w_data_i
);
  logic s1_valid;
  logic [14*Lanes-1:0] operands, s1;
  logic [16*Lanes-1:0] w;

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    logic [13:0] magnitude, minus_s2;
    logic [1:0] unused_padding;

    assign magnitude = 14'(s2_magnitude_i[11*i+:11]);
    assign minus_s2 = s2_negative_i[i] || magnitude == '0 ? magnitude :
        14'(rs_falcon_pkg::Q) - magnitude;
    assign operands[14*i+:14] = s2_valid_i[i] ? minus_s2 :
        h_valid_i ? h_data_i[14*i+:14] : c_data_i[14*i+:14];
    assign {unused_padding, s1[14*i+:14]} = w[16*i+:16];
  end

  rs_falcon_feed #(
      .N(N),
      .Lanes(Lanes),
      .GWidth(GWidth),
      .DWidth(DWidth),
      .CWidth(CWidth),
      .Queue(Queue),
      .Block(Block)
  ) u_feed (
      .clk_i,
      .rst_i,
      .in_valid_i({Lanes{h_valid_i}} | s2_valid_i | c_valid_i),
      .in_ready_o(ready_o),
      .in_data_i(operands),
      .valid_o(operand_valid_o),
      .ready_i(operand_ready_i),
      .g_data_o,
      .d_data_o,
      .c_data_o
  );

  rs_stream_resize #(
      .InWidth (CWidth),
      .OutWidth(16 * Lanes)
  ) u_result (
      .clk_i,
      .rst_i,
      .in_valid_i (w_valid_i),
      .in_ready_o (w_ready_o),
      .in_data_i  (w_data_i),
      .out_valid_o(s1_valid),
      .out_ready_i(1'b1),
      .out_data_o (w)
  );

  rs_falcon_norm #(
      .N(N),
      .Lanes(Lanes)
  ) u_norm (
      .clk_i,
      .rst_i,
      .s2_valid_i(ready_o ? s2_valid_i : '0),
      .s2_magnitude_i,
      .s1_valid_i(s1_valid),
      .s1_data_i(s1),
      .done_o,
      .too_long_o,
      .clean_o
  );
endmodule
