// SPDX-License-Identifier: Apache-2.0
// A credit-based queue of 32 words, for a sender that cannot stall: it claims a place while there is
// room, and pushes the word any time later.
module rs_claimed_queue #(
    parameter int Width = 16
) (
    input logic clk_i,
    input logic rst_i,  // empties it

    output logic room_o,  // from a flip-flop
    input  logic claim_i,
    output logic busy_o,  // some place is claimed

    input logic             push_i,
    input logic [Width-1:0] data_i,

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o
);
  localparam int AddrBits = 5;

  logic [AddrBits:0] claimed_q;
  logic [AddrBits-1:0] write_addr_q, read_addr_q;
  logic read, freed_q;

  assign room_o = !claimed_q[AddrBits];
  assign busy_o = claimed_q != '0;
  assign read   = write_addr_q != read_addr_q && (!out_valid_o || out_ready_i);

  always_ff @(posedge clk_i)
    if (rst_i) {claimed_q, write_addr_q, read_addr_q, out_valid_o, freed_q} <= '0;
    else begin
      freed_q <= out_valid_o && out_ready_i;
      if (claim_i != freed_q) claimed_q <= claimed_q + {{AddrBits{freed_q}}, 1'b1};
      if (push_i) write_addr_q <= write_addr_q + 1'b1;
      if (read) read_addr_q <= read_addr_q + 1'b1;
      out_valid_o <= read || out_valid_o && !out_ready_i;
    end

  rs_ram #(
      .Width(Width),
      .AddrBits(AddrBits)
  ) u_words (
      .clk_i,
      .write_i(push_i),
      .write_addr_i(write_addr_q),
      .write_data_i(data_i),
      .read_i(read),
      .read_addr_i(read_addr_q),
      .read_data_o(out_data_o)
  );

`ifndef SYNTHESIS
  logic [AddrBits:0] unpushed;  // places that are claimed, and still wait for their words
  always @(posedge clk_i) unpushed <= rst_i ? '0 : unpushed + 6'(claim_i) - 6'(push_i);

  rs_assert a_claim_has_room (.clk_i, .rst_i, .holds_i(!claim_i || room_o));
  rs_assert a_push_has_a_claim (.clk_i, .rst_i, .holds_i(!push_i || claim_i || unpushed != '0));
`endif
endmodule
