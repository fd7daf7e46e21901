// SPDX-License-Identifier: Apache-2.0
// The twin of rs_mldsa_fields for a RAM with one port: no field is read until all are written.
module rs_mldsa_fields_in_turn #(
    parameter  int Set      = 65,
    localparam int ZBits    = rs_mldsa_pkg::z_bits(Set),
    localparam int AddrBits = rs_mldsa_pkg::stored_bits(Set)
) (
    input logic clk_i,
    input logic rst_i,

    input logic                write_i,
    input logic [AddrBits-1:0] write_addr_i,
    input logic [        31:0] write_data_i,
    input logic                all_stored_i,

    input rs_mldsa_pkg::instruction_t instruction_i,
    input logic                       running_i,

    output logic             ready_o,
    input  logic             beat_i,
    output logic             valid_o,
    output logic [ZBits-1:0] field_o,

    output logic too_large_o,
    output logic clean_o
);
  logic unused_ready;

  assign ready_o = all_stored_i;

  rs_mldsa_fields #(
      .Set(Set)
  ) u_fields (
      .ready_o(unused_ready),
      .*
  );
endmodule
