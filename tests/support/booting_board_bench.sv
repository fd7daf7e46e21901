// The ULX3S's top for booting, between a model of its flash and a UART.
module bench (
    input logic clk_i,
    input logic rst_i,

    input  logic        load_valid_i,
    output logic        load_ready_o,
    input  logic [31:0] load_data_i,
    input  logic [ 3:0] load_keep_i,
    input  logic        load_last_i,

    output logic       printed_valid_o,
    input  logic       printed_ready_i,
    output logic [7:0] printed_data_o,
    output logic       lit_o
);
  logic tx, cs_n, mosi, miso, hold_n, protect_n, high, on_q;

  // The board has no reset pin, so its clock starts once the flash is loaded.
  always @(negedge clk_i) on_q <= !rst_i && !load_ready_o;

  board u_board (
      .clk_i(clk_i && on_q),
      .tx_o(tx),
      .flash_cs_n_o(cs_n),
      .flash_mosi_o(mosi),
      .flash_miso_i(miso),
      .flash_hold_n_o(hold_n),
      .flash_protect_n_o(protect_n),
      .high_o(high),
      .alarm_o(lit_o)
  );

  flash_bench u_flash (
      .*,
      .cs_n_i(cs_n || !on_q),
      .sck_i (u_board.u_clock.u_pin.USRMCLKI && hold_n && protect_n && high),
      .mosi_i(mosi),
      .miso_o(miso)
  );

  board_rs_uart_receiver #(
      .ClocksPerBit(25)
  ) u_receiver (
      .clk_i,
      .rst_i  (!on_q || u_board.rst),
      .line_i (tx),
      .valid_o(printed_valid_o),
      .data_o (printed_data_o)
  );
endmodule

module USRMCLK (input logic USRMCLKI, input logic USRMCLKTS);
endmodule
