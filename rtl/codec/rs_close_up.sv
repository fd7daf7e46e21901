// SPDX-License-Identifier: Apache-2.0
// Closes the gaps that rejected values leave: it takes up to Lanes values a cycle, and gives them in
// their order, Lanes at a time.
module rs_close_up #(
    parameter int Lanes = 2,  // 1, 2 or 4
    parameter int Width = 12
) (
    input logic clk_i,
    input logic rst_i,  // drops the values that wait
    input logic enable_i,

    input logic [Lanes-1:0]            kept_i,
    input logic [Lanes-1:0][Width-1:0] values_i,

    output logic                        completes_o,  // values_o is whole in the next cycle
    output logic [Lanes-1:0][Width-1:0] values_o
);
  localparam int PlanBits = 3 + 2 * Lanes;

  // By the number that wait and by kept_i: the lane that feeds each place, and the new total.
  function automatic logic [(4<<Lanes)*PlanBits-1:0] plans();
    int total;
    for (int i = 0; i < 4 << Lanes; i++) begin
      total = (i >> Lanes) % Lanes;
      plans[PlanBits*i+:PlanBits] = '0;
      for (int lane = 0; lane < Lanes; lane++)
        if ((i >> lane) % 2 == 1) begin
          plans[PlanBits*i+3+2*(total%Lanes)+:2] = 2'(lane);
          total = total + 1;
        end
      plans[PlanBits*i+:3] = {total >= Lanes, 2'(total % Lanes)};
    end
  endfunction

  (* keep *) logic [Lanes-1:0][1:0] sources;  // so that each bit's choice takes one LUT
  logic [1:0] waiting_q, waiting;

  rs_rom #(
      .Width(PlanBits),
      .AddrBits(2 + Lanes),
      .Words(plans())
  ) u_plans (
      .addr_i({waiting_q, kept_i}),
      .data_o({sources, completes_o, waiting})
  );

  always_ff @(posedge clk_i)
    if (rst_i) waiting_q <= '0;
    else if (enable_i) waiting_q <= waiting & 2'(Lanes - 1);

  for (genvar i = 0; i < Lanes; i++) begin : g_place
    logic [Width-1:0] arriving, waiting_value_q, value_q;
    logic waits;

    assign arriving = values_i[32'(sources[i])%Lanes];
    assign waits = i < Lanes - 1 && 32'(waiting_q) > i;
    assign values_o[i] = value_q;

    always_ff @(posedge clk_i) begin
      if (enable_i) value_q <= waits ? waiting_value_q : arriving;
      if (enable_i && (!waits || completes_o)) waiting_value_q <= arriving;
    end
  end
endmodule
