// SPDX-License-Identifier: Apache-2.0
// What the program can ask about and set: the command, the parameter set, which keys are held, what the
// units' checks have found, and the status. Reset forgets the keys.
module rs_engine_control #(
    parameter int         Matrix  = 44,
    parameter logic [7:0] Options = '0   // by rs_engine_pkg::option_e
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        cmd_valid_i,
    output logic        cmd_ready_o,
    input  logic [ 4:0] cmd_data_i,
    input  logic [ 4:0] cmd_algorithm_i,
    input  logic [15:0] cmd_length_i,

    output logic       status_valid_o,
    input  logic       status_ready_i,
    output logic [3:0] status_data_o,
    output logic [3:0] status_reason_o,

    output logic                    starts_o,
    input  logic                    running_i,
    input  logic                    issues_i,   // to a unit
    input  rs_engine_pkg::control_t control_i,
    input  logic                    obeys_i,
    output logic                    condition_o,

    output rs_engine_pkg::set_t set_o,
    output logic                chooses_o,  // a cycle after each Choose, or a reset
    output logic                foreign_o,
    output logic [ 3:0]         column_o,
    output logic [15:0]         length_o,

    input logic has_seed_i,
    input logic bad_length_i,    // these six are pulses
    input logic failed_i,
    input logic bad_hints_i,
    input logic out_of_range_i,
    input logic differs_i,
    input logic vanishes_i,

    input  logic broken_i,
    output logic alarm_o,
    output logic differed_o  // secret in a decapsulation, whose program never asks for it
);
  localparam logic [1:0] KeptLevels = Matrix == 87 ? 3 : Matrix == 65 ? 2 : Matrix == 44 ? 1 : 0;
  localparam logic [1:0] NoKey = 2'd3;

  logic [4:0] code_q, algorithm_q;
  logic [1:0] kem_key_q, dsa_key_q, level_q;  // the level of each key that is held
  logic [15:0] conditions;
  logic kem_q, sealed_q, bad_length_q, failed_q, bad_hints_q, out_of_range_q, keeps, refused, tallies;
  (* keep *) logic redundant_q;  // nothing was found in this command

  function automatic logic obeys(logic go, logic [3:0] order, logic [3:0] wanted);
    return go && order == wanted;
  endfunction

  assign set_o = {kem_q && Options[rs_engine_pkg::WithKem], level_q};
  assign keeps = 3'(level_q) + 1'b1 <= 3'(KeptLevels);
  assign column_o = !keeps ? '0 : level_q[1] ? 4'd8 : level_q[0] ? 4'd6 : 4'd4;

  // In the order of rs_engine_pkg::condition_e, from the last.
  assign conditions = {
    1'b0,
    redundant_q && tallies,
    differed_o,
    out_of_range_q,
    bad_hints_q,
    failed_q,
    bad_length_q,
    refused,
    keeps,
    has_seed_i,
    sealed_q,
    level_q == (set_o.kem ? kem_key_q : dsa_key_q),
    Options[control_i.value[2:0]],
    code_q == control_i.value[4:0],
    algorithm_q == control_i.value[4:0],
    1'b1
  };
  assign condition_o = conditions[control_i.condition];

  always_ff @(posedge clk_i) begin
    if (starts_o) length_o <= cmd_length_i;

    chooses_o <= rst_i || obeys(obeys_i, control_i.order, rs_engine_pkg::Choose);
    if (rst_i) {foreign_o, kem_q, level_q} <= '0;
    else if (obeys(obeys_i, control_i.order, rs_engine_pkg::Choose))
      {foreign_o, kem_q, level_q} <= control_i.value[3:0];

    if (rst_i) {kem_key_q, dsa_key_q, sealed_q} <= {NoKey, NoKey, 1'b0};
    else if (obeys(obeys_i, control_i.order, rs_engine_pkg::Forget)) begin
      if (kem_q) kem_key_q <= NoKey;
      else {dsa_key_q, sealed_q} <= {NoKey, 1'b0};
    end else if (obeys(obeys_i, control_i.order, rs_engine_pkg::Hold)) begin
      if (kem_q) kem_key_q <= level_q;
      else {dsa_key_q, sealed_q} <= {level_q, control_i.value[0]};
    end

    if (chooses_o) {bad_length_q, failed_q, bad_hints_q, out_of_range_q, differed_o} <= '0;
    else begin
      bad_length_q <= bad_length_i ||
          bad_length_q && !obeys(obeys_i, control_i.condition, rs_engine_pkg::BadLength);
      failed_q <=
          failed_i || failed_q && !obeys(obeys_i, control_i.condition, rs_engine_pkg::Failed);
      if (bad_hints_i) bad_hints_q <= 1'b1;
      if (out_of_range_i) out_of_range_q <= 1'b1;
      if (differs_i) differed_o <= 1'b1;
    end

    if (!running_i) redundant_q <= 1'b1;
    else if (bad_length_i || failed_i || bad_hints_i || out_of_range_i || differs_i || vanishes_i)
      redundant_q <= 1'b0;
  end

  rs_engine_tally u_tally (
      .clk_i,
      .instruction_i(control_i),
      .issues_i,
      .obeys_i,
      .agrees_o(tallies)
  );

  rs_engine_status u_status (
      .clk_i,
      .rst_i,
      .cmd_valid_i,
      .cmd_ready_o,
      .cmd_data_i,
      .cmd_algorithm_i,
      .status_valid_o,
      .status_ready_i,
      .status_data_o,
      .status_reason_o,
      .starts_o,
      .code_o(code_q),
      .algorithm_o(algorithm_q),
      .running_i,
      .notes_i(obeys(obeys_i, control_i.order, rs_engine_pkg::Note)),
      .note_i(control_i.number[7:0]),
      .refused_o(refused),
      .stops_i(obeys(obeys_i, control_i.order, rs_engine_pkg::Stop)),
      .broken_i,
      .alarm_o
  );
endmodule
