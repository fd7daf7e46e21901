// w = g*d + c in Z_256[x]/(x^N + 1) for binary g, one product a cycle: slow, but it meets
// ringsmith's multiplier contract. Change it, and ask `ringsmith check` whether it still does.
module my_multiplier #(
    parameter int N = 256  // the manifest's n
) (
    input logic clk_i,
    input logic rst_i,  // synchronous

    // x^0 comes first. A wider beat would hold several coefficients, the first in the low bits.
    input  logic g_valid_i,
    output logic g_ready_o,
    input  logic g_data_i,

    input  logic       d_valid_i,
    output logic       d_ready_o,
    input  logic [7:0] d_data_i,

    input  logic       c_valid_i,
    output logic       c_ready_o,
    input  logic [7:0] c_data_i,

    output logic       w_valid_o,
    input  logic       w_ready_i,
    output logic [7:0] w_data_o
);
  typedef enum logic [1:0] {LoadG, LoadD, Sum, Send} state_t;

  state_t state_q;
  logic g_bits[N];
  logic [7:0] d_bytes[N];
  logic [$clog2(N)-1:0] i_q, j_q, k;  // w_i sums g_k * d_j, with k = i - j
  logic [7:0] sum_q;
  logic step;

  assign g_ready_o = state_q == LoadG;
  assign d_ready_o = state_q == LoadD;
  assign step = g_ready_o && g_valid_i || d_ready_o && d_valid_i || state_q == Sum;
  assign k = i_q - j_q;

  // c is added as w leaves, so it needs no storage.
  assign w_valid_o = state_q == Send && c_valid_i;
  assign c_ready_o = state_q == Send && w_ready_i;
  assign w_data_o = sum_q + c_data_i;

  always_ff @(posedge clk_i) begin
    if (g_ready_o) g_bits[j_q] <= g_data_i;
    if (d_ready_o) d_bytes[j_q] <= d_data_i;

    // A product that wraps round x^N changes its sign.
    if (state_q == Sum && g_bits[k])
      sum_q <= j_q > i_q ? sum_q - d_bytes[j_q] : sum_q + d_bytes[j_q];

    if (rst_i) begin
      {i_q, j_q, sum_q} <= '0;
      state_q <= LoadG;
    end else if (step) begin
      j_q <= j_q + 1'b1;
      if (&j_q) state_q <= state_t'(state_q + 1'b1);
    end else if (w_valid_o && w_ready_i) begin
      i_q <= i_q + 1'b1;
      sum_q <= '0;
      if (&i_q) state_q <= LoadG;
      else state_q <= Sum;
    end
  end
endmodule
