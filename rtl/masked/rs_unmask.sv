// SPDX-License-Identifier: Apache-2.0
// Brings together the shares of a value that is public, a step later. They meet only behind registers
// that take zeros in place of anything else, so not even a glitch joins a secret's.
module rs_unmask #(
    parameter int Width = 16,
    parameter bit Adds  = 1'b0  // the shares are arithmetic, and their sum has a bit more
) (
    input logic clk_i,
    input logic enable_i,

    input  logic                  is_public_i,
    input  logic [1:0][Width-1:0] shares_i,
    output logic [Width+32'(Adds)-1:0] value_o
);
  for (genvar s = 0; s < 2; s++) begin : g_share
    (* keep *) logic [Width-1:0] public_q;

    always_ff @(posedge clk_i)
      if (enable_i && !is_public_i) public_q <= '0;
      else if (enable_i) public_q <= shares_i[s];
  end

  if (!Adds) begin : g_boolean
    assign value_o = g_share[0].public_q ^ g_share[1].public_q;
  end else begin : g_arithmetic
    assign value_o = {1'b0, g_share[0].public_q} + {1'b0, g_share[1].public_q};
  end
endmodule
