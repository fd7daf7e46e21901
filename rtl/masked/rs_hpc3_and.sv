// SPDX-License-Identifier: Apache-2.0
// z = a & b ^ c on two Boolean shares, a cycle later, whatever masks a and b have: HPC3 of Knichel and
// Moradi, "Low-Latency Hardware Private Circuits", CCS 2022, with each share's own terms in one register.
module rs_hpc3_and (
    input logic clk_i,
    input logic clear_i,  // high while the mask generator is off
    input logic enable_i,

    input  logic [1:0] a_i,
    input  logic [1:0] b_i,
    input  logic [1:0] c_i,
    input  logic [1:0] masks_i,
    output logic [1:0] z_o
);
  logic [1:0] blinded;

  for (genvar s = 0; s < 2; s++) begin : g_share
    (* keep *) logic inner_q, factor_q, blinded_q;

    always_ff @(posedge clk_i)
      if (clear_i) {inner_q, factor_q, blinded_q} <= '0;
      else if (enable_i) begin
        inner_q <= a_i[s] & (b_i[s] ^ masks_i[0]) ^ c_i[s] ^ masks_i[1];
        factor_q <= a_i[s];
        blinded_q <= b_i[s] ^ masks_i[0];
      end

    assign blinded[s] = blinded_q;
    assign z_o[s] = inner_q ^ factor_q & blinded[1-s];
  end
endmodule
