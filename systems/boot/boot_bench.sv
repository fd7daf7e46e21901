// SPDX-License-Identifier: Apache-2.0
// boot_system on a model of its flash, for simulation. It starts once the flash is loaded.
//
// Its first two reports are the controller's outcome and its cycles. The processor's follow. If no slot
// holds, the last report comes a little later, and has the cycles that the processor was on its bus.
module boot_bench (
    input logic clk_i,
    input logic rst_i,

    input logic [ 3:0] revoked_i,
    input logic [31:0] least_counter_i,

    input  logic        load_valid_i,
    output logic        load_ready_o,
    input  logic [31:0] load_data_i,
    input  logic [ 3:0] load_keep_i,
    input  logic        load_last_i,

    output logic        report_valid_o,
    input  logic        report_ready_i,
    output logic [31:0] report_data_o,
    output logic [31:0] report_time_o,
    output logic [ 1:0] report_kind_o
);
  localparam int Watched = 1000;  // cycles after a failure

  logic [31:0] data;
  logic [5:0] causes;
  logic [1:0] kind;
  logic rst, cs_n, sck, mosi, miso, processor_rst, slot, failed, accesses, valid, settled, own;
  int since_q, accesses_q, cycles_q;

  assign rst = rst_i || load_ready_o;
  assign settled = !rst && (failed || !processor_rst);
  assign own = settled && (since_q < 2 || failed && since_q == Watched);
  assign report_valid_o = own || valid;
  assign report_data_o = !own ? data : since_q == 0 ? 32'({causes, slot, failed}) : since_q == 1 ? cycles_q : accesses_q;
  assign report_kind_o = own ? 2'(since_q == Watched) : kind;

  always @(posedge clk_i)
    if (rst) {report_time_o, since_q, accesses_q, cycles_q} <= '0;
    else begin
      report_time_o <= report_time_o + 1'b1;
      if (settled) since_q <= since_q + 32'(since_q <= Watched && (report_ready_i || !own));
      else cycles_q <= cycles_q + 1;
      accesses_q <= accesses_q + 32'(accesses);
    end

  flash_bench u_flash (
      .clk_i,
      .rst_i,
      .load_valid_i,
      .load_ready_o,
      .load_data_i,
      .load_keep_i,
      .load_last_i,
      .cs_n_i(cs_n || rst),
      .sck_i (sck),
      .mosi_i(mosi),
      .miso_o(miso)
  );

  boot_system u_system (
      .clk_i,
      .rst_i(rst),
      .revoked_i,
      .least_counter_i,
      .flash_cs_n_o(cs_n),
      .flash_sck_o(sck),
      .flash_mosi_o(mosi),
      .flash_miso_i(miso),
      .processor_rst_o(processor_rst),
      .slot_o(slot),
      .failed_o(failed),
      .causes_o(causes),
      .accesses_o(accesses),
      .report_valid_o(valid),
      .report_ready_i(report_ready_i && !own),
      .report_data_o(data),
      .report_kind_o(kind)
  );
endmodule
