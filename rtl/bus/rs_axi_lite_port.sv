// SPDX-License-Identifier: Apache-2.0
// An AXI4-Lite subordinate for rs_peripheral, with one access at a time and every output from a
// flip-flop. A write waits for both its address and its data, so neither is stored.
module rs_axi_lite_port (
    input logic clk_i,
    input logic rst_i,

    input  logic        aw_valid_i,
    output logic        aw_ready_o,
    input  logic [ 9:0] aw_word_i,
    input  logic [ 1:0] aw_protection_i,  // non-secure, privileged
    input  logic        w_valid_i,
    output logic        w_ready_o,
    input  logic [31:0] w_data_i,
    input  logic [ 3:0] w_strobes_i,
    output logic        b_valid_o,
    input  logic        b_ready_i,
    output logic [ 1:0] b_response_o,

    input  logic        ar_valid_i,
    output logic        ar_ready_o,
    input  logic [ 9:0] ar_word_i,
    output logic        r_valid_o,
    input  logic        r_ready_i,
    output logic [31:0] r_data_o,
    output logic [ 1:0] r_response_o,

    output rs_bus_pkg::access_t access_o,
    input  rs_bus_pkg::answer_t answer_i,
    input  logic                hold_i    // no access may begin
);
  logic free, write_next;

  assign free = !rst_i && !aw_ready_o && !ar_ready_o && !hold_i;
  assign write_next = aw_valid_i && w_valid_i && !b_valid_o;
  assign w_ready_o = aw_ready_o;
  assign access_o = {
    aw_ready_o || ar_ready_o,
    aw_ready_o,
    {!aw_protection_i[1], aw_protection_i[0]},
    aw_ready_o ? aw_word_i : ar_word_i,
    w_strobes_i,
    w_data_i
  };

  always_ff @(posedge clk_i) begin
    aw_ready_o <= free && write_next;
    ar_ready_o <= free && !write_next && ar_valid_i && !r_valid_o;
    b_valid_o  <= !rst_i && (aw_ready_o || b_valid_o && !b_ready_i);
    r_valid_o  <= !rst_i && (ar_ready_o || r_valid_o && !r_ready_i);

    if (aw_ready_o) b_response_o <= {answer_i.error, 1'b0};

    // Cleared once it is taken, since it may be part of a secret.
    if (rst_i || r_valid_o && r_ready_i) {r_response_o, r_data_o} <= '0;
    else if (ar_ready_o) {r_response_o, r_data_o} <= {answer_i.error, 1'b0, answer_i.data};
  end
endmodule
