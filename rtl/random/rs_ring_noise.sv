// SPDX-License-Identifier: Apache-2.0
// Raw noise for rs_random: the XOR of ring oscillators, each sampled by a flip-flop of its own.
//
// Its entropy comes from jitter, which depends on the chip, the placement, the supply and the
// temperature. Measure it on your own silicon. More rings and a longer period give more.
module rs_ring_noise #(
    parameter int Rings      = 16,
    parameter int PeriodBits = 6    // a sample every 2**PeriodBits cycles
) (
    input logic clk_i,
    input logic rst_i,

    output logic noise_valid_o,
    output logic noise_data_o
);
  logic [Rings-1:0] waves, caught_q, settled_q;
  logic [PeriodBits-1:0] phase_q;

  rs_ring_bank #(
      .Rings(Rings)
  ) u_bank (
      .enable_i(!rst_i),
      .waves_o (waves)
  );

  always_ff @(posedge clk_i) begin
    {settled_q, caught_q} <= {caught_q, waves};
    noise_data_o <= ^settled_q;
    phase_q <= rst_i ? '0 : phase_q + 1'b1;
    noise_valid_o <= !rst_i && &phase_q;
  end
endmodule
