// SPDX-License-Identifier: Apache-2.0
// A sticky error flag. It is held in two registers of opposite polarity, so that one flipped bit cannot
// clear it.
module rs_finding (
    input logic clk_i,
    input logic rst_i,

    input  logic finds_i,
    output logic found_o,
    output logic clean_o
);
  (* keep *) logic redundant_q;

  always_ff @(posedge clk_i)
    if (rst_i) {found_o, redundant_q} <= 2'b01;
    else if (finds_i) {found_o, redundant_q} <= 2'b10;

  assign clean_o = redundant_q;
endmodule
