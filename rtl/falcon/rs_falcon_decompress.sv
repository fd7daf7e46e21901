// SPDX-License-Identifier: Apache-2.0
// Decompresses s2, a byte a step. A coefficient is a head of eight bits (its sign and its low seven
// bits), then a zero for each 128 of its magnitude, then a one. As that is nine bits or more, at
// most one coefficient ends in a byte. It leaves two steps later.
module rs_falcon_decompress #(
    parameter int N = 512
) (
    input logic clk_i,
    input logic rst_i,    // before each signature
    input logic enable_i,

    input logic       valid_i,
    input logic [7:0] byte_i,

    output logic        valid_o,
    output logic        negative_o,
    output logic [10:0] magnitude_o,

    output logic complete_o,  // the bytes so far hold all N coefficients
    output logic malformed_o  // three steps later: minus zero, 2048 or more, or a one past the end
);
  // First step: find the closing one. Where it stands, from the top, says how many bits of the next
  // byte belong to the next head; head_mask_q marks them.
  logic [7:0] byte_q, head_mask_q, unary, next_mask;
  logic [6:0] earlier_q;
  logic [$clog2(N):0] count_q;
  logic coded_q, ends;

  assign complete_o = count_q[$clog2(N)];
  assign unary = byte_i & ~head_mask_q;
  assign ends = unary != '0 && !complete_o;

  for (genvar i = 0; i < 8; i++) begin : g_mask
    assign next_mask[i] = ends && unary >> i >> 1 == '0;
  end

  always_ff @(posedge clk_i) begin
    if (enable_i && valid_i) {earlier_q, byte_q} <= {byte_q[6:0], byte_i};

    if (rst_i) begin
      head_mask_q <= '1;
      count_q <= '0;
      coded_q <= 1'b0;
    end else if (enable_i) begin
      coded_q <= valid_i && !complete_o;
      if (valid_i) head_mask_q <= next_mask;
      if (valid_i && ends) count_q <= count_q + 1'b1;
    end
  end

  // Second step: cut out the head, and count the zeros.
  logic [3:0] head_bits_q, next_head_bits, zeros;
  logic [7:0] head_q;
  logic [4:0] high_q;
  logic ended;

  assign ended = head_mask_q[7];
  assign {negative_o, magnitude_o} = {head_q[7], high_q[3:0], head_q[6:0]};
  assign zeros = (ended ? next_head_bits - 1'b1 : 4'd8) - head_bits_q;

  always_comb begin
    next_head_bits = '0;
    for (int i = 1; i <= 8; i++) if (head_mask_q[8-i]) next_head_bits = 4'(i);
  end

  always_ff @(posedge clk_i) begin
    if (enable_i && coded_q && head_bits_q != '0)
      head_q <= 8'({earlier_q, byte_q} >> 3'(-head_bits_q));

    if (rst_i) begin
      head_bits_q <= 4'd8;
      {high_q, valid_o, malformed_o} <= '0;
    end else if (enable_i) begin
      valid_o <= coded_q && ended;
      if (coded_q) begin
        head_bits_q <= next_head_bits;
        high_q <= (head_bits_q != '0 ? '0 : high_q) + 5'(zeros);
      end
      if (high_q[4] || valid_o && negative_o && magnitude_o == '0) malformed_o <= 1'b1;
      if (complete_o && (byte_q & ~head_mask_q) != '0) malformed_o <= 1'b1;
    end
  end
endmodule
