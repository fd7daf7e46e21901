// SPDX-License-Identifier: Apache-2.0
// The NTT unit's operands in rs_rlwe: the input's coefficients, or noise, or noise plus (Q - 1) / 2
// for each one in the message.
module rs_rlwe_feed #(
    parameter  int Q     = 7681,
    parameter  int Lanes = 1,
    localparam int Bits  = $clog2(Q)
) (
    input logic clk_i,
    input logic rst_i,

    input rs_rlwe_pkg::source_t source_i,

    input  logic                in_valid_i,
    output logic                in_ready_o,
    input  logic [16*Lanes-1:0] in_data_i,

    input  logic               noise_valid_i,
    output logic               noise_ready_o,
    input  logic [8*Lanes-1:0] noise_data_i,

    output logic                  operand_valid_o,
    input  logic                  operand_ready_i,
    output logic [Lanes*Bits-1:0] operand_data_o
);
  logic message_read, unused_valid;
  logic [Lanes-1:0] message;

  assign operand_valid_o = source_i.noise ? noise_valid_i && (in_valid_i || !source_i.message) :
                                            in_valid_i;
  assign noise_ready_o = operand_ready_i && source_i.noise && (in_valid_i || !source_i.message);
  assign in_ready_o = source_i.noise ? message_read : operand_ready_i;

  rs_stream_resize #(
      .InWidth (16 * Lanes),
      .OutWidth(Lanes)
  ) u_message (
      .clk_i,
      .rst_i,
      .in_valid_i,
      .in_ready_o (message_read),
      .in_data_i,
      .out_valid_o(unused_valid),
      .out_ready_i(operand_ready_i && source_i.message && noise_valid_i),
      .out_data_o (message)
  );

  // Adding Q makes the noise positive. The sum may pass Q, which the unit's multiplier allows.
  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    logic [Bits-1:0] noise, offset;
    assign noise = Bits'($signed(noise_data_i[8*i+:8]));
    assign offset = source_i.message && message[i] ? Bits'(Q / 2) : Bits'(Q);
    assign operand_data_o[Bits*i+:Bits] = source_i.noise ? noise + offset : in_data_i[16*i+:Bits];
  end
endmodule
