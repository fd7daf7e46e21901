// SPDX-License-Identifier: Apache-2.0
// Gives the words of w a coefficient a cycle. With several butterflies, a row waits in a queue meanwhile.
module rs_mldsa_emitter #(
    parameter int Lanes = 1
) (
    input logic clk_i,
    input logic rst_i,

    input logic                in_valid_i,  // a row begins only once the one before has left
    input logic [Lanes*23-1:0] in_data_i,

    output logic        out_valid_o,
    output logic [22:0] out_data_o
);
  logic [22:0] coefficient;
  logic valid;

  always_ff @(posedge clk_i) {out_valid_o, out_data_o} <= {!rst_i && valid, coefficient};

  if (Lanes == 1) begin : g_direct
    assign {valid, coefficient} = {in_valid_i, in_data_i};
  end else begin : g_queue
    logic [Lanes*23-1:0] word;
    logic word_valid, word_ready, unused_room;

    rs_fifo #(
        .Width(Lanes * 23),
        .AddrBits(6 + 32'(Lanes == 2)),
        .Block(1'b1)
    ) u_row (
        .clk_i,
        .rst_i,
        .in_valid_i,
        .in_ready_o(unused_room),
        .in_data_i,
        .out_valid_o(word_valid),
        .out_ready_i(word_ready),
        .out_data_o(word)
    );

    rs_stream_resize #(
        .InWidth (Lanes * 23),
        .OutWidth(23)
    ) u_coefficients (
        .clk_i,
        .rst_i,
        .in_valid_i (word_valid),
        .in_ready_o (word_ready),
        .in_data_i  (word),
        .out_valid_o(valid),
        .out_ready_i(1'b1),
        .out_data_o (coefficient)
    );
  end
endmodule
