// SPDX-License-Identifier: Apache-2.0
// A calculation block of rs_tina: a multiplexer multiplier and an accumulator for each row.
// Cost: 16 LUTs a row, half of them to unload.
module rs_tina_block #(
    parameter int Rows = 128
) (
    input logic clk_i,
    input logic clear_i,
    input logic enable_i,

    input logic              [2*Rows-1:0] column_i,    // the last row in the low bits
    input rs_mac_pkg::pair_t              multiples_i, // for the entries 1, 2 and 3 (that is, -1)

    // With the multiples at zero, the sums move two rows a step, from tail_i to head_o.
    input  logic        unload_i,
    input  logic [15:0] tail_i,
    output logic [15:0] head_o
);
  for (genvar i = 0; i < Rows; i++) begin : g_row
    logic [7:0] below, kept, sum;

    if (i < Rows - 2) begin : g_inner
      assign below = g_row[i+2].sum;
    end else begin : g_tail
      assign below = tail_i[8*(i%2)+:8];
    end
    assign kept = unload_i ? below : sum;

    // The lane's four-way pick is the multiplexer multiplier.
    rs_mac_lane u_lane (
        .clk_i,
        .clear_i,
        .enable_i,
        .g_even_i(column_i[2*(Rows-1-i)]),
        .g_odd_i(column_i[2*(Rows-1-i)+1]),
        .pair_i(multiples_i),
        .sum_i(kept),
        .sum_o(sum)
    );
  end

  assign head_o = {g_row[1].sum, g_row[0].sum};
endmodule
