// SPDX-License-Identifier: Apache-2.0
// Raw noise as bytes for a seed, with the health tests that must pass before the seed is used.
//
// 768 samples hold a seed's 384 bits of entropy, and the slowest test can take 4,288 more to notice a
// fault. So a seed may be used once over 5,632 samples have passed. That includes the start-up test.
module rs_noise_seed (
    input logic clk_i,
    input logic rst_i,

    input logic noise_valid_i,
    input logic noise_data_i,

    input  logic       wanted_i,      // from before a seed's first byte until it has been used
    output logic       byte_valid_o,  // for one cycle; the earliest sample is in bit 0
    output logic [7:0] byte_o,
    output logic       sound_o,       // the seed may be used, unless there is an alarm
    output logic       alarm_o        // until reset
);
  logic [3:0] eighths_q;  // of the tests' rounds, 512 samples each
  logic [7:0] earlier;
  logic eighth, unused_in_round;

  assign sound_o = &eighths_q[3:2];

  // A marker bit goes ahead of the samples and reaches byte_valid_o with the last, so none is counted.
  assign earlier = byte_valid_o ? 8'h80 : byte_o;

  always_ff @(posedge clk_i) begin
    if (!wanted_i) eighths_q <= '0;
    else if (eighth && !sound_o) eighths_q <= eighths_q + 1'b1;

    if (!wanted_i) {byte_o, byte_valid_o} <= {8'h80, 1'b0};
    else if (noise_valid_i) {byte_o, byte_valid_o} <= {noise_data_i, earlier};
    else if (byte_valid_o) {byte_o, byte_valid_o} <= {8'h80, 1'b0};
  end

  rs_health u_health (
      .clk_i,
      .rst_i,
      .restart_i(1'b0),
      .valid_i(noise_valid_i),
      .sample_i(noise_data_i),
      .in_round_o(unused_in_round),
      .eighth_o(eighth),
      .alarm_o
  );
endmodule
