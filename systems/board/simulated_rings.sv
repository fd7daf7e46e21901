// SPDX-License-Identifier: Apache-2.0
// For simulation, in place of the ring oscillators: levels that the bench is given.
module board_rs_ring_bank #(
    parameter int Rings = 16
) (
    input  logic             enable_i,
    output logic [Rings-1:0] waves_o
);
  assign waves_o = enable_i ? Rings'(board_bench.waves_data_i) : '0;
endmodule
