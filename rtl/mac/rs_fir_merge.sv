// SPDX-License-Identifier: Apache-2.0
// Adds up the chains of rs_fir, one step for two inputs and two steps for four.
// Input 0 is subtracted. That gives the feedback, which passes through chain 0, its sign for free.
module rs_fir_merge #(
    parameter int Step   = 4,
    parameter int Inputs = 2   // 2 or 4
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [Inputs-1:0][8*Step-1:0] ends_i,
    output logic [8*Step-1:0]             sums_o
);
  for (genvar i = 0; i < Step; i++) begin : g_coefficient
    logic [7:0] lower_q;
    always_ff @(posedge clk_i) if (enable_i) lower_q <= ends_i[1][8*i+:8] - ends_i[0][8*i+:8];

    if (Inputs == 2) begin : g_two
      assign sums_o[8*i+:8] = lower_q;
    end else begin : g_four
      logic [7:0] upper_q, total_q;
      always_ff @(posedge clk_i)
        if (enable_i) begin
          upper_q <= ends_i[2][8*i+:8] + ends_i[3][8*i+:8];
          total_q <= lower_q + upper_q;
        end
      assign sums_o[8*i+:8] = total_q;
    end
  end
endmodule
