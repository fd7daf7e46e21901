// SPDX-License-Identifier: Apache-2.0
// Sums a run of terms modulo 256. The next run follows with no step between. Cost: 8 LUTs.
module rs_accumulator (
    input logic clk_i,
    input logic enable_i,

    input  logic       first_i,
    input  logic [7:0] term_i,
    output logic [7:0] sum_o
);
  logic [7:0] kept, sum;
  logic unused_half;

  // term_i + kept, as a subtraction so that term_i is the one on the carry chain's data input.
  assign kept = first_i ? '0 : sum_o;
  assign {sum, unused_half} = {term_i, 1'b0} - {~kept, 1'b1};

  always_ff @(posedge clk_i) if (enable_i) sum_o <= sum;
endmodule
