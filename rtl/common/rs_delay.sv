// SPDX-License-Identifier: Apache-2.0
// Delays a word by Steps enabled cycles: in registers when short, else in a RAM used as a ring.
module rs_delay #(
    parameter int Width = 8,
    parameter int Steps = 16,   // 0 is a wire
    parameter bit Block = 1'b0
) (
    input logic clk_i,
    input logic restart_i,  // needed before first use; what is in flight becomes undefined
    input logic enable_i,

    input  logic [Width-1:0] data_i,
    output logic [Width-1:0] data_o
);
  localparam int ShortestRing = 3;

  if (Steps < ShortestRing) begin : g_registers
    logic [Steps:0][Width-1:0] stage;
    logic unused;
    assign unused   = ^{clk_i, restart_i, enable_i};
    assign stage[0] = data_i;
    assign data_o   = stage[Steps];

    for (genvar i = 0; i < Steps; i++) begin : g_stage
      logic [Width-1:0] word_q;
      always_ff @(posedge clk_i) if (enable_i) word_q <= stage[i];
      assign stage[i+1] = word_q;
    end
  end else begin : g_ring
    localparam int AddrBits = $clog2(Steps);
    logic [AddrBits-1:0] write_addr_q, read_addr_q;

    // The RAM's output register is the last step, so the reader trails by one step less.
    always_ff @(posedge clk_i)
      if (restart_i) begin
        write_addr_q <= AddrBits'(Steps - 1);
        read_addr_q  <= '0;
      end else if (enable_i) begin
        write_addr_q <= write_addr_q + 1'b1;
        read_addr_q  <= read_addr_q + 1'b1;
      end

    // A stalled cycle writes too: the word is not read before the enabled cycle rewrites it.
    rs_ram #(
        .Width(Width),
        .AddrBits(AddrBits),
        .Block(Block)
    ) u_ring (
        .clk_i,
        .write_i(1'b1),
        .write_addr_i(write_addr_q),
        .write_data_i(data_i),
        .read_i(enable_i),
        .read_addr_i(read_addr_q),
        .read_data_o(data_o)
    );
  end
endmodule
