// SPDX-License-Identifier: Apache-2.0
// Steps through the passes of the program. After the last comes one of zeros, which never finishes.
module rs_mldsa_fetch #(
    parameter int Set      = 65,
    parameter bit Expanded = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                       finishes_i,
    output logic                       running_o,     // low between instructions
    output rs_mldsa_pkg::instruction_t instruction_o
);
  localparam int AddrBits = $clog2(rs_mldsa_program_pkg::PassesDepth);
  localparam int NumberBits = Set == 44 ? 6 : 7;

  rs_mldsa_pkg::instruction_t fetched;
  logic [NumberBits-1:0] number_q;
  logic fetching_q;

  rs_rom #(
      .Width($bits(fetched)),
      .AddrBits(AddrBits),
      .Words(rs_mldsa_program_pkg::passes(Set, Expanded))
  ) u_program (
      .addr_i(AddrBits'(number_q)),
      .data_o(fetched)
  );

  always_ff @(posedge clk_i) begin
    if (rst_i) number_q <= '0;
    else if (finishes_i) number_q <= number_q + 1'b1;

    fetching_q <= rst_i || finishes_i;
    running_o <= !(rst_i || finishes_i || fetching_q);
    instruction_o <= fetched;  // in every cycle, so that a flipped bit does not last
  end
endmodule
