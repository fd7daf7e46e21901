// SPDX-License-Identifier: Apache-2.0
// The bytes of rs_mlkem_masked, in a RAM for each share. The mover and the chooser come first, and
// results take the cycles that they leave.
module rs_mlkem_masked_store #(
    parameter int K = 3
) (
    input logic clk_i,

    input logic       begins_i,
    input logic [3:0] phase_i,
    input logic       encaps_i,

    input  logic             reads_i,
    input  logic [     11:0] read_address_i,
    output logic [1:0][15:0] stored_o,
    input  logic             puts_i,
    input  logic [     11:0] put_address_i,
    input  logic [1:0][15:0] word_i,

    input  logic             result_valid_i,
    output logic             result_ready_o,
    input  logic [1:0][15:0] result_data_i
);
  localparam int HalfBits = K == 2 ? 10 : 11;

  logic [11:0] result_address_q, address_q;
  logic [1:0][15:0] word_q;
  logic [7:0] first_row;
  logic writes_q, unused;

  assign result_ready_o = !puts_i;
  assign unused = ^{read_address_i, address_q};

  always_comb
    case (phase_i)
      rs_mlkem_masked_program_pkg::Generate, rs_mlkem_masked_program_pkg::TakeDk,
      rs_mlkem_masked_program_pkg::Refresh: first_row = 8'(rs_mlkem_masked_program_pkg::KeyRow);
      rs_mlkem_masked_program_pkg::Decrypt: first_row = 8'(rs_mlkem_masked_program_pkg::message_row(K));
      rs_mlkem_masked_program_pkg::Encrypt:
      first_row = 8'(encaps_i ? rs_mlkem_masked_program_pkg::CiphertextRow : rs_mlkem_masked_program_pkg::remade_row(K));
      default: first_row = 8'(rs_mlkem_masked_program_pkg::CiphertextRow);
    endcase

  always_ff @(posedge clk_i) begin
    if (begins_i) result_address_q <= {first_row, 4'b0};
    else if (result_valid_i && result_ready_o) result_address_q <= result_address_q + 1'b1;

    writes_q <= puts_i || result_valid_i;
    {address_q, word_q} <= puts_i ? {put_address_i, word_i} : {result_address_q, result_data_i};
  end

  for (genvar s = 0; s < 2; s++) begin : g_share
    rs_ram #(
        .Width(16),
        .AddrBits(HalfBits + 1),
        .Block(1'b1)
    ) u_words (
        .clk_i,
        .write_i(writes_q),
        .write_addr_i({address_q[11], address_q[HalfBits-1:0]}),
        .write_data_i(word_q[s]),
        .read_i(reads_i),
        .read_addr_i({read_address_i[11], read_address_i[HalfBits-1:0]}),
        .read_data_o(stored_o[s])
    );
  end
endmodule
