// SPDX-License-Identifier: Apache-2.0
// The passes of rs_masked_sponge_state: one for each lane of a block, then one for each round, over and
// over. A pass reads in its first Depth steps, and writes in its last Depth, of Depth + 1.
module rs_masked_sponge_schedule #(
    parameter  int Slices = 16,
    localparam int Depth  = 64 / Slices
) (
    input logic clk_i,

    input logic       start_i,
    input logic [1:0] ring_i,
    input logic       short_i,
    input logic       step_i,   // ignored unless ready

    output logic              ready_o,
    output logic              enable_o,
    output logic              permuting_o,
    output logic              fresh_o,       // in the first block, whose old state counts as zero
    output logic [       1:0] ring_o,        // in which this block turns
    output logic [       1:0] rate_o,        // the ring of a block that is not short
    output logic              theta_o,       // in each pass that a round follows
    output logic              pass_begins_o,
    output logic              pass_ends_o,
    output logic              block_ends_o,  // in its last step that reads
    output logic [ Depth-1:0] early_o,       // bit t: in a round, before step t
    output logic [Slices-1:0] iota_o
);
  function automatic logic [4:0] further_lanes(logic [1:0] ring);
    return ring == rs_sponge_pkg::Ring21 ? 5'd20 : ring == rs_sponge_pkg::Ring17 ? 5'd16 : 5'd8;
  endfunction

  logic [Depth:0] step_q;  // one-hot
  logic [4:0] passes_q;  // that follow this one, in its block or permutation
  logic [6:0] round_bits;
  logic [1:0] first_ring;

  assign {pass_ends_o, pass_begins_o} = {step_q[Depth], step_q[0]};
  assign enable_o = !ready_o || step_i;
  assign block_ends_o = step_q[Depth-1] && theta_o && !permuting_o;
  assign first_ring = short_i ? 2'(rs_sponge_pkg::Ring9) : ring_i;

  always_ff @(posedge clk_i)
    if (start_i) begin
      {step_q, ready_o, permuting_o, theta_o, fresh_o} <= {(Depth + 1)'(1), 4'b1001};
      {ring_o, rate_o, passes_q} <= {first_ring, ring_i, further_lanes(first_ring)};
    end else if (enable_o) begin
      step_q  <= {step_q[Depth-1:0], pass_ends_o};
      ready_o <= pass_ends_o ? !theta_o : !permuting_o && !step_q[Depth-1];
      if (pass_ends_o && passes_q != '0) begin
        passes_q <= passes_q - 1'b1;
        theta_o  <= permuting_o != (passes_q == 5'd1);
        ready_o  <= !permuting_o;
      end else if (pass_ends_o) begin
        passes_q <= permuting_o ? further_lanes(rate_o) : 5'(rs_keccak_pkg::Rounds - 1);
        {permuting_o, theta_o, fresh_o, ring_o} <= {{2{!permuting_o}}, 1'b0, rate_o};
      end
    end

  always_ff @(posedge clk_i)
    if (start_i) early_o <= '0;
    else if (pass_ends_o && theta_o) early_o <= ~Depth'(1);
    else early_o <= early_o << 1;

  rs_rom #(
      .Width(7),
      .AddrBits(5),
      .Words(rs_keccak_pkg::round_table(rs_keccak_pkg::Rounds - 1, -1))
  ) u_constants (
      .addr_i(passes_q),
      .data_o(round_bits)
  );

  always_comb begin
    iota_o = '0;
    for (int j = 0; j < 7; j++) iota_o[(2**j-1)%Slices] |= round_bits[j] && step_q[(2**j-1)/Slices];
  end
endmodule
