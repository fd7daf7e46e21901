// SPDX-License-Identifier: Apache-2.0
// One 64-bit lane of rs_sponge, Slices bits a step. Step rho costs one multiplexer a bit: the shift
// registers (rs_keccak_ring) rotate by whole words, and wiring does the rest. The top bits of a word
// spill into the next one, so their ring turns by a word more.
// Step rho is FIPS 202's algorithm 2.
module rs_keccak_lane #(
    parameter  int Slices   = 16,
    parameter  int Rotation = 1,
    localparam int Depth    = 64 / Slices
) (
    input logic clk_i,
    input logic enable_i,

    input logic [Depth-1:0] early_i,  // bit t: this pass rotates, and is before step t
    input logic             flip_i,   // in a pass's last step: inverts the lane's bit 0

    input  logic [Slices-1:0] data_i,
    output logic [Slices-1:0] plain_o,   // in a pass that does not rotate
    output logic [Slices-1:0] rotated_o  // in one that does
);
  localparam int Turn = Rotation / Slices;
  localparam int Spill = Rotation % Slices;
  localparam int Stay = Slices - Spill;

  logic unused_steps;
  assign unused_steps = ^early_i;

  rs_keccak_ring #(
      .Width(Stay),
      .Depth(Depth),
      .Turn (Turn)
  ) u_stay (
      .clk_i,
      .enable_i,
      .early_i(early_i[Turn]),
      .flip_i,
      .data_i (data_i[Stay-1:0]),
      .data_o (plain_o[Stay-1:0])
  );

  if (Spill == 0) begin : g_whole_words
    assign rotated_o = plain_o;
  end else begin : g_spill
    rs_keccak_ring #(
        .Width(Spill),
        .Depth(Depth),
        .Turn ((Turn + 1) % Depth)
    ) u_spill (
        .clk_i,
        .enable_i,
        .early_i(early_i[(Turn+1)%Depth]),
        .flip_i (1'b0),
        .data_i (data_i[Slices-1:Stay]),
        .data_o (plain_o[Slices-1:Stay])
    );
    assign rotated_o = {plain_o[Stay-1:0], plain_o[Slices-1:Stay]};
  end
endmodule
