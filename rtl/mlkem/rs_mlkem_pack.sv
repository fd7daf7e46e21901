// SPDX-License-Identifier: Apache-2.0
// From coefficients to words, Lanes a cycle: compression and encoding.
// These are Compress (FIPS 203, section 4.2.1) and ByteEncode (algorithm 5).
//
//   results -> queue -> quotient -> rounded -> join -> words
//
// Compression needs no division. A result x comes as r = -R x mod q, so R x + r is a multiple of q.
// The quotient, R x / q rounded up, is below R, and is therefore r / q modulo R. Its top bits,
// rounded, are Compress(x).
module rs_mlkem_pack #(
    parameter int K           = 3,
    parameter int Width       = 16,
    parameter int Butterflies = 2,
    parameter int Lanes       = 2
) (
    input logic clk_i,
    input logic rst_i,

    output logic                      room_o,
    input  logic                      claim_i,
    input  logic                      push_i,
    input  logic [               1:0] format_i,
    input  logic [12*Butterflies-1:0] result_i,

    output logic             busy_o,
    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o
);
  // Modulo R, 1 / q is 3 * 256 + 1, so only the top four bits change.
  function automatic logic [16*4-1:0] triples();
    for (int i = 0; i < 16; i++) triples[4*i+:4] = 4'(-3 * i);
  endfunction

  // Half a unit, less the one by which the quotient is too high; negated for the subtraction.
  function automatic logic [4*12-1:0] roundings();
    roundings = '0;
    for (int i = 1; i < 4; i++)
      roundings[12*i+:12] = 12'(1 - (2048 >> rs_mlkem_pkg::bits(K, 3'(i))));
  endfunction

  logic [12*Butterflies-1:0] queued;
  logic [Lanes-1:0][11:0] values, quotients_q, rounded_q;
  logic [1:0][1:0] format_q;
  logic [1:0] format, valid_q;
  logic [11:0] rounding;
  logic queued_valid, queued_ready, valid, advances, queue_busy, join_busy;

  assign busy_o = queue_busy || valid_q != '0 || join_busy;

  rs_claimed_queue #(
      .Width(2 + 12 * Butterflies)
  ) u_queue (
      .clk_i,
      .rst_i,
      .room_o,
      .claim_i,
      .busy_o(queue_busy),
      .push_i,
      .data_i({format_i, result_i}),
      .out_valid_o(queued_valid),
      .out_ready_i(queued_ready),
      .out_data_o({format, queued})
  );

  rs_stream_resize #(
      .InWidth (12 * Butterflies),
      .OutWidth(12 * Lanes)
  ) u_narrow (
      .clk_i,
      .rst_i,
      .in_valid_i (queued_valid),
      .in_ready_o (queued_ready),
      .in_data_i  (queued),
      .out_valid_o(valid),
      .out_ready_i(advances),
      .out_data_o (values)
  );

  always_ff @(posedge clk_i) begin
    if (advances) format_q <= {format_q[0], format};
    if (rst_i) valid_q <= '0;
    else if (advances) valid_q <= {valid_q[0], valid};
  end

  for (genvar lane = 0; lane < Lanes; lane++) begin : g_lane
    logic [3:0] triple, top;

    rs_rom #(.Width(4), .AddrBits(4), .Words(triples())) u_triple (
        .addr_i(values[lane][3:0]),
        .data_o(triple)
    );
    assign top = values[lane][11:8] - (format == 2'(rs_mlkem_pkg::Plain) ? '0 : triple);

    always_ff @(posedge clk_i)
      if (advances) begin
        quotients_q[lane] <= {top, values[lane][7:0]};
        rounded_q[lane]   <= quotients_q[lane] - rounding;
      end
  end

  rs_rom #(.Width(12), .AddrBits(2), .Words(roundings())) u_rounding (
      .addr_i(format_q[0]),
      .data_o(rounding)
  );

  rs_bit_joiner #(
      .Width(Width),
      .Lanes(Lanes),
      .Sizes(32'(rs_mlkem_pkg::sizes(K)))
  ) u_join (
      .clk_i,
      .rst_i,
      .in_valid_i(valid_q[1]),
      .in_ready_o(advances),
      .in_format_i(format_q[1]),
      .in_data_i(rounded_q),
      .busy_o(join_busy),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
