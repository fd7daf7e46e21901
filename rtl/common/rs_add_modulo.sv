// SPDX-License-Identifier: Apache-2.0
// The sum of two residues modulo Q, with no register. A power of two needs no reduction.
module rs_add_modulo #(
    parameter  int Q    = 256,
    localparam int Bits = $clog2(Q)
) (
    input  logic [Bits-1:0] a_i,
    input  logic [Bits-1:0] b_i,
    output logic [Bits-1:0] sum_o
);
  if (Q == 2 ** Bits) begin : g_wrap
    assign sum_o = a_i + b_i;
  end else begin : g_reduce
    logic [Bits:0] sum, excess;
    assign sum = {1'b0, a_i} + {1'b0, b_i};
    assign excess = sum - (Bits + 1)'(Q);
    assign sum_o = excess[Bits] ? sum[Bits-1:0] : excess[Bits-1:0];
  end
endmodule
