// SPDX-License-Identifier: Apache-2.0
// A PicoRV32 that the module `boot` starts from SPI flash. It has rs_soc's memory map without the
// peripheral, so the same firmware runs on both. A smaller RAM repeats, which keeps the stack at its top.
//
//   0x0000_0000  RAM, which starts with the image's body
//   0x2000_0000  writes go to `report`, at +4 end it, and at +8 print
module boot_system #(
    parameter int RamBits = 18  // of a word's address
) (
    input logic clk_i,
    input logic rst_i,

    input logic [ 3:0] revoked_i,
    input logic [31:0] least_counter_i,

    output logic flash_cs_n_o,
    output logic flash_sck_o,
    output logic flash_mosi_o,
    input  logic flash_miso_i,

    output logic       processor_rst_o,
    output logic       slot_o,
    output logic       failed_o,
    output logic [5:0] causes_o,
    output logic       accesses_o,       // the processor is on its bus

    output logic        report_valid_o,
    input  logic        report_ready_i,
    output logic [31:0] report_data_o,
    output logic [ 1:0] report_kind_o    // as rs_soc has it
);
  logic [31:0] words[2**RamBits];
  logic [31:0] address, early_address, write_data, early_data, read_data, written;
  logic [23:0] body_address;
  logic [RamBits-1:0] word;
  logic [7:0] body_data;
  logic [3:0] strobes, early_strobes, writes;
  logic body_valid, trap, early_write, reports;

  boot u_boot (
      .clk_i,
      .rst_i,
      .revoked_i,
      .least_counter_i,
      .flash_cs_n_o,
      .flash_sck_o,
      .flash_mosi_o,
      .flash_miso_i,
      .ram_valid_o(body_valid),
      .ram_ready_i(1'b1),
      .ram_address_o(body_address),
      .ram_data_o(body_data),
      .processor_rst_o,
      .slot_o,
      .failed_o,
      .causes_o
  );

  assign word = processor_rst_o ? body_address[2+:RamBits] : early_address[2+:RamBits];
  assign written = processor_rst_o ? {4{body_data}} : early_data;
  assign writes = processor_rst_o ? 4'(body_valid) << body_address[1:0] :
      early_write && early_address[29:28] == '0 ? early_strobes : '0;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) if (writes[i]) words[word][8*i+:8] <= written[8*i+:8];
    if (writes == '0) read_data <= words[word];
  end

  assign reports = accesses_o && address[29:28] == 2'd2 && strobes != '0;
  assign report_valid_o = !processor_rst_o && (trap || reports);
  assign report_data_o = trap ? address : write_data;
  assign report_kind_o = trap ? 2'd3 : address[3:2];

  picorv32 #(
      .ENABLE_MUL(1'b1),
      .ENABLE_DIV(1'b1),
      .ENABLE_IRQ(1'b1)
  ) u_processor (
      .clk(clk_i),
      .resetn(!processor_rst_o),
      .trap,
      .mem_valid(accesses_o),
      .mem_ready(accesses_o && (report_ready_i || !reports)),
      .mem_addr(address),
      .mem_wdata(write_data),
      .mem_wstrb(strobes),
      .mem_rdata(read_data),
      .mem_la_write(early_write),
      .mem_la_addr(early_address),
      .mem_la_wdata(early_data),
      .mem_la_wstrb(early_strobes),
      .pcpi_wr(1'b0),
      .pcpi_rd(32'b0),
      .pcpi_wait(1'b0),
      .pcpi_ready(1'b0),
      .irq(32'b0)
  );
endmodule
