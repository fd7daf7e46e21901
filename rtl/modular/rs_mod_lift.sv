// SPDX-License-Identifier: Apache-2.0
// Brings a number from -Q..Q-1 into 0..Q-1, in one step.
module rs_mod_lift #(
    parameter  int Q    = 7681,
    localparam int Bits = $clog2(Q)
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [  Bits:0] value_i,   // two's complement
    output logic [Bits-1:0] residue_o
);
  always_ff @(posedge clk_i)
    if (enable_i) residue_o <= value_i[Bits-1:0] + (value_i[Bits] ? Bits'(Q) : '0);
endmodule
