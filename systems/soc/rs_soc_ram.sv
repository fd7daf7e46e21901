// SPDX-License-Identifier: Apache-2.0
// The system's RAM. The processor has one port, with no wait state. The DMA's reads and writes
// share the other, a word a cycle, and get an error outside the RAM.
module rs_soc_ram #(
    parameter int AddrBits = 18  // of a word
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                read_i,
    input  logic [         3:0] write_i,
    input  logic [AddrBits-1:0] word_i,
    input  logic [        31:0] data_i,
    output logic [        31:0] data_o,

    input  logic        ar_valid_i,
    output logic        ar_ready_o,
    input  logic [29:0] ar_word_i,
    input  logic [ 7:0] ar_length_i,
    output logic        r_valid_o,    // always taken, as is b_valid_o
    output logic [31:0] r_data_o,
    output logic        r_failed_o,
    output logic        r_last_o,

    input  logic        aw_valid_i,
    output logic        aw_ready_o,
    input  logic [29:0] aw_word_i,
    input  logic        w_valid_i,
    output logic        w_ready_o,
    input  logic [31:0] w_data_i,
    input  logic        w_last_i,
    output logic        b_valid_o,
    output logic        b_failed_o
);
  logic [31:0] words[2**AddrBits];
  logic [29:0] read_word_q, write_word_q;
  logic [7:0] further_q;
  logic reading_q, reads, writes;

  assign ar_ready_o = !reading_q;
  assign aw_ready_o = !w_ready_o;
  assign writes = w_valid_i && w_ready_o;
  assign reads = reading_q && !writes;

  always_ff @(posedge clk_i) begin
    if (read_i) data_o <= words[word_i];
    for (int i = 0; i < 4; i++) if (write_i[i]) words[word_i][8*i+:8] <= data_i[8*i+:8];

    if (ar_ready_o) {read_word_q, further_q} <= {ar_word_i, ar_length_i};
    else if (reads) {read_word_q, further_q} <= {read_word_q + 1'b1, further_q - 1'b1};
    r_data_o   <= words[read_word_q[AddrBits-1:0]];
    r_failed_o <= read_word_q >> AddrBits != '0;
    r_last_o   <= further_q == '0;

    if (aw_ready_o) write_word_q <= aw_word_i;
    else if (writes) write_word_q <= write_word_q + 1'b1;
    if (writes && write_word_q >> AddrBits == '0) words[write_word_q[AddrBits-1:0]] <= w_data_i;
    b_failed_o <= write_word_q >> AddrBits != '0;

    reading_q <= !rst_i && (ar_ready_o ? ar_valid_i : !(reads && further_q == '0));
    w_ready_o <= !rst_i && (aw_ready_o ? aw_valid_i : !(writes && w_last_i));
    r_valid_o <= !rst_i && reads;
    b_valid_o <= !rst_i && writes && w_last_i;
  end
endmodule
