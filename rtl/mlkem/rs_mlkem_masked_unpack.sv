// SPDX-License-Identifier: Apache-2.0
// From words to coefficients in shares, one a cycle. A format has a top bit more than rs_mlkem_unpack's.
// These are ByteDecode, SampleNTT and SamplePolyCBD (FIPS 203, algorithms 6 to 8), masked.
//
//   words -> queue -> split -+-> unmask -> decode -+-> coefficients   what is public
//                            +-> weigh ------------+                  noise and the message
//                            '---------------------'                  the held key
//
// A public factor goes to both shares. With that top bit, a public addend goes to the first alone.
module rs_mlkem_masked_unpack #(
    parameter int K = 3
) (
    input logic clk_i,
    input logic rst_i,
    input logic clear_i,  // high while the mask generator is off

    input logic [22:0] masks_i,

    output logic             room_o,
    input  logic             claim_i,
    input  logic             push_i,
    input  logic [      3:0] format_i,
    input  logic [1:0][15:0] word_i,

    output logic busy_o,
    output logic sampled_o,      // a uniform polynomial is complete
    output logic out_of_range_o, // a checked coefficient is q or more

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [1:0][11:0] out_data_o,
    input  logic             out_ends_i    // a polynomial, with this beat
);
  localparam int Q = rs_mlkem_pkg::Q, Eta = rs_mlkem_pkg::bits(K, rs_mlkem_pkg::Eta1) / 2;
  localparam int Coins = 2 * Eta + 1, Weighing = 2 * Coins + 2;

  // Like rs_mlkem_decode's, these come times -R. A set bit of the message stands for q / 2.
  localparam logic [11:0] Minus = 12'(rs_mlkem_pkg::R % Q), Plus = 12'(Q) - Minus;
  localparam logic [11:0] Half = 12'(Q - rs_mlkem_pkg::R / 2);

  logic [1:0][Coins-1:0] coins_q;
  logic [1:0][11:0] chunk, held, weighed;
  logic [11:0] bare, value, mask;
  logic [Weighing-1:0] weighing_q;
  logic [3:0] valid_q, held_q, addend_q;
  logic [2:0] format, format_q, checked_q;
  logic [1:0] has_room, queue_busy, split_busy, chunk_valid, unused;
  logic shared, wide, noise, is_weighed, is_held, weigher_busy_q, splits, too_large;
  logic clears, uniform, completes;

  assign room_o = has_room[0];
  assign {shared, format} = g_share[0].chunk_format;
  assign clears = rst_i || sampled_o;
  assign busy_o = queue_busy[0] || split_busy[0] || valid_q != '0 || weigher_busy_q || out_valid_o;
  assign out_of_range_o = valid_q[2] && checked_q[2] && too_large;
  assign unused = has_room ^ queue_busy ^ split_busy ^ chunk_valid ^ 2'(^g_share[1].chunk_format);

  assign wide = Eta == 3 && format == rs_mlkem_pkg::Eta1;
  assign noise = format == rs_mlkem_pkg::Eta1 || format == rs_mlkem_pkg::Eta2;
  assign is_weighed = noise || format == rs_mlkem_pkg::Message;
  assign is_held = shared && format == rs_mlkem_pkg::Plain;

  // rs_masked_weigher has the longest latency, so anything else waits until that is over.
  assign splits = out_ready_i && !(chunk_valid[0] && !is_weighed && weigher_busy_q);

  for (genvar s = 0; s < 2; s++) begin : g_share
    logic [15:0] word;
    logic [3:0] word_format, chunk_format;
    logic word_valid, word_ready;

    rs_claimed_queue #(
        .Width(4 + 16)
    ) u_queue (
        .clk_i,
        .rst_i(clears),
        .room_o(has_room[s]),
        .claim_i,
        .busy_o(queue_busy[s]),
        .push_i,
        .data_i({format_i, word_i[s]}),
        .out_valid_o(word_valid),
        .out_ready_i(word_ready),
        .out_data_o({word_format, word})
    );

    rs_bit_splitter #(
        .Width(16),
        .Lanes(1),
        .FormatBits(4),
        .Sizes({2{rs_mlkem_pkg::sizes(K)}})
    ) u_split (
        .clk_i,
        .rst_i(clears),
        .enable_i(splits),
        .in_valid_i(word_valid),
        .in_ready_o(word_ready),
        .in_format_i(word_format),
        .in_data_i(word),
        .busy_o(split_busy[s]),
        .valid_o(chunk_valid[s]),
        .format_o(chunk_format),
        .chunk_o(chunk[s])
    );

    rs_cleared_pipe #(.Width(12), .Steps(4)) u_held (
        .clk_i, .rst_i, .enable_i(out_ready_i), .data_i(chunk[s]), .data_o(held[s])
    );

    always_ff @(posedge clk_i)
      if (out_ready_i) begin
        coins_q[s] <= !noise ? '0 : wide ? Coins'(chunk[s][11:6]) : Coins'({Eta'(chunk[s][11:10]), Eta'(chunk[s][9:8])});
        coins_q[s][Coins-1] <= format == rs_mlkem_pkg::Message && chunk[s][11];

        if (weighing_q[Weighing-1]) out_data_o[s] <= weighed[s];
        else if (held_q[3]) out_data_o[s] <= held[s];
        else out_data_o[s] <= s == 1 && addend_q[3] ? '0 : value;
      end
  end

  rs_unmask #(.Width(12)) u_unmask (
      .clk_i,
      .enable_i(out_ready_i),
      .is_public_i(chunk_valid[0] && !is_weighed && !is_held),
      .shares_i(chunk & {2{~(12'hfff >> rs_mlkem_pkg::bits(K, format))}}),
      .value_o(bare)
  );

  rs_mlkem_decode #(
      .K(K),
      .Lanes(1)
  ) u_decode (
      .clk_i,
      .enable_i(out_ready_i),
      .chunk_i(bare),
      .format_i(format_q),
      .too_large_o(too_large),
      .value_o(value)
  );

  // From 23 bits, no residue is more than 1 in 2,500 likelier than another.
  rs_reduce_3329 u_mask (.clk_i, .value_i(24'(masks_i)), .residue_o(mask));

  rs_masked_weigher #(
      .Q(Q),
      .Bits(Coins),
      .Weights({Half, {Eta{Minus}}, {Eta{Plus}}})
  ) u_weigher (
      .clk_i,
      .clear_i,
      .enable_i(out_ready_i && weigher_busy_q),
      .bits_i(coins_q),
      .mask_i(mask),
      .sum_o(weighed)
  );

  rs_cleared_pipe #(.Width(1), .Steps(5)) u_uniform (
      .clk_i,
      .rst_i(clears),
      .enable_i(out_ready_i),
      .data_i(chunk_valid[0] && splits && format == rs_mlkem_pkg::Uniform),
      .data_o(uniform)
  );

  assign completes = out_valid_o && out_ready_i && out_ends_i && uniform;

  always_ff @(posedge clk_i) begin
    sampled_o <= completes && !rst_i;

    if (out_ready_i) begin
      format_q <= is_weighed || shared && format == rs_mlkem_pkg::Bare ? 3'(rs_mlkem_pkg::Plain) : format;
      checked_q <= {checked_q[1:0], !shared && format == rs_mlkem_pkg::Bare};
      held_q <= {held_q[2:0], is_held};
      addend_q <= {addend_q[2:0], shared};
    end

    if (clears || completes) {valid_q, weighing_q, weigher_busy_q, out_valid_o} <= '0;
    else if (out_ready_i) begin
      valid_q <= {valid_q[2] && !checked_q[2] && !too_large, valid_q[1:0], chunk_valid[0] && splits && !is_weighed};
      weighing_q <= {weighing_q[Weighing-2:0], chunk_valid[0] && is_weighed};
      weigher_busy_q <= weighing_q != '0 || chunk_valid[0] && is_weighed;
      out_valid_o <= valid_q[3] || weighing_q[Weighing-1];
    end
  end
endmodule
