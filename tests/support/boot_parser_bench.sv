// rs_boot with no verifier: its packets and its writes go to the test, and every job is called valid.
// `load` fills two flashes. The second takes the first's place once the key and the signature are read.
module bench (
    input logic clk_i,
    input logic rst_i,

    input logic [31:0] least_counter_i,

    input  logic        load_valid_i,
    output logic        load_ready_o,
    input  logic [31:0] load_data_i,
    input  logic [ 3:0] load_keep_i,
    input  logic        load_last_i,

    output logic        packets_valid_o,
    input  logic        packets_ready_i,
    output logic [31:0] packets_data_o,
    output logic [ 3:0] packets_keep_o,
    output logic        packets_last_o,

    output logic        ram_valid_o,
    input  logic        ram_ready_i,
    output logic [ 7:0] ram_data_o,
    output logic [23:0] ram_address_o,

    output logic       cause_valid_o,
    input  logic       cause_ready_i,
    output logic [5:0] cause_data_o
);
  logic [1:0] loading, miso;
  logic rst, cs_n, sck, mosi, processor_rst, failed, valid, writes, unused_slot, unused_rst;
  int ended_q;

  assign load_ready_o = loading != '0;
  assign rst = rst_i || load_ready_o;
  assign {packets_valid_o, ram_valid_o} = rst ? '0 : {valid, writes};
  assign cause_valid_o = !rst && (failed || !processor_rst);

  always @(posedge clk_i) ended_q <= rst ? 0 : ended_q + 32'(valid && packets_ready_i && packets_last_o);

  for (genvar i = 0; i < 2; i++) begin : g_flash
    flash_bench u_flash (
        .*,
        .load_valid_i(load_valid_i && (i == 0 || !loading[0])),
        .load_ready_o(loading[i]),
        .cs_n_i(cs_n || rst),
        .sck_i(sck),
        .mosi_i(mosi),
        .miso_o(miso[i])
    );
  end

  rs_boot #(
      .Set(44),
      .Slots(1),
      .FirstSlot('h12345),
      .SlotBytes('h4000)
  ) u_boot (
      .*,
      .rst_i(rst),
      .flash_cs_n_o(cs_n),
      .flash_sck_o(sck),
      .flash_mosi_o(mosi),
      .flash_miso_i(miso[ended_q>2]),
      .ram_valid_o(writes),
      .processor_rst_o(processor_rst),
      .slot_o(unused_slot),
      .failed_o(failed),
      .causes_o(cause_data_o),
      .core_rst_o(unused_rst),
      .in_valid_o(valid),
      .in_ready_i(packets_ready_i),
      .in_data_o(packets_data_o),
      .in_keep_o(packets_keep_o),
      .in_last_o(packets_last_o),
      .verdict_valid_i(ended_q == 4),
      .verdict_data_i(1'b1),
      .verdict_reason_i(rs_reason_pkg::Valid)
  );
endmodule
