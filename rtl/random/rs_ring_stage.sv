// SPDX-License-Identifier: Apache-2.0
// One gate of a ring oscillator. It is a module so that synthesis leaves it in a LUT of its own.
// It is written in plain Verilog, so that every reader takes it.
(* keep_hierarchy = "yes" *)
module rs_ring_stage (
    input  wire enable_i,
    input  wire wave_i,
    output wire wave_o
);
  assign wave_o = !(enable_i && wave_i);

  // Yosys's read_slang ignores the attribute, and each ring would silently shrink to one gate. No
  // module has this name, so that reader stops here instead.
`ifdef __slang__
`ifdef SYNTHESIS
  read_this_file_with_read_verilog_or_the_rings_lose_their_stages u_stop ();
`endif
`endif
endmodule
