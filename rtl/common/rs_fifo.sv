// SPDX-License-Identifier: Apache-2.0
// A queue of 2**AddrBits words in RAM, and one more in the RAM's output register.
module rs_fifo #(
    parameter int Width    = 8,
    parameter int AddrBits = 6,
    parameter bit Block    = 1'b0
) (
    input logic clk_i,
    input logic rst_i,  // empties it

    input  logic             in_valid_i,
    output logic             in_ready_o,  // from a flip-flop
    input  logic [Width-1:0] in_data_i,

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o
);
  logic [AddrBits-1:0] write_addr_q, read_addr_q, next_write_addr;
  logic write, read, empty;

  assign next_write_addr = write_addr_q + 1'b1;
  assign empty = in_ready_o && write_addr_q == read_addr_q;
  assign write = in_valid_i && in_ready_o;
  assign read = !empty && (!out_valid_o || out_ready_i);

  always_ff @(posedge clk_i)
    if (rst_i) begin
      write_addr_q <= '0;
      read_addr_q  <= '0;
      in_ready_o   <= 1'b1;
      out_valid_o  <= 1'b0;
    end else begin
      if (write) write_addr_q <= next_write_addr;
      if (read) read_addr_q <= read_addr_q + 1'b1;
      in_ready_o  <= read || in_ready_o && !(write && next_write_addr == read_addr_q);
      out_valid_o <= read || out_valid_o && !out_ready_i;
    end

  rs_ram #(
      .Width(Width),
      .AddrBits(AddrBits),
      .Block(Block)
  ) u_words (
      .clk_i,
      .write_i(write),
      .write_addr_i(write_addr_q),
      .write_data_i(in_data_i),
      .read_i(read),
      .read_addr_i(read_addr_q),
      .read_data_o(out_data_o)
  );
endmodule
