// SPDX-License-Identifier: Apache-2.0
// The stream cipher Grain-128a without authentication, 32 bits a step, the earliest in bit 0.
// To start it, load 8 words (the key, the IV and the padding), then mix for 8 steps.
module rs_grain (
    input logic clk_i,
    input logic clear_i,

    input logic        step_i,
    input logic        loading_i,
    input logic        mixing_i,
    input logic [31:0] word_i,

    output logic [31:0] stream_o
);
  // As in the paper: s is the linear register and b the non-linear one. No tap lies above 96, so
  // 32 steps can be taken at once.
  logic [127:0] s_q, b_q;
  logic [31:0] linear, nonlinear, mixed;

  for (genvar i = 0; i < 32; i++) begin : g_bit
    logic [96:0] s, b;
    logic unused;
    assign {s, b} = {s_q[i+:97], b_q[i+:97]};
    assign unused = ^{s, b};

    assign linear[i] = s[0] ^ s[7] ^ s[38] ^ s[70] ^ s[81] ^ s[96];
    assign nonlinear[i] = b[0] ^ b[26] ^ b[56] ^ b[91] ^ b[96] ^
        b[3] & b[67] ^ b[11] & b[13] ^ b[17] & b[18] ^ b[27] & b[59] ^
        b[40] & b[48] ^ b[61] & b[65] ^ b[68] & b[84] ^
        b[22] & b[24] & b[25] ^ b[70] & b[78] & b[82] ^ b[88] & b[92] & b[93] & b[95];
    assign stream_o[i] = b[2] ^ b[15] ^ b[36] ^ b[45] ^ b[64] ^ b[73] ^ b[89] ^ s[93] ^
        b[12] & s[8] ^ s[13] & s[20] ^ b[95] & s[42] ^ s[60] & s[79] ^ b[12] & b[95] & s[94];
  end

  assign mixed = mixing_i ? stream_o : '0;

  // While loading, the two registers are one chain.
  always_ff @(posedge clk_i)
    if (clear_i) {s_q, b_q} <= '0;
    else if (step_i) begin
      s_q <= {loading_i ? word_i : linear ^ mixed, s_q[127:32]};
      b_q <= {s_q[31:0] ^ (loading_i ? '0 : nonlinear ^ mixed), b_q[127:32]};
    end
endmodule
