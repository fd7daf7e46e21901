// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, by group decomposition, after "Efficient
// Implementation of Ring-Binary-LWE-based Lightweight PQC Accelerator on the FPGA Platform".
//
//   g -> circular register -> N/V-to-1 multiplexer -+
//        sign register ----> N/V-to-1 multiplexer -+-> V products -> tree -> sum -(+ c)-> w
//   d -> circular register -> V at a time ---------+
//
// A row of N/V steps makes one coefficient of w. Then g and its signs move by one place.
//
// Cycles: N/8 + N*N/V + log2(V) + 4.
module rs_group #(
    parameter  int N      = 256,  // a power of two, at least 16
    parameter  int V      = 8,    // products a step: a power of two, 2 to N/2
    localparam int GWidth = N < 64 ? N : 64
) (
    input logic clk_i,
    input logic rst_i,

    input  logic              g_valid_i,
    output logic              g_ready_o,
    input  logic [GWidth-1:0] g_data_i,

    input  logic        d_valid_i,
    output logic        d_ready_o,
    input  logic [63:0] d_data_i,

    input  logic       c_valid_i,
    output logic       c_ready_o,
    input  logic [7:0] c_data_i,

    output logic       w_valid_o,
    input  logic       w_ready_i,
    output logic [7:0] w_data_o
);
  if (N < 16 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_group: N must be a power of two, at least 16");
  end
  if (V < 2 || V > N / 2 || (V & (V - 1)) != 0) begin : g_bad_v
    $error("rs_group: V must be a power of two from 2 to N/2");
  end

  localparam int Groups = N / V;
  localparam int GroupBits = $clog2(Groups);
  localparam int MacSteps = $clog2(V) + 3;

  logic enable, g_take, d_take, priming, running, row_end, next_row, unused_restart;
  logic [GroupBits-1:0] group;
  logic [$clog2(N)-1:0] unused_row;
  logic [N-1:0] g_bits, negative_q;
  logic [V-1:0] g_group, negative_group;
  logic [8*V-1:0] d_group;
  logic [7:0] product;

  rs_schedule #(
      .GBeats(N / GWidth),
      .DBeats(N / 8),
      .Steps (N * Groups),
      .Lead  (1)
  ) u_schedule (
      .clk_i,
      .rst_i,
      .g_valid_i,
      .g_ready_o,
      .g_take_o(g_take),
      .d_valid_i,
      .d_ready_o,
      .d_take_o(d_take),
      .hold_i(1'b0),
      .enable_i(enable),
      .lead_o(priming),
      .main_o(running),
      .step_o({unused_row, group}),
      .restart_o(unused_restart)
  );

  // In row i, place N-1-j holds what multiplies d_j: g_(i-j), negative where j > i. As loaded, that
  // is row -1, so one step primes the registers.
  assign row_end  = running && &group;
  assign next_row = enable && (priming || row_end);

  rs_bit_ring #(
      .Bits(N),
      .LoadWidth(GWidth)
  ) u_g (
      .clk_i,
      .load_i  (g_take),
      .data_i  (g_data_i),
      .rotate_i(next_row),
      .bits_o  (g_bits)
  );

  always_ff @(posedge clk_i)
    if (d_ready_o) negative_q <= '1;
    else if (next_row) negative_q <= negative_q >> 1;

  for (genvar k = 0; k < V; k++) begin : g_select
    logic [Groups-1:0] g_choices, sign_choices;
    for (genvar h = 0; h < Groups; h++) begin : g_choice
      assign g_choices[h] = g_bits[N-1-(V*h+k)];
      assign sign_choices[h] = negative_q[N-1-(V*h+k)];
    end
    assign g_group[k] = g_choices[group];
    assign negative_group[k] = sign_choices[group];
  end

  rs_word_ring #(
      .Bits(8 * N),
      .InWidth(64),
      .OutWidth(8 * V)
  ) u_d (
      .clk_i,
      .rst_i,
      .load_i(d_take),
      .data_i(d_data_i),
      .next_i(enable && running),
      .data_o(d_group)
  );

  rs_group_mac #(
      .V(V)
  ) u_mac (
      .clk_i,
      .enable_i(enable),
      .first_i(group == '0 || !running),
      .g_i(g_group),
      .negative_i(negative_group),
      .d_i(d_group),
      .sum_o(product)
  );

  rs_delivery #(
      .Lanes  (1),
      .Latency(MacSteps)
  ) u_delivery (
      .clk_i,
      .rst_i,
      .due_i(row_end),
      .product_i(product),
      .enable_o(enable),
      .c_valid_i,
      .c_ready_o,
      .c_data_i,
      .w_valid_o,
      .w_ready_i,
      .w_data_o
  );
endmodule
