// SPDX-License-Identifier: Apache-2.0
// An ECP5 reaches its flash's clock pin only through this primitive. The attribute has Yosys read the
// file with read_verilog, which leaves the primitive for synthesis to find.
(* keep_hierarchy *)
module configuration_clock (
    input wire clk_i
);
  (* keep *)
  USRMCLK u_pin (
      .USRMCLKI (clk_i),
      .USRMCLKTS(1'b0)
  );
endmodule
