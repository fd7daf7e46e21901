// SPDX-License-Identifier: Apache-2.0
// Free-running ring oscillators of 3, 5, 7 and 9 gates, so that neighbours are slow to lock.
// These are combinational loops: let the timing analysis ignore them, and do not simulate them.
module rs_ring_bank #(
    parameter int Rings = 16
) (
    input  logic             enable_i,
    output logic [Rings-1:0] waves_o
);
  for (genvar ring = 0; ring < Rings; ring++) begin : g_ring
    localparam int Gates = 3 + 2 * (ring % 4);

    // verilator lint_off UNOPTFLAT
    (* keep = "true", allow_combinatorial_loops = "true" *) logic [Gates-1:0] wave;
    // verilator lint_on UNOPTFLAT

    // Only one gate is switched, so that a single edge goes round.
    for (genvar gate = 0; gate < Gates; gate++) begin : g_gate
      logic enabled;
      assign enabled = gate != 0 || enable_i;

      rs_ring_stage u_stage (
          .enable_i(enabled),
          .wave_i  (wave[gate]),
          .wave_o  (wave[(gate+1)%Gates])
      );
    end
    assign waves_o[ring] = wave[0];
  end
endmodule
