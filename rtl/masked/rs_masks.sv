// SPDX-License-Identifier: Apache-2.0
// Fresh masks in every cycle, from copies of rs_trivium that differ in their IVs. See Cassiers et al.,
// "Randomness Generation for Secure Hardware Masking - Unrolled Trivium to the Rescue", CiC 2024.
//
// Each time that masks are wanted, it draws 32 bytes and mixes for Trivium's 1,152 steps. Until then,
// and as soon as they are no longer wanted, it is off: all masks are zero, and the seed is gone.
module rs_masks #(
    parameter int Bits = 128  // at least 16
) (
    input logic clk_i,
    input logic wanted_i,  // low is also the reset

    input  logic        seed_valid_i,
    output logic        seed_ready_o,
    input  logic [15:0] seed_data_i,

    output logic            off_o,
    output logic [Bits-1:0] masks_o
);
  localparam int Copies = (Bits + 63) / 64, Each = (Bits + Copies - 1) / Copies;
  localparam int SeedWords = 16, Steps = SeedWords + (1152 + Each - 1) / Each;

  logic [Copies*Each-1:0] streams;
  logic [15:0] seed_q;
  logic [$clog2(Steps+1)-1:0] steps_q;
  logic takes, wanted_q, seeded_q, step_q, mixed_q, unused;

  assign seed_ready_o = wanted_q && !seeded_q;
  assign takes = seed_valid_i && seed_ready_o;
  assign unused = ^streams;

  always_ff @(posedge clk_i) begin
    wanted_q <= wanted_i;
    seed_q <= takes ? seed_data_i : '0;
    step_q <= takes || seeded_q;
    masks_o <= mixed_q ? streams[Bits-1:0] : '0;
    off_o <= !wanted_i || !mixed_q;

    if (!wanted_i) {steps_q, seeded_q, mixed_q} <= '0;
    else if (takes || seeded_q) begin
      steps_q <= steps_q + 1'b1;
      if (32'(steps_q) == SeedWords - 1) seeded_q <= 1'b1;
      if (32'(steps_q) == Steps) mixed_q <= 1'b1;
    end
  end

  for (genvar i = 0; i < Copies; i++) begin : g_copy
    rs_trivium #(
        .Bits(Each),
        .Iv  (i)
    ) u_trivium (
        .clk_i,
        .clear_i (!wanted_q),
        .step_i  (step_q),
        .seed_i  (Each'(seed_q)),
        .stream_o(streams[Each*i+:Each])
    );
  end
endmodule
