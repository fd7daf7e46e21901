// SPDX-License-Identifier: Apache-2.0
// Says whether an image's security counter is at least the one on the pins. Having none counts as 0.
//
// It compares a byte at a time, from the register that is also hashed. So a bit that flips there
// spoils the signature.
module rs_boot_counter (
    input logic clk_i,
    input logic rst_i,  // before each image

    input logic [31:0] least_i,
    input logic        valid_i,
    input logic [ 1:0] place_i,  // the lowest byte comes first
    input logic [ 7:0] byte_i,

    output logic high_enough_o,
    output logic broken_o
);
  logic [7:0] least;

  assign least = least_i[8*place_i+:8];

  rs_checked_register #(
      .Width(1)
  ) u_so_far (
      .clk_i,
      .rst_i   (1'b0),
      .enable_i(rst_i || valid_i),
      .data_i(rst_i ? least_i == '0 : byte_i > least || byte_i == least && (place_i == '0 || high_enough_o)),
      .data_o(high_enough_o),
      .broken_o
  );
endmodule
