// SPDX-License-Identifier: Apache-2.0
// The twin of rs_rlwe_noise with two binomial samplers side by side, for an NTT unit that is too fast
// for one sampler. Each takes half of a beat of randomness, and the low half gives the earlier sample.
module rs_rlwe_noise_paired #(
    parameter int N           = 256,
    parameter int Lanes       = 8,
    parameter int Sampler     = rs_sampler_pkg::Binomial,
    parameter int RandomWidth = 192,
    parameter bit Skip        = 1'b1,
    parameter bit Ternary     = 1'b1,
    parameter bit Block       = 1'b1
) (
    input logic clk_i,
    input logic rst_i,

    input rs_command_pkg::command_t command_i,
    input logic                     starts_i,

    input  logic                   random_valid_i,
    output logic                   random_ready_o,
    input  logic [RandomWidth-1:0] random_data_i,

    output logic               noise_valid_o,
    input  logic               noise_ready_i,
    output logic [8*Lanes-1:0] noise_data_o
);
  if (Lanes < 2 || Sampler != rs_sampler_pkg::Binomial) begin : g_cannot_pair
    $error("rs_rlwe_noise_paired: it needs the binomial sampler, and two lanes or more");
  end

  localparam int Samplers = 2;
  localparam int Share = RandomWidth / Samplers;
  localparam int IndexBits = $clog2(N / Samplers);

  logic wanted, request_ready, sample_valid, sample_ready, word_valid, word_ready, unused;
  logic [1:0] polynomial_q;  // 3 when idle. Encryption and zeroise start at 0, and keygen at 1
  logic [IndexBits-1:0] index_q;
  logic [Samplers-1:0] requests_ready, randoms_ready, samples_valid;
  logic [8*Samplers-1:0] samples;
  logic [8*Lanes-1:0] word;

  assign wanted = polynomial_q != 2'd3;
  assign unused = ^{command_i, requests_ready, randoms_ready, samples_valid};

  always_ff @(posedge clk_i)
    if (rst_i) {polynomial_q, index_q} <= {2'd3, IndexBits'(0)};
    else if (starts_i && (command_i.encrypt || command_i.zeroise)) polynomial_q <= 2'd0;
    else if (starts_i && command_i.keygen) polynomial_q <= 2'd1;
    else if (wanted && (command_i.zeroise ? sample_ready : request_ready))
      {polynomial_q, index_q} <= {polynomial_q, index_q} + 1'b1;

  // A binomial sampler's timing does not depend on its data, so the first one's handshakes serve both.
  assign request_ready = requests_ready[0];
  assign random_ready_o = randoms_ready[0];
  assign sample_valid = samples_valid[0];

  for (genvar i = 0; i < Samplers; i++) begin : g_sampler
    rs_sampler #(
        .N(N),
        .Kind(Sampler),
        .RandomWidth(Share),
        .Skip(Skip)
    ) u_sampler (
        .clk_i,
        .rst_i,
        .request_valid_i(wanted && !command_i.zeroise),
        .request_ready_o(requests_ready[i]),
        .request_data_i(Ternary && command_i.keygen && polynomial_q == 2'd1),
        .random_valid_i,
        .random_ready_o(randoms_ready[i]),
        .random_data_i(random_data_i[Share*i+:Share]),
        .sample_valid_o(samples_valid[i]),
        .sample_ready_i(sample_ready),
        .sample_data_o(samples[8*i+:8])
    );
  end

  rs_stream_resize #(
      .InWidth (8 * Samplers),
      .OutWidth(8 * Lanes)
  ) u_gather (
      .clk_i,
      .rst_i,
      .in_valid_i (sample_valid || wanted && command_i.zeroise),
      .in_ready_o (sample_ready),
      .in_data_i  (samples),
      .out_valid_o(word_valid),
      .out_ready_i(word_ready),
      .out_data_o (word)
  );

  rs_fifo #(
      .Width(8 * Lanes),
      .AddrBits($clog2(N / Lanes)),
      .Block(Block)
  ) u_queue (
      .clk_i,
      .rst_i,
      .in_valid_i (word_valid),
      .in_ready_o (word_ready),
      .in_data_i  (word),
      .out_valid_o(noise_valid_o),
      .out_ready_i(noise_ready_i),
      .out_data_o (noise_data_o)
  );
endmodule
