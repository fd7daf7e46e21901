// SPDX-License-Identifier: Apache-2.0
// Says whether the squares of s2's and s1's coefficients, taken in -6144..6144, sum to the bound or
// less. It counts down from the bound and stops once it is below zero, so no sum can wrap.
//
// No coefficient of s1 exists before all of s2 has passed, so the two share the squarers.
module rs_falcon_norm #(
    parameter int N     = 512,
    parameter int Lanes = 1
) (
    input logic clk_i,
    input logic rst_i,  // before each sum

    input logic [   Lanes-1:0] s2_valid_i,
    input logic [11*Lanes-1:0] s2_magnitude_i,
    input logic                s1_valid_i,
    input logic [14*Lanes-1:0] s1_data_i,

    output logic done_o,
    output logic too_long_o,
    output logic clean_o      // no fault was seen: see rs_verdict
);
  localparam int Steps = 2 + rs_falcon_pkg::SquareSteps + $clog2(Lanes);
  localparam int SumBits = 26 + $clog2(Lanes);

  logic ended_q;  // all of s1 has entered
  logic [$clog2(N/Lanes)-1:0] count_q;
  logic [Steps-1:0] valid_q;
  logic [SumBits*Lanes-1:0] squares;
  logic [SumBits-1:0] sum;
  logic [27:0] left, left_q;  // two's complement
  logic adds, all_entered;
  (* keep *) logic redundant_q;  // the sum is within the bound

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    logic [13:0] s1;
    logic [12:0] residue_q, magnitude_q;  // a magnitude needs no more bits of a residue
    logic [25:0] square;
    logic negative_q;

    assign s1 = s1_data_i[14*i+:14];

    always_ff @(posedge clk_i) begin
      // An empty lane beside a full one must add nothing.
      if (s1_valid_i) residue_q <= s1[12:0];
      else residue_q <= Lanes == 1 || s2_valid_i[i] ? 13'(s2_magnitude_i[11*i+:11]) : '0;
      negative_q <= s1_valid_i && s1 > 14'(rs_falcon_pkg::Q / 2);

      // Q - residue, or else -1 - ~residue, which is the residue: one LUT a bit does both.
      magnitude_q <= (negative_q ? 13'(rs_falcon_pkg::Q) : '1) -
          (negative_q ? residue_q : ~residue_q);
    end

    rs_falcon_square u_square (.clk_i, .value_i(magnitude_q), .square_o(square));
    assign squares[SumBits*i+:SumBits] = SumBits'(square);
  end

  rs_adder_tree #(
      .Inputs(Lanes),
      .Width (SumBits)
  ) u_lanes (
      .clk_i,
      .enable_i(1'b1),
      .words_i (squares),
      .sum_o   (sum)
  );

  assign adds = valid_q[Steps-1] && !too_long_o;
  assign left = left_q - 28'(sum);
  assign too_long_o = left_q[27];
  assign clean_o = redundant_q && all_entered && valid_q == '0;

  rs_tally #(
      .Total(N / Lanes)
  ) u_entered (
      .clk_i,
      .rst_i,
      .step_i(s1_valid_i),
      .complete_o(all_entered)
  );

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {valid_q, done_o, ended_q, count_q} <= '0;
      {redundant_q, left_q} <= {1'b1, 28'(rs_falcon_pkg::norm_bound(N))};
    end else begin
      valid_q <= {valid_q[Steps-2:0], s1_valid_i || s2_valid_i != '0};
      if (s1_valid_i) {ended_q, count_q} <= {ended_q, count_q} + 1'b1;
      done_o <= ended_q && valid_q[Steps-2:0] == '0;
      if (adds) {redundant_q, left_q} <= {redundant_q && !left[27], left};
    end
endmodule
