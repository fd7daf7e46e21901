// SPDX-License-Identifier: Apache-2.0
// Any 16-bit number modulo 12289, in two steps. As 12289 = 3 * 4096 + 1, a third of the top four
// bits is the quotient, or one too many.
module rs_reduce_simple (
    input logic clk_i,
    input logic enable_i,

    input  logic [15:0] value_i,
    output logic [13:0] residue_o
);
  function automatic logic [16*5-1:0] thirds();
    for (int i = 0; i < 16; i++) thirds[5*i+:5] = {3'(i / 3), 2'(i % 3)};
  endfunction

  logic [ 2:0] quotient;
  logic [ 1:0] rest;
  logic [14:0] near_q;

  rs_rom #(
      .Width(5),
      .AddrBits(4),
      .Words(thirds())
  ) u_thirds (
      .addr_i(value_i[15:12]),
      .data_o({quotient, rest})
  );

  always_ff @(posedge clk_i) if (enable_i) near_q <= 15'({rest, value_i[11:0]}) - 15'(quotient);

  rs_mod_lift #(.Q(12289)) u_lift (.clk_i, .enable_i, .value_i(near_q), .residue_o);
endmodule
