// SPDX-License-Identifier: Apache-2.0
// The half of rs_mlkem_masked that works on polynomials, which are in two shares modulo q.
//
//   words -> unpack -> operands -> arithmetic, with its program -> pack -> words
module rs_mlkem_masked_polynomials #(
    parameter int K           = 3,
    parameter int Butterflies = 2,
    parameter bit ExportKey   = 1'b0
) (
    input logic clk_i,
    input logic rst_i,
    input logic clear_i,  // high while the mask generator is off

    input logic [22:0] unpack_masks_i,
    input logic [45:0] pack_masks_i,

    input  logic       begins_i,
    input  logic [3:0] phase_i,
    output logic       busy_o,
    output logic       out_of_range_o,

    output logic             room_o,  // as rs_mlkem_masked_unpack has them
    input  logic             claim_i,
    input  logic             push_i,
    input  logic [      3:0] format_i,
    input  logic [1:0][15:0] word_i,
    output logic             sampled_o,

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [1:0][15:0] out_data_o
);
  rs_mlkem_pkg::pass_t pass;
  logic [1:0][12*Butterflies-1:0] operand, result;
  logic [1:0][11:0] unpacked;
  logic [$clog2(256/Butterflies)-1:0] index;
  logic [3:0] busy;
  logic [2:0] format;
  logic unpacked_valid, unpacked_ready, unpacked_ends, pass_valid, pass_ready;
  logic unseen, sees, releases, room, claims, pushes;

  assign busy_o = busy != '0;

  rs_mlkem_masked_unpack #(
      .K(K)
  ) u_unpack (
      .clk_i,
      .rst_i,
      .clear_i,
      .masks_i(unpack_masks_i),
      .room_o,
      .claim_i,
      .push_i,
      .format_i,
      .word_i,
      .busy_o(busy[0]),
      .sampled_o,
      .out_of_range_o,
      .out_valid_o(unpacked_valid),
      .out_ready_i(unpacked_ready),
      .out_data_o(unpacked),
      .out_ends_i(unpacked_ends)
  );

  rs_mlkem_operands #(
      .Lanes(1),
      .Words(Butterflies),
      .Shares(2)
  ) u_operands (
      .clk_i,
      .rst_i,
      .in_valid_i(unpacked_valid),
      .in_ready_o(unpacked_ready),
      .in_data_i(unpacked),
      .in_ends_o(unpacked_ends),
      .unseen_o(unseen),
      .sees_i(sees),
      .releases_i(releases),
      .index_i(index),
      .word_o(operand)
  );

  rs_sequencer #(
      .Bits($bits(pass)),
      .Routines(rs_mlkem_masked_program_pkg::Routines),
      .Depth(rs_mlkem_masked_program_pkg::PassesDepth),
      .Words(rs_mlkem_masked_program_pkg::passes(K, ExportKey))
  ) u_passes (
      .clk_i,
      .rst_i,
      .begins_i,
      .routine_i(phase_i),
      .busy_o(busy[1]),
      .valid_o(pass_valid),
      .ready_i(pass_ready),
      .instruction_o(pass)
  );

  rs_mlkem_arithmetic #(
      .K(K),
      .Butterflies(Butterflies),
      .Shares(2)
  ) u_arithmetic (
      .clk_i,
      .rst_i,
      .pass_valid_i(pass_valid),
      .pass_ready_o(pass_ready),
      .pass_i(pass),
      .busy_o(busy[2]),
      .unseen_i(unseen),
      .sees_o(sees),
      .releases_o(releases),
      .index_o(index),
      .operand_i(operand),
      .room_i(room),
      .claims_o(claims),
      .pushes_o(pushes),
      .format_o(format),
      .result_o(result)
  );

  rs_mlkem_masked_pack #(
      .K(K),
      .Butterflies(Butterflies)
  ) u_pack (
      .clk_i,
      .rst_i,
      .clear_i,
      .masks_i(pack_masks_i),
      .room_o(room),
      .claim_i(claims),
      .push_i(pushes),
      .format_i(format),
      .result_i(result),
      .busy_o(busy[3]),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
