// SPDX-License-Identifier: Apache-2.0
// Says whether the squares of 2N coefficients, each taken in -6144..6144, sum to the bound or less.
// It counts down from the bound and remembers going below zero, so no sum can wrap.
//
// The square is built from adders, which leaves the DSP blocks to the multiplier. Each product of
// two different bits occurs twice, so row i needs only the bits above i.
module rs_falcon_norm #(
    parameter int N = 512
) (
    input logic clk_i,
    input logic rst_i,  // before each sum

    input logic        valid_i,
    input logic [13:0] residue_i,

    output logic done_o,
    output logic too_long_o
);
  localparam int Bits = 13, Rows = 16, Steps = 3 + $clog2(Rows);
  localparam int Bound = rs_falcon_pkg::norm_bound(N);
  localparam int CountBits = $clog2(2 * N);

  logic [13:0] residue_q;
  logic [Bits-1:0] opposite, magnitude_q;
  logic [Rows*2*Bits-1:0] rows;
  logic [2*Bits-1:0] square;
  logic [Steps-1:0] valid_q;
  logic [CountBits-1:0] count_q;
  logic [27:0] left_q;  // two's complement

  assign opposite = Bits'(14'(rs_falcon_pkg::Q) - residue_q);

  always_ff @(posedge clk_i) begin
    residue_q   <= residue_i;
    magnitude_q <= residue_q > 14'(rs_falcon_pkg::Q / 2) ? opposite : residue_q[Bits-1:0];
  end

  for (genvar i = 0; i < Rows; i++) begin : g_row
    if (i < Bits) begin : g_used
      logic [2*Bits-1:0] above, row_q;
      assign above = (2 * Bits)'(magnitude_q) >> (i + 1);
      always_ff @(posedge clk_i)
        if (!magnitude_q[i]) row_q <= '0;
        else row_q <= (above << 2 | (2 * Bits)'(1)) << 2 * i;
      assign rows[2*Bits*i+:2*Bits] = row_q;
    end else begin : g_spare
      assign rows[2*Bits*i+:2*Bits] = '0;
    end
  end

  rs_adder_tree #(
      .Inputs(Rows),
      .Width (2 * Bits)
  ) u_square (
      .clk_i,
      .enable_i(1'b1),
      .words_i (rows),
      .sum_o   (square)
  );

  assign too_long_o = left_q[27];

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {valid_q, done_o, count_q} <= '0;
      left_q <= 28'(Bound);
    end else begin
      valid_q <= {valid_q[Steps-2:0], valid_i};
      if (valid_q[Steps-1]) {done_o, count_q} <= {done_o, count_q} + 1'b1;
      if (valid_q[Steps-1] && !too_long_o) left_q <= left_q - 28'(square);
    end
endmodule
