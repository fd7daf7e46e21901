// SPDX-License-Identifier: Apache-2.0
// Runs passes over polynomials: transforms, products and sums, on Butterflies multipliers.
// These are NTT, its inverse and MultiplyNTTs (FIPS 203, algorithms 9 to 11).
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
  localparam int Pairs = (Butterflies + 1) / 2, PlaceBits = 7 - $clog2(Pairs);

  rs_mlkem_pkg::pass_t pass;
  logic [IndexBits-1:0] index, span;
  logic [Pairs-1:0][11:0] twiddles;
  logic [1:0] within_words;
  logic steps, copying, first, by_operand;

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
      .within_o(within_words),
      .copying_o(copying),
      .first_o(first)
  );

  rs_mlkem_twiddles #(
      .Pairs(Pairs)
  ) u_twiddles (
      .clk_i,
      .index_i(index[IndexBits-1-:PlaceBits]),
      .span_i(span[IndexBits-1-:PlaceBits]),
      .within_i(within_words),
      .inverse_i(pass.walk == rs_mlkem_pkg::Inverse),
      .factor_i(pass.factor),
      .twiddles_o(twiddles)
  );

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
