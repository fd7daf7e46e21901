// SPDX-License-Identifier: Apache-2.0
// Runs passes over polynomials: transforms, products and sums, on Butterflies multipliers.
//
//   schedule -+-> slots ----+-> lanes -+-> slots
//             +-> operand --+          '-> results
//             '-> twiddles -'
//
// The pipeline never stalls. A step that has to wait leaves a gap in it.
module rs_mlkem_arithmetic #(
    parameter  int K           = 3,
    parameter  int Butterflies = 2,
    parameter  int Shares      = 1,  // all that it does is linear, so each has its own slots and lanes
    localparam int IndexBits   = $clog2(256 / Butterflies),
    localparam int Bits        = 12 * Butterflies
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                pass_valid_i,
    output logic                pass_ready_o,
    input  rs_mlkem_pkg::pass_t pass_i,
    output logic                busy_o,

    input  logic                 unseen_i,  // as rs_mlkem_operands has them
    output logic                 sees_o,
    output logic                 releases_o,
    output logic [IndexBits-1:0] index_o,
    input  logic [Shares-1:0][Bits-1:0] operand_i,

    input  logic            room_i,  // as rs_claimed_queue has them
    output logic            claims_o,
    output logic            pushes_o,
    output logic [     2:0] format_o,
    output logic [Shares-1:0][Bits-1:0] result_o
);
  localparam int Latency = 13;
  localparam int Pairs = (Butterflies + 1) / 2;

  rs_mlkem_pkg::pass_t pass;
  logic [IndexBits-1:0] index, span;
  logic [Pairs-1:0][11:0] twiddles;
  logic [2:0] shift;
  logic steps, within_words, copying, first, by_operand;

  assign claims_o = steps && pass.target == rs_mlkem_pkg::IntoResult;
  assign by_operand = pass.factor == rs_mlkem_pkg::ByEven || pass.factor == rs_mlkem_pkg::ByOdd;
  assign index_o = {
    index[IndexBits-1] || first,
    index[IndexBits-2:1],
    Butterflies == 1 && by_operand ? pass.factor == rs_mlkem_pkg::ByOdd : index[0]
  };

  rs_mlkem_schedule #(
      .Butterflies(Butterflies)
  ) u_schedule (
      .clk_i,
      .rst_i,
      .pass_valid_i,
      .pass_ready_o,
      .pass_i,
      .busy_o,
      .unseen_i,
      .sees_o,
      .releases_o,
      .room_i,
      .steps_o(steps),
      .pass_o(pass),
      .index_o(index),
      .span_o(span),
      .shift_o(shift),
      .within_o(within_words),
      .copying_o(copying),
      .first_o(first)
  );

  for (genvar i = 0; i < Pairs; i++) begin : g_pair
    logic [6:0] pair;

    if (Butterflies < 4) begin : g_only
      assign pair = index[IndexBits-1-:7];
    end else begin : g_two
      assign pair = {index, 1'b0} | (within_words ? 7'(2 * i) : 7'(i));
    end

    rs_mlkem_twiddles u_twiddles (
        .clk_i,
        .pair_i(pair),
        .shift_i(shift),
        .inverse_i(pass.walk == rs_mlkem_pkg::Inverse),
        .factor_i(pass.factor),
        .twiddle_o(twiddles[i])
    );
  end

  for (genvar s = 0; s < Shares; s++) begin : g_share
    logic [1:0][Bits-1:0] read_words, written_words;
    logic v_bank;

    assign result_o[s] = written_words[0];

    rs_mlkem_slots #(
        .K(K),
        .Butterflies(Butterflies),
        .Latency(Latency)
    ) u_slots (
        .clk_i,
        .rst_i,
        .steps_i(steps),
        .pass_i(pass),
        .index_i(index),
        .span_i(span),
        .v_bank_o(v_bank),
        .words_o(read_words),
        .words_i(written_words)
    );

    rs_mlkem_lanes #(
        .Butterflies(Butterflies)
    ) u_lanes (
        .clk_i,
        .rst_i,
        .pass_i(pass),
        .v_bank_i(v_bank),
        .odd_i(index[0]),
        .within_i(within_words),
        .copying_i(copying),
        .first_i(first),
        .words_i(read_words),
        .operand_i(operand_i[s]),
        .twiddles_i(twiddles),
        .words_o(written_words)
    );
  end

  rs_cleared_pipe #(.Width(4), .Steps(Latency)) u_result (
      .clk_i,
      .rst_i,
      .enable_i(1'b1),
      .data_i({claims_o, pass.format}),
      .data_o({pushes_o, format_o})
  );
endmodule
