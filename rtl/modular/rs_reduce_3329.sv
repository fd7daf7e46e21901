// SPDX-License-Identifier: Apache-2.0
// Montgomery's reduction by 2^12 for q = 3329, in four steps.
//
// As q = 13 * 256 + 1, taking q times a low digit away clears that digit, and takes 13 times it
// from eight places higher. With digits of four bits, that multiple fits into the adder's own LUTs.
// The first two steps add 208 / 16 + 211, so that they never borrow; the third takes 14 * 16 back.
module rs_reduce_3329 (
    input logic clk_i,

    input  logic [23:0] value_i,   // below 4096 q
    output logic [11:0] residue_o  // value / 4096, in 0..q-1
);
  function automatic logic [16*8-1:0] multiples(int offset);
    for (int digit = 0; digit < 16; digit++) multiples[8*digit+:8] = 8'(13 * digit + offset);
  endfunction

  logic [15:0] first_q;
  logic [11:0] second_q;
  logic [12:0] third_q;
  logic [3:0] second_digit_q, third_digit_q;
  logic [7:0] first_term, second_term, third_term;

  always_ff @(posedge clk_i) begin
    first_q <= value_i[23:8] - {8'hff, first_term};
    second_digit_q <= value_i[7:4];
    second_q <= first_q[15:4] - {4'hf, second_term};
    third_digit_q <= first_q[3:0];
    third_q <= {9'(second_q[11:4]) - 9'(third_term), second_q[3:0]};
  end

  rs_rom #(.Width(8), .AddrBits(4), .Words(multiples(-208))) u_first (
      .addr_i(value_i[3:0]),
      .data_o(first_term)
  );
  rs_rom #(.Width(8), .AddrBits(4), .Words(multiples(-211))) u_second (
      .addr_i(second_digit_q),
      .data_o(second_term)
  );
  rs_rom #(.Width(8), .AddrBits(4), .Words(multiples(14))) u_third (
      .addr_i(third_digit_q),
      .data_o(third_term)
  );

  rs_mod_lift #(.Q(3329)) u_lift (.clk_i, .enable_i(1'b1), .value_i(third_q), .residue_o);
endmodule
