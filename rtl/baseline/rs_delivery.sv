// SPDX-License-Identifier: Apache-2.0
// The output stage of the papers' multipliers: adds c to each product as it leaves. While a product
// waits for c or for the receiver, the whole pipeline waits with it.
module rs_delivery #(
    parameter  int Lanes   = 1,    // coefficients in a beat
    parameter  int Latency = 2,    // steps from due_i to the product
    parameter  int Q       = 256,
    localparam int Bits    = $clog2(Q)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                  due_i,
    input  logic [Bits*Lanes-1:0] product_i,
    output logic                  enable_o,

    input  logic                  c_valid_i,
    output logic                  c_ready_o,
    input  logic [Bits*Lanes-1:0] c_data_i,

    output logic                  w_valid_o,
    input  logic                  w_ready_i,
    output logic [Bits*Lanes-1:0] w_data_o
);
  logic [Latency:0] due;
  assign due[0] = due_i;

  for (genvar i = 0; i < Latency; i++) begin : g_step
    logic due_q;
    always_ff @(posedge clk_i)
      if (rst_i) due_q <= 1'b0;
      else if (enable_o) due_q <= due[i];
    assign due[i+1] = due_q;
  end
  if (Latency == 0) begin : g_no_steps
    logic unused;
    assign unused = clk_i ^ rst_i;
  end

  assign w_valid_o = due[Latency] && c_valid_i;
  assign c_ready_o = due[Latency] && w_ready_i;
  assign enable_o  = !due[Latency] || c_valid_i && w_ready_i;

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    rs_add_modulo #(
        .Q(Q)
    ) u_add (
        .a_i  (c_data_i[Bits*i+:Bits]),
        .b_i  (product_i[Bits*i+:Bits]),
        .sum_o(w_data_o[Bits*i+:Bits])
    );
  end
endmodule
