// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, by one level of Toeplitz matrix-vector product,
// after "TINA: TMVP-Initiated Novel Accelerator for Lightweight Ring-LWE-Based PQC". In halves:
//
//   Z0 = G0 (D0 + D1)    Z1 = (G1 + G0) (-D1)    Z2 = (G1 - G0) D0    w = (Z0 + Z1, Z0 + Z2) + c
//
//   g -> columns ----+---------+---------+
//   d -> scalars -> Z2 -----> Z1        Z0 (circular)
//                              +---(+)---+-(+ c)-> w
//
// The columns warm up for N/2 cycles while d loads. The three blocks accumulate for N/2 steps, and
// unload for N/2, two coefficients a step: Z2 follows Z1 out while Z0 goes round twice.
//
// Cycles: N/32, rounded up, + 3*N/2 + 4.
module rs_tina #(
    parameter  int N      = 256,  // a power of two, at least 16
    localparam int GWidth = N < 32 ? N : 32
) (
    input logic clk_i,
    input logic rst_i,

    input  logic              g_valid_i,
    output logic              g_ready_o,
    input  logic [GWidth-1:0] g_data_i,

    input  logic        d_valid_i,
    output logic        d_ready_o,
    input  logic [31:0] d_data_i,

    input  logic        c_valid_i,
    output logic        c_ready_o,
    input  logic [15:0] c_data_i,

    output logic        w_valid_o,
    input  logic        w_ready_i,
    output logic [15:0] w_data_o
);
  if (N < 16 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_tina: N must be a power of two, at least 16");
  end

  localparam int Half = N / 2;
  localparam int ScalarSteps = 3;

  logic enable, g_take, d_take, warm, adding, unloading, restart;
  logic [$clog2(Half)-1:0] unused_step;
  logic [ScalarSteps-1:0] adding_q, unloading_q;  // the top bits are in step with the blocks
  logic [2:0][2*Half-1:0] columns;
  logic [2:0][$bits(rs_mac_pkg::pair_t)-1:0] multiples;
  logic [2:0][15:0] heads, tails;
  logic [15:0] product_q;

  rs_schedule #(
      .GBeats(N / GWidth),
      .DBeats(N / 4),
      .Steps (Half),
      .Lead  (Half)
  ) u_schedule (
      .clk_i,
      .rst_i,
      .g_valid_i,
      .g_ready_o,
      .g_take_o(g_take),
      .d_valid_i,
      .d_ready_o,
      .d_take_o(d_take),
      .hold_i(!warm || unloading_q[0]),  // an idle step between jobs clears the blocks
      .enable_i(enable),
      .lead_o(adding),
      .main_o(unloading),
      .step_o(unused_step),
      .restart_o(restart)
  );

  always_ff @(posedge clk_i)
    if (rst_i) begin
      adding_q    <= '0;
      unloading_q <= '0;
    end else if (enable) begin
      adding_q    <= {adding_q[ScalarSteps-2:0], adding};
      unloading_q <= {unloading_q[ScalarSteps-2:0], unloading};
    end

  rs_tina_columns #(
      .N(N),
      .GWidth(GWidth)
  ) u_columns (
      .clk_i,
      .restart_i(restart),
      .load_i(g_take),
      .g_data_i,
      .loaded_i(!g_ready_o),
      .warm_o(warm),
      .next_i(enable && adding_q[ScalarSteps-1]),
      .columns_o(columns)
  );

  rs_tina_scalars #(
      .N(N)
  ) u_scalars (
      .clk_i,
      .rst_i,
      .load_i(d_take),
      .d_data_i,
      .enable_i(enable),
      .next_i(adding),
      .live_i(adding_q[ScalarSteps-2]),
      .multiples_o(multiples)
  );

  assign tails = {16'b0, heads[2], heads[0]};

  for (genvar i = 0; i < 3; i++) begin : g_block
    rs_tina_block #(
        .Rows(Half)
    ) u_block (
        .clk_i,
        .clear_i(!adding_q[ScalarSteps-1] && !unloading_q[ScalarSteps-1]),
        .enable_i(enable),
        .column_i(columns[i]),
        .multiples_i(multiples[i]),
        .unload_i(unloading_q[ScalarSteps-1]),
        .tail_i(tails[i]),
        .head_o(heads[i])
    );
  end

  always_ff @(posedge clk_i)
    if (enable) product_q <= {heads[0][15:8] + heads[1][15:8], heads[0][7:0] + heads[1][7:0]};

  rs_delivery #(
      .Lanes  (2),
      .Latency(1)
  ) u_delivery (
      .clk_i,
      .rst_i,
      .due_i(unloading_q[ScalarSteps-1]),
      .product_i(product_q),
      .enable_o(enable),
      .c_valid_i,
      .c_ready_o,
      .c_data_i,
      .w_valid_o,
      .w_ready_i,
      .w_data_o
  );
endmodule
