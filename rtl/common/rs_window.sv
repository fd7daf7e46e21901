// SPDX-License-Identifier: Apache-2.0
// A registered flag that is high while a counter lies in From..Until-1. The counter starts at 0
// and goes up by one in each enabled cycle, so two equality tests replace two comparators.
module rs_window #(
    parameter int CountBits = 8,
    parameter int From      = 1,  // at least 1
    parameter int Until     = 2
) (
    input  logic                 clk_i,
    input  logic                 restart_i,  // with the counter's return to 0
    input  logic                 enable_i,
    input  logic [CountBits-1:0] count_i,
    output logic                 open_o
);
  logic toggle;
  assign toggle = count_i == CountBits'(open_o ? Until - 1 : From - 1);

  always_ff @(posedge clk_i)
    if (restart_i) open_o <= 1'b0;
    else if (enable_i) open_o <= open_o ^ toggle;
endmodule
