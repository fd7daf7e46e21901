// SPDX-License-Identifier: Apache-2.0
// Implicit rejection in shares (FIPS 203, algorithm 18, lines 9 to 11). It reads two stretches of the
// store by turns: one from the move's row, and one from the row in the low byte of its tail.
//
//   compares   gathers whether they are equal
//   rejects    writes the first if all was equal, and else the second, to the row in the tail's high
//              byte. It then forgets the comparisons. With none before it, it only renews the masks.
//
// The verdict stays in shares, and is only ever data.
module rs_mlkem_chooser (
    input logic clk_i,
    input logic rst_i,
    input logic clear_i,  // high while the mask generator is off

    input logic [15:0] masks_i,

    input  logic                move_valid_i,
    output logic                move_ready_o,  // when the move is done
    input  rs_mlkem_pkg::move_t move_i,

    output logic             reads_o,
    output logic [     11:0] read_address_o,
    input  logic [1:0][15:0] stored_i,
    output logic             puts_o,
    output logic [     11:0] put_address_o,
    output logic [1:0][15:0] word_o,

    output logic [1:0] equal_o
);
  logic [11:0] count_q;  // its lowest bit is the turn
  logic [3:0] put_q;
  logic [3:0] second_q;  // a second word is at the address, in the store's output, in last_q, chosen
  logic [1:0][15:0] last_q, difference_q;
  logic [7:0] row;
  logic ended_q, reading, comparing, unused;

  assign reading = move_valid_i && !ended_q;
  assign row = count_q[0] ? move_i.tail[7:0] : move_i.row;
  assign puts_o = second_q[3] && move_i.rejects;
  assign put_address_o = {move_i.tail[15:8], put_q};
  assign move_ready_o = ended_q && second_q == '0 && !comparing;
  assign unused = ^move_i;

  always_ff @(posedge clk_i) begin
    read_address_o <= {row + 8'(count_q[11:5]), count_q[4:1]};
    last_q <= stored_i;
    difference_q <= second_q[1] ? last_q ^ stored_i : '0;

    if (rst_i || move_ready_o) {count_q, put_q, second_q, ended_q, reads_o} <= '0;
    else begin
      reads_o  <= reading;
      second_q <= {second_q[2:0], reading && count_q[0]};
      if (reading) count_q <= count_q + 1'b1;
      if (count_q == {move_i.more_rows, 5'h1f}) ended_q <= 1'b1;
      if (puts_o) put_q <= put_q + 1'b1;
    end
  end

  // The two share their masks. No word of one ever meets the other's, since a move uses only one.
  rs_masked_equal #(
      .Width(16)
  ) u_equal (
      .clk_i,
      .clear_i,
      .restart_i(move_ready_o && move_i.rejects),
      .valid_i(second_q[2] && move_i.compares),
      .difference_i(difference_q),
      .masks_i,
      .busy_o(comparing),
      .equal_o
  );

  rs_dom_and #(
      .Width(16)
  ) u_choice (
      .clk_i,
      .clear_i,
      .enable_i(second_q[2] && move_i.rejects),
      .a_i({{16{equal_o[1]}}, {16{equal_o[0]}}}),
      .b_i(difference_q),
      .c_i(last_q),
      .mask_i(masks_i),
      .z_o(word_o)
  );
endmodule
