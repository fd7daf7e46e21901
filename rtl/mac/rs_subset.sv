// SPDX-License-Identifier: Apache-2.0
// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, by distributed arithmetic.
//
//   d -> row --------------+----------+
//   d -> prefix -> chain 0 |  c -> chain 1 ...  -> adder tree -> w
//   g -> window -> address +----------+
//
// d is cut into rows of Lanes coefficients. Each lane keeps a table of all subset sums of its
// column, negated, so that one lookup with a bit of g for each row gives four or five products.
// A job first fills the tables, with the lanes' own adders, and then looks up one output a step.
//
// A negated table suits the products that wrap round x^N. For the others, g is inverted:
// g*d = d - (1 - g)*d. What that leaves over in w_i is the prefix sum d_0 + ... + d_i.
//
// docs/reference/cores/subset.md works through an example at N = 4.
//
// Cycles: rs_subset_fill's, then Lanes/Chains + log2(Chains) + N/Outputs.
module rs_subset #(
    parameter  int N       = 256,  // a power of two, 32 to 512
    parameter  int Lanes   = 52,   // for each output: N/4 for four rows, or 13N/64 for five
    parameter  int Outputs = 1,    // coefficients of c and w a cycle: 1, 2 or 4
    // 13N/64 is N/5 rounded up to half a beat of d: 52 lanes at N = 256, and 104 at N = 512.
    // g loads during the fill. Four bits a beat are cheaper, and in two cases fast enough.
    localparam int GWidth  = Lanes == 52 || N == 32 ? 4 : 8,
    localparam int Width   = 8 * Outputs
) (
    input logic clk_i,
    input logic rst_i,

    input  logic              g_valid_i,
    output logic              g_ready_o,
    input  logic [GWidth-1:0] g_data_i,

    input  logic        d_valid_i,
    output logic        d_ready_o,
    input  logic [63:0] d_data_i,

    input  logic             c_valid_i,
    output logic             c_ready_o,
    input  logic [Width-1:0] c_data_i,

    output logic             w_valid_o,
    input  logic             w_ready_i,
    output logic [Width-1:0] w_data_o
);
  if (N < 32 || N > 512 || (N & (N - 1)) != 0) begin : g_bad_n
    $error("rs_subset: N must be a power of two from 32 to 512");
  end
  if (Lanes != N / 4 && (N < 256 || Lanes != 13 * N / 64)) begin : g_bad_lanes
    $error("rs_subset: Lanes must be N/4, or 13N/64 from N = 256 up");
  end
  if (Outputs != 1 && Outputs != 2 && Outputs != 4 || Outputs > N / 32) begin : g_bad_outputs
    $error("rs_subset: Outputs must be 1, 2 or 4, and at most N/32");
  end

  localparam int Rows = Lanes == N / 4 ? 4 : 5;
  localparam int Padding = Rows * Lanes - N;  // zeros below d_0
  // More chains are shorter, so the first output comes sooner, but each costs an adder and its
  // own bits of g. Only the smallest five-row build is better off with two.
  localparam int Chains = Lanes == 52 && Outputs == 1 ? 2 : 4;
  localparam int Length = Lanes / Chains;
  // The way from an address register to its tables sets the clock rate, so nine lanes share one.
  localparam int Copies = (Length + 8) / 9;
  // A stall must reach every lane in one cycle. In a large build, each chain has its own gate for it.
  localparam int Gates = Lanes > 64 ? Chains : 1;
  // rs_subset_prefix takes a step each to read, pick and add, and more for several outputs.
  localparam int Lead = 3 + $clog2(Outputs);

  logic restart, enable, start, running, programming, filling, odd_row, write, clear;
  logic [Gates-1:0] add;
  logic [2:0] step;
  logic [Rows-1:0] fill_addr;
  logic [N+GWidth-1:0] window;
  logic [2:0] window_phase;
  logic [Lanes-1:0][7:0] row;
  logic [Outputs-1:0][7:0] prefixes;

  rs_subset_control #(
      .Steps(N / Outputs),
      .Lead (Lead),
      .Depth(Length + $clog2(Chains))
  ) u_control (
      .clk_i,
      .rst_i,
      .start_i(start),
      .c_valid_i,
      .c_ready_o,
      .w_valid_o,
      .w_ready_i,
      .restart_o(restart),
      .enable_o(enable),
      .running_o(running),
      .step_o(step),
      .programming_o(programming),
      .filling_o(filling)
  );

  rs_subset_fill #(
      .N(N),
      .Lanes(Lanes),
      .Rows(Rows),
      .Lead(Lead),
      .Copies(Gates)
  ) u_fill (
      .clk_i,
      .restart_i(restart),
      .filling_i(filling),
      .g_loading_i(g_ready_o),
      .d_valid_i,
      .d_ready_o,
      .start_o(start),
      .addr_o(fill_addr),
      .clear_o(clear),
      .write_o(write),
      .add_o(add),
      .odd_row_o(odd_row)
  );

  rs_subset_row #(
      .Lanes(Lanes)
  ) u_row (
      .clk_i,
      .clear_i(rst_i || !filling),
      .take_i(d_valid_i && d_ready_o),
      .d_data_i,
      .odd_i(odd_row),
      .row_o(row)
  );

  rs_subset_prefix #(
      .N(N),
      .Outputs(Outputs)
  ) u_prefix (
      .clk_i,
      .restart_i(restart),
      .d_valid_i,
      .d_ready_i(d_ready_o),
      .d_data_i,
      .enable_i(enable),
      .running_i(running),
      .step_i(step),
      .clear_i(filling),
      .prefixes_o(prefixes)
  );

  rs_subset_window #(
      .N(N),
      .GWidth(GWidth),
      .Outputs(Outputs)
  ) u_window (
      .clk_i,
      .rst_i,
      .restart_i(restart),
      .g_valid_i,
      .g_ready_o,
      .g_data_i,
      .step_i(enable && !programming),
      .window_o(window),
      .phase_o(window_phase)
  );

  for (genvar o = 0; o < Outputs; o++) begin : g_output
    logic [Chains-1:0][7:0] ends;

    for (genvar i = 0; i < Chains; i++) begin : g_chain
      // A sum moves on one lane in a step, while the output moves on by Outputs coefficients.
      // So a chain has every Outputs-th column.
      localparam int FirstColumn = i / Outputs * Outputs * Length + i % Outputs;
      localparam int LastColumn = FirstColumn + Outputs * (Length - 1);

      logic [Length-1:0][7:0] coefficients;
      logic [Copies-1:0][Rows-1:0] addr;
      logic [7:0] entering;

      assign entering = i == 0 ? prefixes[o] : i == 1 ? c_data_i[8*o+:8] : '0;

      for (genvar k = 0; k < Length; k++) begin : g_column
        assign coefficients[k] = row[FirstColumn+Outputs*k];
      end

      // First is the bit of g that row 0 needs in the first step, when the sum for output o
      // enters the chain at its last column.
      rs_subset_address #(
          .Window(N + GWidth),
          .Rows(Rows),
          .First(N + o - (LastColumn - Padding)),
          .Spacing(Lanes),
          .Stride(Outputs),
          .Phases(GWidth / Outputs),
          .Copies(Copies)
      ) u_address (
          .clk_i,
          .enable_i(enable),
          .programming_i(restart || programming),
          .fill_addr_i(fill_addr),
          .window_i(window),
          .phase_i(window_phase),
          .addr_o(addr)
      );

      rs_subset_chain #(
          .Length(Length),
          .Rows  (Rows),
          .Copies(Copies)
      ) u_chain (
          .clk_i,
          .clear_i(clear),
          .add_i(add[i%Gates] && enable),
          .write_i(write),
          .filling_i(filling),
          .addr_i(addr),
          .coefficients_i(coefficients),
          .sum_i(entering),
          .sum_o(ends[i])
      );
    end

    rs_adder_tree #(
        .Inputs(Chains)
    ) u_merge (
        .clk_i,
        .enable_i(enable),
        .words_i(ends),
        .sum_o(w_data_o[8*o+:8])
    );
  end
endmodule
