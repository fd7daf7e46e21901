// SPDX-License-Identifier: Apache-2.0
// Ring-LWE key generation, encryption and decryption, on one NTT unit.
//
//   cmd -> control and program -> status
//   random -> noise -> feed -> NTT unit -> result -> out
//   in -----------------^
//
//   command      takes from random   takes from in   gives on out
//   keygen       r2, r1              a               p
//   encrypt      e1, e2, e3          a, message, p   c1, c2
//   decrypt                          c1, c2          message
//   load key                         r2
//   export key                                       r2
//
// a, p, c1, c2 and the key r2 are spectra in rs_ntt_unit's order, with 16 bits a coefficient. The
// message has a bit a coefficient. rs_command_pkg has the codes.
module rs_rlwe #(
    parameter int N           = 512,                       // 256 with Q = 7681, or 512 with 12289
    parameter int Butterflies = 1,                         // 1, 2, 4 or 8
    parameter int Reducer     = rs_mod_pkg::Montgomery,
    parameter bit Block       = 1'b1,
    parameter int Sampler     = rs_sampler_pkg::Binomial,  // with KnuthYao, noise steers timing
    parameter int RandomWidth = 32,
    parameter bit Skip        = 1'b1,
    parameter bit Ternary     = 1'b1,                      // r2, or else it is like other noise
    parameter bit Keygen      = 1'b1,
    parameter bit Encrypt     = 1'b1,
    parameter bit Decrypt     = 1'b1,
    parameter bit ExportKey   = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       cmd_valid_i,
    output logic       cmd_ready_o,
    input  logic [3:0] cmd_data_i,

    input  logic                   random_valid_i,
    output logic                   random_ready_o,
    input  logic [RandomWidth-1:0] random_data_i,

    input  logic                      in_valid_i,
    output logic                      in_ready_o,
    input  logic [16*Butterflies-1:0] in_data_i,

    output logic                      out_valid_o,
    input  logic                      out_ready_i,
    output logic [16*Butterflies-1:0] out_data_o,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [1:0] status_data_o
);
  localparam int Q = N == 256 ? 7681 : 12289;

  rs_command_pkg::command_t command;
  rs_rlwe_pkg::instruction_t instruction;
  logic starts, instruction_valid, instruction_ready, results_due, result_busy;
  logic noise_valid, noise_ready, operand_valid, operand_ready, result_valid, result_ready;
  logic [8*Butterflies-1:0] noise;
  logic [Butterflies*$clog2(Q)-1:0] operand, result;
  logic unused_last;
  assign unused_last = instruction.last;

  rs_rlwe_control #(
      .Keygen(Keygen),
      .Encrypt(Encrypt),
      .Decrypt(Decrypt),
      .ExportKey(ExportKey)
  ) u_control (
      .clk_i,
      .rst_i,
      .cmd_valid_i,
      .cmd_ready_o,
      .cmd_data_i,
      .status_valid_o,
      .status_ready_i,
      .status_data_o,
      .command_o(command),
      .starts_o(starts),
      .instruction_valid_o(instruction_valid),
      .instruction_ready_i(instruction_ready),
      .instruction_o(instruction),
      .results_due_i(results_due || result_busy)
  );

  rs_rlwe_noise #(
      .N(N),
      .Lanes(Butterflies),
      .Sampler(Sampler),
      .RandomWidth(RandomWidth),
      .Skip(Skip),
      .Ternary(Ternary),
      .Block(Block)
  ) u_noise (
      .clk_i,
      .rst_i,
      .command_i(command),
      .starts_i(starts),
      .random_valid_i,
      .random_ready_o,
      .random_data_i,
      .noise_valid_o(noise_valid),
      .noise_ready_i(noise_ready),
      .noise_data_o(noise)
  );

  rs_rlwe_feed #(
      .Q(Q),
      .Lanes(Butterflies)
  ) u_feed (
      .clk_i,
      .rst_i,
      .source_i(instruction.source),
      .in_valid_i,
      .in_ready_o,
      .in_data_i,
      .noise_valid_i(noise_valid),
      .noise_ready_o(noise_ready),
      .noise_data_i(noise),
      .operand_valid_o(operand_valid),
      .operand_ready_i(operand_ready),
      .operand_data_o(operand)
  );

  rs_ntt_unit #(
      .N(N),
      .Q(Q),
      .Lanes(Butterflies),
      .Reducer(Reducer),
      .SlotBits(Encrypt && (Keygen || Decrypt) ? 2 : 1),
      .Block(Block),
      .Factors(rs_rlwe_pkg::factors(N, Q, Reducer))
  ) u_unit (
      .clk_i,
      .rst_i,
      .command_valid_i(instruction_valid),
      .command_ready_o(instruction_ready),
      .command_i(instruction.command),
      .operand_valid_i(operand_valid),
      .operand_ready_o(operand_ready),
      .operand_data_i(operand),
      .result_valid_o(result_valid),
      .result_ready_i(result_ready),
      .result_data_o(result),
      .results_due_o(results_due)
  );

  rs_rlwe_result #(
      .Q(Q),
      .Lanes(Butterflies)
  ) u_result (
      .clk_i,
      .rst_i,
      .decode_i(command.decrypt || Decrypt && command.zeroise),
      .drop_i(command.zeroise),
      .busy_o(result_busy),
      .result_valid_i(result_valid),
      .result_ready_o(result_ready),
      .result_data_i(result),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
