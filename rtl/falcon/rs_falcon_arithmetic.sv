// SPDX-License-Identifier: Apache-2.0
// The arithmetic of a verification, which knows no encoding and no hash. It takes h, s2 and c in
// turn, has the multiplier compute s1 = c - s2 h, and measures (s1, s2).
//
//   h, -s2, c -> feed -> multiplier -> s1 -+-> norm
//        '---------------------------------'
module rs_falcon_arithmetic #(
    parameter int N      = 512,
    parameter int GWidth = 64,
    parameter int DWidth = 64,
    parameter int CWidth = 64,
    parameter bit Queue  = 1'b1,
    parameter bit Block  = 1'b1
) (
    input logic clk_i,
    input logic rst_i,  // before each job

    // N coefficients of each, one polynomial after the other. A valid one is taken when ready_o is
    // high, which it is while this module is held in reset.
    output logic        ready_o,
    input  logic        h_valid_i,
    input  logic [13:0] h_data_i,
    input  logic        s2_valid_i,
    input  logic        s2_negative_i,
    input  logic [10:0] s2_magnitude_i,
    input  logic        c_valid_i,
    input  logic [13:0] c_data_i,

    output logic done_o,
    output logic too_long_o,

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
  logic [13:0] minus_s2, s1;
  logic [1:0] unused_padding;

  assign minus_s2 = s2_negative_i || s2_magnitude_i == '0 ? 14'(s2_magnitude_i) :
      14'(rs_falcon_pkg::Q) - 14'(s2_magnitude_i);

  rs_falcon_feed #(
      .N(N),
      .GWidth(GWidth),
      .DWidth(DWidth),
      .CWidth(CWidth),
      .Queue(Queue),
      .Block(Block)
  ) u_feed (
      .clk_i,
      .rst_i,
      .in_valid_i(h_valid_i || s2_valid_i || c_valid_i),
      .in_ready_o(ready_o),
      .in_data_i(s2_valid_i ? minus_s2 : h_valid_i ? h_data_i : c_data_i),
      .valid_o(operand_valid_o),
      .ready_i(operand_ready_i),
      .g_data_o,
      .d_data_o,
      .c_data_o
  );

  rs_stream_resize #(
      .InWidth (CWidth),
      .OutWidth(16)
  ) u_split (
      .clk_i,
      .rst_i,
      .in_valid_i (w_valid_i),
      .in_ready_o (w_ready_o),
      .in_data_i  (w_data_i),
      .out_valid_o(s1_valid),
      .out_ready_i(1'b1),
      .out_data_o ({unused_padding, s1})
  );

  // No coefficient of s1 exists before all of s2 has passed, so the two share one squarer.
  rs_falcon_norm #(
      .N(N)
  ) u_norm (
      .clk_i,
      .rst_i,
      .valid_i  (s2_valid_i && ready_o || s1_valid),
      .residue_i(s2_valid_i ? 14'(s2_magnitude_i) : s1),
      .done_o,
      .too_long_o
  );
endmodule
