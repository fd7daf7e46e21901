// SPDX-License-Identifier: Apache-2.0
// The constant factor of one pair of coefficients, times R, four cycles later.
//
// The forward transform is that of FIPS 203. The inverse is a cyclic one, from bit-reversed order,
// which leaves pair j times 128 zeta^j: ByTwist undoes that in the pass that adds the noise.
module rs_mlkem_twiddles (
    input logic clk_i,

    input logic [6:0] pair_i,
    input logic [2:0] shift_i,  // falls with each layer: from 6 forward, from 7 in the inverse
    input logic       inverse_i,
    input logic [2:0] factor_i,

    output logic [11:0] twiddle_o
);
  localparam int Q = rs_mlkem_pkg::Q, R = rs_mlkem_pkg::R, Zeta = 17, ZetaInverse = 1175;
  localparam logic [1:0] Powers = 2'd0, Others = 2'd1, Twists = 2'd2, Ones = 2'd3;

  // Others has the powers from 128 on at its odd places, and the inverse powers at its even ones.
  function automatic logic [512*12-1:0] tables();
    int up, down, twist;
    up = R % Q;
    down = up;
    twist = R * R / 128 % Q;
    for (int i = 0; i < 128; i++) begin
      tables[12*(128*Powers+i)+:12] = 12'(up);
      tables[12*(128*Others+i)+:12] = 12'(i % 2 == 1 ? Q - up : down);
      tables[12*(128*Twists+i)+:12] = 12'(twist);
      tables[12*(128*Ones+i)+:12] = 12'd1;
      up = up * Zeta % Q;
      down = down * ZetaInverse % Q;
      twist = twist * ZetaInverse % Q;
    end
  endfunction

  logic [6:0] reversed, base_q, exponent_q;
  logic [2:0] shift_q;
  logic [1:0] kind_q, table_q;
  logic [11:0] twiddle, twiddle_q;

  assign reversed = {pair_i[1], pair_i[2], pair_i[3], pair_i[4], pair_i[5], pair_i[6], 1'b1};

  always_ff @(posedge clk_i) begin
    base_q <= factor_i == rs_mlkem_pkg::ByOne ? '0 :
        inverse_i || factor_i == rs_mlkem_pkg::ByTwist ? pair_i : reversed;
    shift_q <= shift_i;
    case (factor_i)
      rs_mlkem_pkg::ByX: kind_q <= pair_i[0] ? Others : Powers;
      rs_mlkem_pkg::ByTwist: kind_q <= Twists;
      rs_mlkem_pkg::ByRInverse: kind_q <= Ones;
      default: kind_q <= inverse_i ? Others : Powers;
    endcase

    exponent_q <= base_q << shift_q;
    table_q <= kind_q;
    twiddle_q <= twiddle;
    twiddle_o <= twiddle_q;
  end

  rs_rom #(
      .Width(12),
      .AddrBits(9),
      .Words(tables())
  ) u_tables (
      .addr_i({table_q, exponent_q}),
      .data_o(twiddle)
  );
endmodule
