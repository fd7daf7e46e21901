// SPDX-License-Identifier: Apache-2.0
// The butterflies of rs_mlkem_arithmetic, and the multiplexers around them. The controls come with
// the step, the words three cycles later, the twiddles four, and the results leave after thirteen.
//
//   banks, operand -> u, v -> crossed -> butterflies -> crossed back -> banks
//   twiddles, operand -----------> w ----'
//
// An even and an odd lane make a pair. A single butterfly takes the two in turn.
module rs_mlkem_lanes #(
    parameter  int Butterflies = 2,
    localparam int Pairs       = (Butterflies + 1) / 2,
    localparam int Bits        = 12 * Butterflies
) (
    input logic clk_i,
    input logic rst_i,

    input rs_mlkem_pkg::pass_t pass_i,
    input logic                v_bank_i,
    input logic                odd_i,      // the step's index is odd
    input logic [1:0]          within_i,
    input logic                copying_i,
    input logic                first_i,

    input  logic [1:0][Bits-1:0]   words_i,
    input  logic [Bits-1:0]        operand_i,
    input  logic [Pairs-1:0][11:0] twiddles_i,
    output logic [1:0][Bits-1:0]   words_o      // a result of Each is in both
);
  localparam logic [11:0] One = 12'(rs_mlkem_pkg::R % rs_mlkem_pkg::Q);

  logic [Butterflies-1:0][11:0] u_q, v_q, operand_q, x, y;
  logic [1:0] takes_y, gathers, scatters;
  logic v_bank, u_is_operand, u_is_zero, v_is_operand, v_is_zero;
  logic by_x, by_operand, by_odd, odd, unused;

  assign unused = ^{pass_i, odd, gathers, scatters, by_odd};

  rs_cleared_pipe #(.Width(5), .Steps(3)) u_sources (
      .clk_i,
      .rst_i,
      .enable_i(1'b1),
      .data_i({
        v_bank_i,
        copying_i || pass_i.addend == rs_mlkem_pkg::AddOperand,
        pass_i.addend == rs_mlkem_pkg::AddZero,
        first_i,
        copying_i || pass_i.factor == rs_mlkem_pkg::ByZero
      }),
      .data_o({v_bank, u_is_operand, u_is_zero, v_is_operand, v_is_zero})
  );

  rs_cleared_pipe #(.Width(6), .Steps(4)) u_crossing (
      .clk_i,
      .rst_i,
      .enable_i(1'b1),
      .data_i({
        pass_i.factor == rs_mlkem_pkg::ByX,
        pass_i.factor == rs_mlkem_pkg::ByEven || pass_i.factor == rs_mlkem_pkg::ByOdd,
        pass_i.factor == rs_mlkem_pkg::ByOdd,
        odd_i,
        within_i
      }),
      .data_o({by_x, by_operand, by_odd, odd, gathers})
  );

  rs_cleared_pipe #(.Width(4), .Steps(11)) u_targets (
      .clk_i,
      .rst_i,
      .enable_i(1'b1),
      .data_i({
        pass_i.walk == rs_mlkem_pkg::Each ? {2{pass_i.subtracts}} : {v_bank_i, !v_bank_i}, within_i
      }),
      .data_o({takes_y, scatters})
  );

  always_ff @(posedge clk_i) begin
    u_q <= u_is_zero ? '0 : u_is_operand ? operand_i : words_i[!v_bank];
    v_q <= v_is_zero ? '0 : v_is_operand ? operand_i : words_i[v_bank];
    operand_q <= operand_i;
  end

  for (genvar i = 0; i < Butterflies; i++) begin : g_lane
    // In a layer within words, the lanes change places with those 2 or 4 away: the upper ones of u with
    // the lower ones of v. Bit 0 of these is for 2, and bit 1 for 4.
    localparam logic [1:0] Upper = 2'(i / 2), Lower = ~Upper & {Butterflies > 4, Butterflies > 2};
    localparam int Near = (i ^ 2) % Butterflies, Far = (i ^ 4) % Butterflies, Partner = (i ^ 1) % Butterflies;
    localparam int Even = i / 2 * 2, Odd = (Even + 1) % Butterflies;

    logic [11:0] left_q, right_q, factor_q;
    logic is_odd;

    assign is_odd = Butterflies == 1 ? odd : i % 2 == 1;

    // The choice of a result is encoded a cycle early, so that it takes one LUT a bit.
    for (genvar bank = 0; bank < 2; bank++) begin : g_bank
      logic [11:0] result_q;
      logic crosses, crosses_q, second_q;

      assign crosses = (scatters & (takes_y[bank] ? Lower : Upper)) != '0;
      assign words_o[bank][12*i+:12] = result_q;

      always_ff @(posedge clk_i) begin
        {crosses_q, second_q} <= {crosses, crosses ? scatters[1] : takes_y[bank]};
        if (!crosses_q) result_q <= second_q ? y[i] : x[i];
        else if (second_q && Butterflies > 4) result_q <= Upper[1] ? y[Far] : x[Far];
        else result_q <= Upper[0] ? y[Near] : x[Near];
      end
    end

    always_ff @(posedge clk_i) begin
      left_q <= Upper[1] && gathers[1] ? v_q[Far] : Upper[0] && gathers[0] ? v_q[Near] : u_q[i];
      right_q <= Lower[1] && gathers[1] ? u_q[Far] : Lower[0] && gathers[0] ? u_q[Near] :
          by_x ? v_q[Partner] : v_q[i];
      factor_q <= by_x && is_odd ? One :
          !by_operand ? twiddles_i[i/2] : by_odd ? operand_q[Odd] : operand_q[Even];
    end

    rs_butterfly_3329 u_butterfly (
        .clk_i,
        .rst_i,
        .u_i(left_q),
        .v_i(right_q),
        .w_i(factor_q),
        .x_o(x[i]),
        .y_o(y[i])
    );
  end
endmodule
