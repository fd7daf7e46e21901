// SPDX-License-Identifier: Apache-2.0
// Computes w = A z - c t1 2^13 (FIPS 204, algorithm 8, line 9), and sends it a coefficient a cycle.
// Every instruction is a pass through the same butterflies:
//
//                 u            v            w
//   transform     store        store        twiddle
//   accumulate    its slot     other slot   A, or an expanded key's t1
//   multiply      0            other slot   its slot
//   emit          0            Scale        its slot
//   load          0            Scale        a field, or the challenge
module rs_mldsa_arithmetic #(
    parameter int Set      = 65,
    parameter int Lanes    = 1,
    parameter bit Expanded = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    output rs_mldsa_pkg::instruction_t instruction_o,
    output logic                       running_o,
    output logic                       beat_o,

    input logic                load_ready_i,
    input logic [Lanes*24-1:0] loaded_i,        // three cycles after its beat
    input logic                matrix_ready_i,
    input logic [Lanes*23-1:0] matrix_i,        // three cycles after its beat
    input logic                hints_loaded_i,

    output logic        w_valid_o,
    output logic [22:0] w_data_o,
    output logic        complete_o  // every step has run
);
  localparam int Slots = rs_mldsa_program_pkg::slots(Set);
  localparam int StepBits = 7 - $clog2(Lanes);
  localparam int AddrBits = $clog2(Slots) + StepBits;

  logic [2:0] stage;
  logic [StepBits-1:0] step;
  logic read_swap, write, write_swap;
  logic loads_q, scales_q, own_factor_q, product_q;
  logic [1:0][AddrBits-1:0] read_addr, write_addr;
  logic [Lanes*23-1:0] u, v, y, twiddles;
  logic [Lanes-1:0][22:0] x;
  logic [Lanes*24-1:0] loaded_q;

  rs_mldsa_control #(
      .Set(Set),
      .Lanes(Lanes),
      .Expanded(Expanded),
      .SlotBits($clog2(Slots))
  ) u_control (
      .clk_i,
      .rst_i,
      .load_ready_i,
      .matrix_ready_i,
      .hints_loaded_i,
      .instruction_o,
      .running_o,
      .beat_o,
      .stage_o(stage),
      .step_o(step),
      .read_swap_o(read_swap),
      .read_addr_o(read_addr),
      .write_o(write),
      .write_swap_o(write_swap),
      .write_addr_o(write_addr)
  );

  rs_mldsa_store #(
      .Lanes(Lanes),
      .AddrBits(AddrBits)
  ) u_store (
      .clk_i,
      .forward_i(instruction_o.forward),
      .inverse_i(instruction_o.inverse),
      .read_swap_i(read_swap),
      .read_addr_i(read_addr),
      .u_o(u),
      .v_o(v),
      .write_i(write),
      .write_swap_i(write_swap),
      .x_i(x),
      .y_i(y),
      .write_addr_i(write_addr)
  );

  rs_mldsa_twiddles #(
      .Lanes(Lanes),
      .Block(Expanded)  // the key is in preloaded block RAM, so the twiddles may be too
  ) u_twiddles (
      .clk_i,
      .forward_i(instruction_o.forward),
      .inverse_i(instruction_o.inverse),
      .stage_i(stage),
      .step_i(step),
      .twiddles_o(twiddles)
  );

  always_ff @(posedge clk_i) begin
    loads_q <= rs_mldsa_pkg::loads(instruction_o);
    scales_q <= loads_q || instruction_o.emit;
    own_factor_q <= instruction_o.multiply || instruction_o.emit;
    product_q <= loads_q || own_factor_q || instruction_o.afresh;
    loaded_q <= loads_q ? loaded_i : '0;
  end

  rs_mldsa_emitter #(
      .Lanes(Lanes)
  ) u_emitter (
      .clk_i,
      .rst_i,
      .in_valid_i (running_o && write && instruction_o.emit),
      .in_data_i  (x),
      .out_valid_o(w_valid_o),
      .out_data_o (w_data_o)
  );

  // Each word that is written counts, but for the hints: how long those take depends on stalls.
  rs_tally #(
      .Total(rs_mldsa_program_pkg::polynomials_written(Set, Expanded) * 256 / Lanes)
  ) u_steps (
      .clk_i,
      .rst_i,
      .step_i(running_o && write && !instruction_o.load_hints),
      .complete_o
  );

  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    logic [22:0] u_q, v_q, matrix_q;
    logic [23:0] w_q;

    // All sources of w but one are zero.
    always_ff @(posedge clk_i) begin
      u_q <= u[23*i+:23];
      v_q <= scales_q ? 23'(rs_mldsa_pkg::Scale) : v[23*i+:23];
      matrix_q <= instruction_o.accumulate ? matrix_i[23*i+:23] : '0;
      w_q <= loaded_q[24*i+:24] |
          {1'b0, twiddles[23*i+:23] | matrix_q | (own_factor_q ? u_q : 23'd0)};
    end

    rs_butterfly_8380417 u_butterfly (
        .clk_i,
        .inverse_i(instruction_o.inverse),
        .product_i(product_q),
        .u_i(u_q),
        .v_i(v_q),
        .w_i(w_q),
        .x_o(x[i]),
        .y_o(y[23*i+:23])
    );
  end
endmodule
