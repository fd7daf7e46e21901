// SPDX-License-Identifier: Apache-2.0
// Decodes a public key: a header byte, then N coefficients of 14 bits, most significant bit first.
// It gives a coefficient a cycle. Seven beats make eight, so every eighth needs no new beat.
//
// It takes any packet to its end. After a fault, the coefficients and their number are arbitrary.
module rs_falcon_key #(
    parameter int N = 512
) (
    input logic clk_i,
    input logic rst_i,    // before each key
    input logic enable_i, // also takes the coefficient on offer

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [15:0] in_data_i,
    input  logic [ 1:0] in_keep_i,
    input  logic        in_last_i,

    output logic        h_valid_o,
    output logic [13:0] h_data_o,

    output logic done_o,  // the faults are final
    output logic bad_header_o,
    output logic bad_length_o,
    output logic bad_coefficient_o
);
  logic started_q, ended_q, takes, all_held, emits, final_beat;
  logic [$clog2(N)-1:0] count_q;
  logic [2:0] held_pairs;  // of bits that are left over from earlier beats
  logic [13:0] held_q;
  logic [29:0] bits;
  logic [1:0] unused_bits;

  assign held_pairs = count_q[2:0] + 3'd4;  // the header's beat leaves eight bits
  assign all_held = held_pairs == 3'd7;
  assign bits = {held_q, in_data_i[7:0], in_data_i[15:8]};
  assign unused_bits = bits[1:0];
  assign final_beat = &count_q;

  assign in_ready_o = enable_i && !all_held;
  assign takes = in_valid_i && in_ready_o;
  assign emits = started_q && !ended_q && (all_held || in_valid_i);

  always_ff @(posedge clk_i) begin
    if (takes) held_q <= bits[13:0];
    if (enable_i) h_data_o <= 14'(bits[29:2] >> {held_pairs, 1'b0});

    if (rst_i) begin
      {started_q, ended_q, count_q, h_valid_o} <= '0;
      {done_o, bad_header_o, bad_length_o, bad_coefficient_o} <= '0;
    end else if (enable_i) begin
      h_valid_o <= emits;
      done_o <= ended_q;
      if (emits) count_q <= count_q + 1'b1;
      if (h_valid_o && h_data_o >= 14'(rs_falcon_pkg::Q)) bad_coefficient_o <= 1'b1;
      if (takes) begin
        started_q <= 1'b1;
        ended_q   <= in_last_i;
        if (!started_q && in_keep_i[0]) bad_header_o <= in_data_i[7:0] != 8'($clog2(N));
        if (final_beat ? !in_last_i || in_keep_i != 2'b01 : in_last_i) bad_length_o <= 1'b1;
      end
    end
  end
endmodule
