// SPDX-License-Identifier: Apache-2.0
// From coefficients in shares modulo q to words in shares, one coefficient a cycle.
// These are Compress (FIPS 203, section 4.2.1) and ByteEncode (algorithm 5), masked.
//
//   results -> queue -+-> quotients -> masked adder -+-> join -> words   compressed, in Boolean shares
//                     +-> unmask --------------------+                   Bare, in the first share
//                     '------------------------------'                   Plain: each share as it is
//
// rs_mlkem_pack compresses r by rounding r / q modulo R. That is linear, but r is r0 + r1 - q where the
// shares' sum wraps, which takes 1 from their quotients' sum. So the adder has 12 more bits below the
// quotients, which add 4095 - r0 and q - r1, and carry exactly when the sum does not wrap.
module rs_mlkem_masked_pack #(
    parameter int K           = 3,
    parameter int Butterflies = 2
) (
    input logic clk_i,
    input logic rst_i,
    input logic clear_i,  // high while the mask generator is off

    input logic [45:0] masks_i,

    output logic                           room_o,
    input  logic                           claim_i,
    input  logic                           push_i,
    input  logic [2:0]                     format_i,
    input  logic [1:0][12*Butterflies-1:0] result_i,

    output logic             busy_o,
    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [1:0][15:0] out_data_o
);
  localparam int Q = rs_mlkem_pkg::Q, Top = rs_mlkem_pkg::bits(K, rs_mlkem_pkg::Du), Compressing = 26;

  // Half a unit, less that carry and the one by which a quotient is too high; negated.
  function automatic logic [4*12-1:0] roundings();
    roundings = '0;
    for (int i = 1; i < 4; i++) roundings[12*i+:12] = 12'(2 - (2048 >> rs_mlkem_pkg::bits(K, 3'(i))));
  endfunction

  logic [1:0][23:0] addends_q;
  logic [1:0][11:0] values, values_q, quotients_q, plain;
  logic [1:0][Top-1:0] compressed;
  logic [12:0] sum, lowered_q;
  logic [11:0] rounding, bare;
  logic [Compressing-1:0] compressing_q;
  logic [2:0] format, plain_q, bare_q;
  logic [1:0] format_q, compression, has_room, queue_busy, valid, join_ready, join_busy, joined, unused;
  logic advances, adding_q, is_bare, is_plain;

  assign {room_o, advances, out_valid_o} = {has_room[0], join_ready[0], joined[0]};
  assign format = g_share[0].queued_format;
  assign is_bare = valid[0] && format == rs_mlkem_pkg::Bare;
  assign is_plain = is_bare || format == rs_mlkem_pkg::Plain;
  assign busy_o = queue_busy[0] || plain_q != '0 || compressing_q[0] || adding_q || join_busy[0];
  assign unused = has_room ^ queue_busy ^ valid ^ join_ready ^ join_busy ^ joined ^ 2'(^g_share[1].queued_format);

  always_ff @(posedge clk_i) begin
    if (advances) begin
      format_q <= format[1:0];
      bare_q <= {bare_q[1:0], is_bare};
      lowered_q <= sum - 13'(Q);
      values_q <= values;
      addends_q <= {quotients_q[1], 12'(Q) - values_q[1], quotients_q[0] - rounding, ~values_q[0]};
    end

    if (rst_i) {plain_q, compressing_q, adding_q} <= '0;
    else if (advances) begin
      adding_q <= compressing_q != '0;
      plain_q <= {plain_q[1:0], valid[0] && is_plain};
      compressing_q <= {compressing_q[Compressing-2:0], valid[0] && !is_plain};
    end
  end

  for (genvar s = 0; s < 2; s++) begin : g_share
    logic [12*Butterflies-1:0] queued;
    logic [11:0] quotient, coefficient;
    logic [2:0] queued_format;
    logic queued_valid, queued_ready;

    rs_claimed_queue #(
        .Width(3 + 12 * Butterflies)
    ) u_queue (
        .clk_i,
        .rst_i,
        .room_o(has_room[s]),
        .claim_i,
        .busy_o(queue_busy[s]),
        .push_i,
        .data_i({format_i, result_i[s]}),
        .out_valid_o(queued_valid),
        .out_ready_i(queued_ready),
        .out_data_o({queued_format, queued})
    );

    rs_stream_resize #(.InWidth(12 * Butterflies), .OutWidth(12)) u_narrow (
        .clk_i,
        .rst_i,
        .in_valid_i(queued_valid),
        .in_ready_o(queued_ready),
        .in_data_i(queued),
        .out_valid_o(valid[s]),
        .out_ready_i(advances),
        .out_data_o(values[s])
    );

    // Modulo R, 1 / q is 3 * 256 + 1.
    assign quotient = {values[s][11:8] + values[s][3:0] + {values[s][2:0], 1'b0}, values[s][7:0]};
    always_ff @(posedge clk_i) if (advances) quotients_q[s] <= quotient;

    rs_cleared_pipe #(.Width(12), .Steps(2)) u_plain (
        .clk_i, .rst_i, .enable_i(advances), .data_i(values_q[s]), .data_o(plain[s])
    );

    assign coefficient = !plain_q[2] ? {compressed[s], (12 - Top)'(0)} : !bare_q[2] ? plain[s] : s == 0 ? bare : '0;

    rs_bit_joiner #(
        .Width(16),
        .Lanes(1),
        .Sizes(32'(rs_mlkem_pkg::sizes(K)))
    ) u_join (
        .clk_i,
        .rst_i,
        .in_valid_i(plain_q[2] || compressing_q[Compressing-1]),
        .in_ready_o(join_ready[s]),
        .in_format_i(compression),
        .in_data_i(coefficient),
        .busy_o(join_busy[s]),
        .out_valid_o(joined[s]),
        .out_ready_i,
        .out_data_o(out_data_o[s])
    );
  end

  rs_unmask #(.Width(12), .Adds(1'b1)) u_unmask (
      .clk_i, .enable_i(advances), .is_public_i(is_bare), .shares_i(values), .value_o(sum)
  );
  rs_mod_lift #(.Q(Q)) u_lift (.clk_i, .enable_i(advances), .value_i(lowered_q), .residue_o(bare));

  rs_rom #(.Width(12), .AddrBits(2), .Words(roundings())) u_rounding (.addr_i(format_q), .data_o(rounding));

  rs_masked_adder #(
      .Bits(24),
      .Top (Top)
  ) u_adder (
      .clk_i,
      .clear_i,
      .enable_i(advances && adding_q),
      .addends_i(addends_q),
      .masks_i,
      .sum_o(compressed)
  );

  // The format is Plain, which is 0, whenever nothing is being compressed.
  rs_cleared_pipe #(.Width(2), .Steps(Compressing - 1)) u_compression (
      .clk_i, .rst_i, .enable_i(advances), .data_i(compressing_q[0] ? format_q : '0), .data_o(compression)
  );

`ifndef SYNTHESIS
  rs_assert a_routine_compresses_all_or_none (.clk_i, .rst_i, .holds_i(plain_q == '0 || compressing_q == '0));
`endif
endmodule
