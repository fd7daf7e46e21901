// SPDX-License-Identifier: Apache-2.0
// From words to coefficients, Lanes a cycle: decoding, decompression and both samplers.
// These are ByteDecode, SampleNTT and SamplePolyCBD (FIPS 203, algorithms 6 to 8).
//
//   words -> queue -> split -> decode -> drop and close up -> coefficients
//
// The queue lets the sponge go on while its last output is used up. The sponge runs ahead of a
// uniform polynomial too, so all that is left is thrown away when that is complete.
module rs_mlkem_unpack #(
    parameter int K     = 3,
    parameter int Width = 16,
    parameter int Lanes = 2   // 1, 2 or 4
) (
    input logic clk_i,
    input logic rst_i,

    output logic             room_o,
    input  logic             claim_i,
    input  logic             push_i,
    input  logic [      2:0] format_i,
    input  logic [Width-1:0] word_i,

    output logic busy_o,
    output logic sampled_o,      // a uniform polynomial is complete
    output logic out_of_range_o, // a checked coefficient is q or more

    output logic                out_valid_o,
    input  logic                out_ready_i,
    output logic [12*Lanes-1:0] out_data_o,
    input  logic                out_ends_i    // a polynomial, with this beat
);
  logic [Width-1:0] word;
  logic [12*Lanes-1:0] chunk;
  logic [Lanes-1:0][11:0] values;
  logic [Lanes-1:0] too_large, kept_q;
  logic [2:0] word_format, format;
  logic [1:0] valid_q, checked_q;
  logic clears, queue_busy, split_busy, word_valid, word_ready, chunk_valid, complete;
  logic uniform, completes;

  assign clears = rst_i || sampled_o;
  assign busy_o = queue_busy || split_busy || valid_q != '0;
  assign out_of_range_o = valid_q[1] && checked_q[1] && too_large != '0;

  rs_claimed_queue #(
      .Width(3 + Width)
  ) u_queue (
      .clk_i,
      .rst_i(clears),
      .room_o,
      .claim_i,
      .busy_o(queue_busy),
      .push_i,
      .data_i({format_i, word_i}),
      .out_valid_o(word_valid),
      .out_ready_i(word_ready),
      .out_data_o({word_format, word})
  );

  rs_bit_splitter #(
      .Width(Width),
      .Lanes(Lanes),
      .Sizes(rs_mlkem_pkg::sizes(K))
  ) u_split (
      .clk_i,
      .rst_i(clears),
      .enable_i(out_ready_i),
      .in_valid_i(word_valid),
      .in_ready_o(word_ready),
      .in_format_i(word_format),
      .in_data_i(word),
      .busy_o(split_busy),
      .valid_o(chunk_valid),
      .format_o(format),
      .chunk_o(chunk)
  );

  for (genvar lane = 0; lane < Lanes; lane++) begin : g_lane
    rs_mlkem_decode #(
        .K(K),
        .Lanes(Lanes),
        .Lane(lane)
    ) u_decode (
        .clk_i,
        .enable_i(out_ready_i),
        .chunk_i(chunk),
        .format_i(format),
        .too_large_o(too_large[lane]),
        .value_o(values[lane])
    );
  end

  rs_cleared_pipe #(
      .Width(1),
      .Steps(4)
  ) u_uniform (
      .clk_i,
      .rst_i(clears),
      .enable_i(out_ready_i),
      .data_i(format == rs_mlkem_pkg::Uniform),
      .data_o(uniform)
  );

  assign completes = out_valid_o && out_ready_i && out_ends_i && uniform;

  always_ff @(posedge clk_i) begin
    sampled_o <= completes && !rst_i;
    if (out_ready_i) checked_q <= {checked_q[0], format == rs_mlkem_pkg::Bare};

    if (clears || completes) {valid_q, kept_q, out_valid_o} <= '0;
    else if (out_ready_i) begin
      valid_q <= {valid_q[0], chunk_valid};
      kept_q <= valid_q[1] && !checked_q[1] ? ~too_large : '0;
      out_valid_o <= complete;
    end
  end

  rs_close_up #(
      .Lanes(Lanes)
  ) u_close_up (
      .clk_i,
      .rst_i(clears),
      .enable_i(out_ready_i),
      .kept_i(kept_q),
      .values_i(values),
      .completes_o(complete),
      .values_o(out_data_o)
  );
endmodule
