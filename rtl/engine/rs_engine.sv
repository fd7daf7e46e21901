// SPDX-License-Identifier: Apache-2.0
// ML-KEM (FIPS 203), ML-DSA (FIPS 204) and SHA-3 (FIPS 202), from bytes to bytes. Each command names
// its algorithm. An operand is a packet, and the first byte of a beat is in the low bits.
//
//   cmd -> control <-> sequencer, with the program -> an instruction for one of three units:
//
//   in, random, seed -> bytes: mover, sponge, store -> unpack -> operands <-> arithmetic
//   out <--------------'            ^------------------- pack <---'
//
// `ringsmith program engine` lists the program. Each command ends by wiping all but the held keys.
module rs_engine #(
    parameter int Butterflies = 2,     // 1, 2 or 4, on two multipliers each
    parameter int Slices      = 16,    // of the sponge
    parameter int Matrix      = 44,    // the largest set whose A is kept while it signs, or 0
    parameter bit Kem         = 1'b1,
    parameter bit ExportKey   = 1'b0,
    parameter bit Check       = 1'b0,  // each signature is verified before it leaves
    parameter bit Generator   = 1'b0   // it has its part of rs_engine_seeded's commands
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        cmd_valid_i,
    output logic        cmd_ready_o,
    input  logic [ 4:0] cmd_data_i,
    input  logic [ 4:0] cmd_algorithm_i,
    input  logic [15:0] cmd_length_i,     // of a SHAKE's output, in bytes

    input  logic        random_valid_i,
    output logic        random_ready_o,
    input  logic [31:0] random_data_i,

    // The device's own secret. It reaches the sponge, and nothing else.
    input  logic         device_seed_valid_i,
    output logic         device_seed_ready_o,
    input  logic [255:0] device_seed_data_i,

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [31:0] in_data_i,
    input  logic [ 3:0] in_keep_i,   // 1111, or on a last beat also 0111, 0011, 0001 or 0000
    input  logic        in_last_i,

    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [31:0] out_data_o,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [3:0] status_data_o,
    output logic [3:0] status_reason_o,

    // rs_drbg borrows the sponge while the core waits for it. Without that module, tie the loan to 0.
    input  rs_loan_pkg::loan_t loan_i,
    output rs_loan_pkg::lent_t lent_o
);
  if (Butterflies != 1 && Butterflies != 2 && Butterflies != 4) begin : g_bad_butterflies
    $error("rs_engine: Butterflies must be 1, 2 or 4");
  end
  if (Matrix != 0 && Matrix != 44 && Matrix != 65 && Matrix != 87) begin : g_bad_matrix
    $error("rs_engine: Matrix must be 0, 44, 65 or 87");
  end

  localparam int IndexBits = $clog2(256 / Butterflies);

  rs_engine_pkg::set_t set;
  logic [35:0] control, move, pass;
  logic [31:0] word, packed_word;
  logic [23:0] unpack_value, pack_value;
  logic [Butterflies*24-1:0] operand_word;
  logic [Butterflies*23-1:0] pass_word;
  logic [IndexBits-1:0] pass_read_index, pass_write_index;
  logic [15:0] tail, length;
  logic [11:0] packed_addr;
  logic [7:0] context_length, unpack_index, pack_index;
  logic [6:0] operand, unpack_operand, pass_operand, pack_operand;
  logic [3:0] column;
  logic [2:0] busy, issues, broken;  // of the mover with the unpacker, the arithmetic and the packer
  logic starts, running, obeys, condition, chooses, foreign, differed, alarm, next_broken;
  logic bad_length, failed, bad_hints, out_of_range, differs, vanishes;
  logic room, claims, pushes, unpacked, unpack_writes, pass_reads, pass_writes, packed_valid;

  rs_engine_control #(
      .Matrix (Matrix),
      .Options({2'b0, Matrix == 87, Matrix >= 65, Generator, Check, ExportKey, Kem})
  ) u_control (
      .clk_i,
      .rst_i,
      .cmd_valid_i,
      .cmd_ready_o,
      .cmd_data_i,
      .cmd_algorithm_i,
      .cmd_length_i,
      .status_valid_o,
      .status_ready_i,
      .status_data_o,
      .status_reason_o,
      .starts_o(starts),
      .running_i(running),
      .issues_i(issues != '0),
      .control_i(control),
      .obeys_i(obeys),
      .condition_o(condition),
      .set_o(set),
      .chooses_o(chooses),
      .foreign_o(foreign),
      .column_o(column),
      .length_o(length),
      .has_seed_i(device_seed_valid_i),
      .bad_length_i(bad_length),
      .failed_i(failed),
      .bad_hints_i(bad_hints),
      .out_of_range_i(out_of_range),
      .differs_i(differs),
      .vanishes_i(vanishes),
      .broken_i(running && next_broken || (busy & broken) != '0),
      .alarm_o(alarm),
      .differed_o(differed)
  );

  rs_engine_sequencer u_sequencer (
      .clk_i,
      .rst_i,
      .starts_i(starts),
      .running_o(running),
      .broken_o(next_broken),
      .busy_i(busy),
      .issues_o(issues),
      .obeys_o(obeys),
      .control_o(control),
      .move_o(move),
      .pass_o(pass),
      .operand_o(operand),
      .tail_o(tail),
      .condition_i(condition),
      .foreign_i(foreign),
      .column_i(column),
      .context_length_i(context_length)
  );

  rs_engine_bytes #(
      .Slices(Slices)
  ) u_bytes (
      .clk_i,
      .rst_i,
      .takes_i(issues[0]),
      .move_i(move),
      .tail_i(tail),
      .asked_i(length),
      .differed_i(differed),
      .clears_out_i(chooses),
      .alarm_i(alarm),
      .busy_o(busy[0]),
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .in_keep_i,
      .in_last_i,
      .random_valid_i,
      .random_ready_o,
      .random_data_i,
      .seed_valid_i(device_seed_valid_i),
      .seed_ready_o(device_seed_ready_o),
      .seed_data_i(device_seed_data_i),
      .out_valid_o,
      .out_ready_i,
      .out_data_o,
      .room_i(room),
      .claims_o(claims),
      .pushes_o(pushes),
      .word_o(word),
      .unpacked_i(unpacked),
      .packed_valid_i(packed_valid),
      .packed_addr_i(packed_addr),
      .packed_data_i(packed_word),
      .context_length_o(context_length),
      .bad_length_o(bad_length),
      .differs_o(differs),
      .loan_i,
      .lent_o
  );

  rs_engine_unpack u_unpack (
      .clk_i,
      .rst_i,
      .set_i(set),
      .chooses_i(chooses),
      .takes_i(issues[0]),
      .format_i(move[9:7]),
      .operand_i(operand),
      .room_o(room),
      .claim_i(claims),
      .push_i(pushes),
      .word_i(word),
      .unpacked_o(unpacked),
      .out_of_range_o(out_of_range),
      .broken_o(broken[0]),
      .waits_i(pass_writes),
      .writes_o(unpack_writes),
      .operand_o(unpack_operand),
      .index_o(unpack_index),
      .value_o(unpack_value)
  );

  rs_engine_operands #(
      .Lanes(Butterflies),
      .Count(Matrix == 87 ? 80 : Matrix == 65 ? 64 : 32)
  ) u_operands (
      .clk_i,
      .unpack_writes_i(unpack_writes),
      .unpack_operand_i(unpack_operand),
      .unpack_index_i(unpack_index),
      .unpack_value_i(unpack_value),
      .pass_operand_i(pass_operand),
      .pass_reads_i(pass_reads),
      .pass_read_index_i(pass_read_index),
      .word_o(operand_word),
      .pass_writes_i(pass_writes),
      .pass_write_index_i(pass_write_index),
      .pass_word_i(pass_word),
      .pack_operand_i(pack_operand),
      .pack_index_i(pack_index),
      .pack_value_o(pack_value)
  );

  rs_engine_arithmetic #(
      .Lanes(Butterflies)
  ) u_arithmetic (
      .clk_i,
      .rst_i,
      .kem_i(set.kem),
      .takes_i(issues[1]),
      .pass_i(pass),
      .operand_i(operand),
      .busy_o(busy[1]),
      .broken_o(broken[1]),
      .vanishes_o(vanishes),
      .operand_o(pass_operand),
      .reads_o(pass_reads),
      .read_index_o(pass_read_index),
      .word_i(operand_word),
      .writes_o(pass_writes),
      .write_index_o(pass_write_index),
      .word_o(pass_word)
  );

  rs_engine_pack u_pack (
      .clk_i,
      .rst_i,
      .set_i(set),
      .takes_i(issues[2]),
      .pack_i(move),
      .operand_i(operand),
      .busy_o(busy[2]),
      .broken_o(broken[2]),
      .waits_i(pass_reads),
      .operand_o(pack_operand),
      .index_o(pack_index),
      .value_i(pack_value),
      .writes_o(packed_valid),
      .address_o(packed_addr),
      .word_o(packed_word),
      .failed_o(failed),
      .bad_hints_o(bad_hints)
  );
endmodule
