// SPDX-License-Identifier: Apache-2.0
// For a test build only: sends every raw noise sample, eight a byte and the earliest in bit 0.
// Eight samples must take longer than a byte does.
module rs_noise_tap #(
    parameter int ClocksPerBit = 12
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic noise_valid_i,
    input  logic noise_data_i,
    output logic tx_o
);
  logic [7:0] samples_q;
  logic [2:0] count_q;
  logic full_q, unused_ready;

  always_ff @(posedge clk_i) begin
    if (noise_valid_i) samples_q <= {noise_data_i, samples_q[7:1]};
    count_q <= rst_i ? '0 : count_q + 3'(noise_valid_i);
    full_q  <= !rst_i && noise_valid_i && &count_q;
  end

  rs_uart_sender #(
      .ClocksPerBit(ClocksPerBit)
  ) u_sender (
      .clk_i,
      .rst_i,
      .valid_i(full_q),
      .ready_o(unused_ready),
      .data_i (samples_q),
      .line_o (tx_o)
  );
endmodule
