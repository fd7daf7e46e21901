// SPDX-License-Identifier: Apache-2.0
// Reads an SPI flash from an address on, in mode 0 and at half the clock rate. It stops the flash's
// clock while its queue is full. After each reset, one counter runs through these, in cycles:
//
//   0       16          32                    4096                   4160
//   | rest  | 0xAB      | the flash wakes up  | 0x03 and the address | a byte in every 16
//
// An iCE40 leaves its flash in deep power-down, which 0xAB ends.
module rs_spi_reader (
    input logic clk_i,
    input logic rst_i,

    input logic [23:0] address_i,  // holds until the first byte

    output logic       out_valid_o,
    input  logic       out_ready_i,
    output logic [7:0] out_data_o,

    output logic cs_n_o,
    output logic sck_o,
    output logic mosi_o,
    input  logic miso_i
);
  localparam logic [7:0] Wake = 8'hab, Read = 8'h03;

  logic [12:0] time_q;
  logic [31:0] request;
  logic [7:0] byte_q;
  logic [1:0] bit_arrives_q, byte_ends_q;  // on their way to the flash and back
  logic wakes, reads, selects, miso_q, complete_q, room;

  assign request = {Read, address_i};
  assign wakes = time_q[12:4] == 9'd1;
  assign reads = time_q[12] && time_q[6];
  assign selects = wakes || time_q[12];

  always_ff @(posedge clk_i) begin
    if (rst_i) time_q <= '0;
    else if (!reads) time_q <= time_q + 1'b1;
    else if (room || time_q[3:0] != '0) time_q[3:0] <= time_q[3:0] + 1'b1;

    cs_n_o <= rst_i || !selects;
    sck_o  <= !rst_i && selects && time_q[0];
    mosi_o <= !rst_i && (wakes ? Wake[~time_q[3:1]] : selects && !reads && request[~time_q[5:1]]);

    // A bit is taken as the flash's clock falls, two cycles after the flash began to drive it.
    miso_q <= miso_i;
    if (bit_arrives_q[1]) byte_q <= {byte_q[6:0], miso_q};

    if (rst_i) {bit_arrives_q, byte_ends_q, complete_q} <= '0;
    else begin
      bit_arrives_q <= {bit_arrives_q[0], reads && time_q[0]};
      byte_ends_q <= {byte_ends_q[0], reads && &time_q[3:0]};
      complete_q <= byte_ends_q[1] || complete_q && !room;
    end
  end

  // It holds what arrives during the slowest sponge's permutation.
  rs_fifo #(
      .Width(8),
      .AddrBits(8),
      .Block(1'b1)
  ) u_queue (
      .clk_i,
      .rst_i,
      .in_valid_i(complete_q),
      .in_ready_o(room),
      .in_data_i (byte_q),
      .out_valid_o,
      .out_ready_i,
      .out_data_o
  );
endmodule
