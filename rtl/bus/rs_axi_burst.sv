// SPDX-License-Identifier: Apache-2.0
// One address channel of rs_axi_master, with one burst in flight. A burst ends at a multiple of
// Burst words, so none crosses 4 KiB. It begins only when the buffer can take or give all of it, so
// the bus never waits for the core.
module rs_axi_burst #(
    parameter int Burst = 16
) (
    input logic clk_i,
    input logic rst_i,

    input  rs_bus_pkg::transfer_t transfer_i,
    output logic                  begins_o,
    input  logic                  ends_i,
    output logic                  in_flight_o,

    output logic        valid_o,
    input  logic        ready_i,
    output logic [31:0] address_o,
    output logic [ 7:0] length_o    // beats after the first
);
  logic planned_q, ends_early;
  logic [7:0] to_boundary;

  assign to_boundary = ~transfer_i.address[7:0] & 8'(Burst - 1);
  assign ends_early = Burst > 1 && transfer_i.further <= 30'(to_boundary);
  assign begins_o = planned_q && transfer_i.wanted && transfer_i.capacity > 12'(length_o);

  always_ff @(posedge clk_i) begin
    if (!in_flight_o) begin
      address_o <= {transfer_i.address, 2'b0};
      length_o  <= ends_early ? transfer_i.further[7:0] : to_boundary;
    end

    planned_q <= !rst_i && transfer_i.wanted && !in_flight_o && !begins_o;
    valid_o <= !rst_i && (begins_o || valid_o && !ready_i);
    in_flight_o <= !rst_i && (begins_o || in_flight_o && !ends_i);
  end
endmodule
