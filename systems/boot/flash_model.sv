// SPDX-License-Identifier: Apache-2.0
// verilator lint_off TIMESCALEMOD
// A model of an SPI flash that knows two commands: 0xAB wakes it, and 0x03 reads. It starts in deep
// power-down. It watches its pins with the system's clock, and so answers a cycle after each edge.
module flash_model #(
    parameter int WakeCycles = 3000  // 30 microseconds at 100 MHz
) (
    input logic clk_i,
    input logic rst_i,

    input  logic cs_n_i,
    input  logic sck_i,
    input  logic mosi_i,
    output logic miso_o,

    output logic [23:0] address_o,
    input  logic [ 7:0] data_i      // the byte there, in the same cycle
);
  int bits_q, awake_q;  // rising edges since it was selected, and cycles since it was woken
  logic [7:0] command_q;
  logic sck_q;

  always @(posedge clk_i) begin
    sck_q <= sck_i;
    if (rst_i) awake_q <= 0;
    else if (cs_n_i && awake_q < WakeCycles && (awake_q > 0 || bits_q == 8 && command_q == 8'hab))
      awake_q <= awake_q + 1;

    if (rst_i || cs_n_i) {bits_q, miso_o} <= {32'd0, 1'b1};
    else if (sck_i && !sck_q) begin
      bits_q <= bits_q + 1;
      if (bits_q < 8) command_q <= {command_q[6:0], mosi_i};
      else if (bits_q < 32) address_o <= {address_o[22:0], mosi_i};
      else if (bits_q % 8 == 7) address_o <= address_o + 1'b1;
    end else if (!sck_i && bits_q >= 32 && command_q == 8'h03 && awake_q == WakeCycles)
      miso_o <= data_i[7-bits_q%8];
  end
endmodule
