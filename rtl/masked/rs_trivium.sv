// SPDX-License-Identifier: Apache-2.0
// The state update and output of the stream cipher Trivium, Bits steps at once, the earliest in the
// top bit. It starts with a key of zeros, and the seed is added to the first register's feedback.
module rs_trivium #(
    parameter int Bits = 64,  // at most 64: no step then needs another's result
    parameter int Iv   = 0
) (
    input logic clk_i,
    input logic clear_i,
    input logic step_i,

    input  logic [Bits-1:0] seed_i,
    output logic [Bits-1:0] stream_o
);
  // The specification's s1 to s93, s94 to s177, and s178 to s288.
  logic [93:1] a_q;
  logic [84:1] b_q;
  logic [111:1] c_q;
  logic [Bits-1:0] t1, t2, t3;

  assign t1 = a_q[66-:Bits] ^ a_q[93-:Bits];
  assign t2 = b_q[69-:Bits] ^ b_q[84-:Bits];
  assign t3 = c_q[66-:Bits] ^ c_q[111-:Bits];
  assign stream_o = t1 ^ t2 ^ t3;

  always_ff @(posedge clk_i)
    if (clear_i) {a_q, b_q, c_q} <= {93'b0, 84'(Iv), 3'b111, 108'b0};
    else if (step_i) begin
      a_q <= {a_q[93-Bits:1], t3 ^ c_q[109-:Bits] & c_q[110-:Bits] ^ a_q[69-:Bits] ^ seed_i};
      b_q <= {b_q[84-Bits:1], t1 ^ a_q[91-:Bits] & a_q[92-:Bits] ^ b_q[78-:Bits]};
      c_q <= {c_q[111-Bits:1], t2 ^ b_q[82-:Bits] & b_q[83-:Bits] ^ c_q[87-:Bits]};
    end
endmodule
