// SPDX-License-Identifier: Apache-2.0
// A Wishbone B4 classic slave for rs_peripheral. It answers in the cycle after it sees a request.
module rs_wishbone_port (
    input logic clk_i,
    input logic rst_i,

    input  logic        cyc_i,
    input  logic        stb_i,
    input  logic        we_i,
    input  logic [ 9:0] adr_i,
    input  logic [ 3:0] sel_i,
    input  logic [31:0] dat_i,
    output logic [31:0] dat_o,
    output logic        ack_o,
    output logic        err_o,

    output rs_bus_pkg::access_t access_o,
    input  rs_bus_pkg::answer_t answer_i,
    input  logic                hold_i    // no access may begin
);
  logic begins, answered_q, failed_q;

  assign begins = cyc_i && stb_i && !answered_q && !hold_i && !rst_i;
  assign access_o = {begins, we_i, 2'b00, adr_i, sel_i, dat_i};  // Wishbone knows no rights

  // A master that has given up gets no answer.
  assign ack_o = cyc_i && stb_i && answered_q && !failed_q;
  assign err_o = cyc_i && stb_i && answered_q && failed_q;

  always_ff @(posedge clk_i) begin
    answered_q <= begins;
    failed_q <= answer_i.error;
    dat_o <= begins ? answer_i.data : '0;
  end
endmodule
