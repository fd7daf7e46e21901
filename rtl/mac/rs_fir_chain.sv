// SPDX-License-Identifier: Apache-2.0
// One pair of d's coefficients against all taps. The sums move Step places towards the output in
// each step, and Taps + 1 of the places add two products on the way.
module rs_fir_chain #(
    parameter int Taps   = 64,
    parameter int Step   = 4,
    parameter int Offset = 0    // of the pair among the Step coefficients of a step
) (
    input logic clk_i,
    input logic clear_i,
    input logic enable_i,

    input logic              [Taps-1:0] taps_i,
    input rs_mac_pkg::pair_t            pair_i,

    input  logic [8*Step-1:0] sums_i,  // reaches sums_o Taps/Step + 1 steps later
    output logic [8*Step-1:0] sums_o
);
  localparam int Places = Taps + Step;

  // The even coefficient reaches place p through tap p - Offset, the odd one through the tap below.
  logic [Places-1:0] g_even, g_odd;
  assign g_even = Places'(taps_i) << Offset;
  assign g_odd  = g_even << 1;

  for (genvar p = 0; p < Places; p++) begin : g_place
    logic [7:0] incoming, sum;

    if (p < Taps) begin : g_inner
      assign incoming = g_place[p+Step].sum;
    end else begin : g_entry
      assign incoming = sums_i[8*(p-Taps)+:8];
    end

    rs_mac_lane u_lane (
        .clk_i,
        .clear_i,
        .enable_i,
        .g_even_i(g_even[p]),
        .g_odd_i(g_odd[p]),
        .pair_i,
        .sum_i(incoming),
        .sum_o(sum)
    );

    if (p < Step) begin : g_exit
      assign sums_o[8*p+:8] = sum;
    end
  end
endmodule
