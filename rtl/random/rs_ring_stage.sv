// SPDX-License-Identifier: Apache-2.0
// One gate of a ring oscillator. It is a module so that synthesis leaves it in a LUT of its own.
// In Yosys, read this file with read_verilog, since read_slang ignores the attribute.
(* keep_hierarchy = "yes" *)
module rs_ring_stage (
    input  logic enable_i,
    input  logic wave_i,
    output logic wave_o
);
  assign wave_o = !(enable_i && wave_i);
endmodule
