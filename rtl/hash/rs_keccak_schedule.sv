// SPDX-License-Identifier: Apache-2.0
// The passes of rs_keccak: one for each lane of the rate, then one for each round, over and over.
module rs_keccak_schedule #(
    parameter  int Slices = 16,
    parameter  int Rate   = 17,
    localparam int Depth  = 64 / Slices
) (
    input logic clk_i,
    input logic rst_i,
    input logic enable_i,

    output logic              permuting_o,
    output logic              fresh_o,       // in the first block, whose old state counts as zero
    output logic              theta_o,       // in each pass that a round follows
    output logic              pass_ends_o,
    output logic              block_ends_o,
    output logic [ Depth-1:0] early_o,       // bit t: in a round, before step t
    output logic [Slices-1:0] iota_o
);
  localparam int Passes = Rate + rs_keccak_pkg::Rounds;
  localparam int PlanBits = 9;

  // Word p is the plan of the pass after p: permuting, theta and the round's constant.
  function automatic logic [64*PlanBits-1:0] plans();
    plans = '0;
    plans[PlanBits*(Rate-2)+:PlanBits] = {2'b01, 7'b0};
    for (int round = 0; round < rs_keccak_pkg::Rounds; round++)
      plans[PlanBits*(Rate-1+round)+:PlanBits] = {
        1'b1, round != rs_keccak_pkg::Rounds - 1, rs_keccak_pkg::round_bits(round)
      };
  endfunction

  logic [$clog2(Depth)-1:0] step_q;
  logic [5:0] pass_q;
  logic [PlanBits-1:0] plan;
  logic [6:0] round_bits_q;

  rs_rom #(
      .Width(PlanBits),
      .AddrBits(6),
      .Words(plans())
  ) u_plans (
      .addr_i(pass_q),
      .data_o(plan)
  );

  assign block_ends_o = pass_ends_o && theta_o && !permuting_o;

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {step_q, pass_q, pass_ends_o, permuting_o, theta_o, round_bits_q} <= '0;
      fresh_o <= 1'b1;
    end else if (enable_i) begin
      step_q <= step_q + 1'b1;
      pass_ends_o <= step_q == $bits(step_q)'(Depth - 2);
      if (pass_ends_o) begin
        pass_q <= pass_q == 6'(Passes - 1) ? '0 : pass_q + 1'b1;
        {permuting_o, theta_o, round_bits_q} <= plan;
      end
      if (permuting_o) fresh_o <= 1'b0;
    end

  // Zeros shift in, so this needs no logic. What a reset leaves here would scramble a first block.
  always_ff @(posedge clk_i)
    if (rst_i) early_o <= '0;
    else if (enable_i && pass_ends_o && theta_o) early_o <= ~Depth'(1);
    else early_o <= early_o << 1;

  for (genvar i = 0; i < Slices; i++) begin : g_slice
    logic [6:0] here;
    for (genvar j = 0; j < 7; j++) begin : g_round_bit
      assign here[j] = (2 ** j - 1) % Slices == i && 32'(step_q) == (2 ** j - 1) / Slices;
    end
    assign iota_o[i] = |(here & round_bits_q);
  end
endmodule
