// SPDX-License-Identifier: Apache-2.0
// Brings t1, z and the challenge to the butterflies. Their sources give a coefficient a cycle.
//
// A single butterfly draws on them directly. For more, the loader runs ahead through the same program,
// does just its loads, and queues the words, so that no butterfly has to wait for them.
module rs_mldsa_loader #(
    parameter  int Set      = 65,
    parameter  int Lanes    = 1,
    parameter  bit Expanded = 1'b0,
    localparam int ZBits    = rs_mldsa_pkg::z_bits(Set)
) (
    input logic clk_i,
    input logic rst_i,

    // The arithmetic's side.
    input  rs_mldsa_pkg::instruction_t instruction_i,
    input  logic                       running_i,
    output logic                       ready_o,
    input  logic                       beat_i,
    output logic [Lanes*24-1:0]        word_o,         // three cycles after its beat

    // The instruction tells the sources which of them a beat draws from.
    output rs_mldsa_pkg::instruction_t instruction_o,
    output logic                       running_o,
    output logic                       beat_o,

    input logic             field_ready_i,
    input logic             field_valid_i,      // three cycles after any beat
    input logic [ZBits-1:0] field_i,
    input logic             challenge_ready_i,
    input logic [      1:0] challenge_i,        // {negative, non-zero}, three cycles after its beat
    input logic             hints_loaded_i,

    output logic clean_o  // no fault was seen: see rs_verdict
);
  localparam logic [23:0] Unit = Expanded ? 24'd1 : 24'(rs_mldsa_pkg::challenge_unit(Set));

  logic [23:0] minus_z, c, coefficient;
  logic source_ready, whole_challenge;

  // A field of z holds gamma1 - z, so inverting its top bit gives -z in two's complement.
  assign minus_z = {{(25 - ZBits) {!field_i[ZBits-1]}}, field_i[ZBits-2:0]};
  assign c = !challenge_i[0] ? '0 : challenge_i[1] ? -Unit : Unit;
  assign coefficient = instruction_o.load_c ? c : instruction_o.load_z ? minus_z : 24'(field_i);
  assign source_ready = instruction_o.load_c ? challenge_ready_i : field_ready_i;

  // With c = 0 anyone could sign, so its coefficients that are not zero are counted.
  rs_tally #(
      .Total(rs_mldsa_pkg::tau(Set))
  ) u_weight (
      .clk_i,
      .rst_i,
      .step_i(running_o && instruction_o.load_c && field_valid_i && challenge_i[0]),
      .complete_o(whole_challenge)
  );

  if (Lanes == 1) begin : g_direct
    logic unused;

    assign unused = hints_loaded_i;
    assign {instruction_o, running_o, beat_o} = {instruction_i, running_i, beat_i};
    assign {ready_o, word_o, clean_o} = {source_ready, coefficient, whole_challenge};
  end else begin : g_ahead
    logic [8:0] beats_q;
    logic [3:0] ended_q;  // the last coefficient is on its way to the queue
    logic loads, skips, finishes, room, waiting, unused;

    assign unused = ^{instruction_i, running_i};
    assign loads = rs_mldsa_pkg::loads(instruction_o);
    assign skips = instruction_o.forward || instruction_o.inverse || instruction_o.multiply ||
        instruction_o.accumulate || instruction_o.emit;
    assign beat_o = running_o && !beats_q[8] && source_ready && (loads && room || instruction_o.load_hints);
    assign finishes = running_o && (skips || ended_q[3] || instruction_o.load_hints && hints_loaded_i);
    assign ready_o = waiting && !instruction_i.load_hints;

    // Words that are left over show that others were taken in their place.
    assign clean_o = whole_challenge && !waiting;

    always_ff @(posedge clk_i)
      if (!running_o) {beats_q, ended_q} <= '0;
      else begin
        if (beat_o) beats_q <= beats_q + 1'b1;
        ended_q <= {ended_q[2:0], beats_q[8]};
      end

    rs_mldsa_fetch #(
        .Set(Set),
        .Expanded(Expanded)
    ) u_fetch (
        .clk_i,
        .rst_i,
        .finishes_i(finishes),
        .running_o,
        .instruction_o
    );

    rs_mldsa_queue #(
        .Lanes(Lanes),
        .Width(24)
    ) u_queue (
        .clk_i,
        .rst_i,
        .room_o(room),
        .in_valid_i(field_valid_i && loads),
        .in_data_i(coefficient),
        .ready_o(waiting),
        .beat_i(beat_i && rs_mldsa_pkg::loads(instruction_i)),
        .word_o
    );
  end
endmodule
