// SPDX-License-Identifier: Apache-2.0
// Gathers bytes into the beats of a verifier's packets.
module rs_boot_packer (
    input logic clk_i,
    input logic rst_i,

    input  logic       in_valid_i,
    output logic       in_ready_o,  // stays high until it has taken a beat
    input  logic [7:0] in_data_i,
    input  logic       in_closes_i, // no byte, but the packet's end

    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [31:0] out_data_o,
    output logic [ 3:0] out_keep_o,
    output logic        out_last_o
);
  assign out_valid_o = out_keep_o[3] || out_last_o;
  assign in_ready_o  = !out_valid_o;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) if (in_valid_i && in_ready_o && !out_keep_o[i]) out_data_o[8*i+:8] <= in_data_i;

    if (rst_i || out_valid_o && out_ready_i) {out_last_o, out_keep_o} <= '0;
    else if (in_valid_i && in_ready_o) begin
      if (in_closes_i) out_last_o <= 1'b1;
      else out_keep_o <= {out_keep_o[2:0], 1'b1};
    end
  end
endmodule
