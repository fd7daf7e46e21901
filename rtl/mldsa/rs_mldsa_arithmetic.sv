// SPDX-License-Identifier: Apache-2.0
// Computes w = A z - c t1 2^13, and sends it a coefficient a cycle. Every instruction is a pass
// through the same butterflies:
//
//                 u            v            w
//   transform     store        store        twiddle
//   accumulate    its slot     other slot   A
//   multiply      0            other slot   its slot
//   emit          0            Scale        its slot
//   load          0            Scale        a field, or the challenge
module rs_mldsa_arithmetic #(
    parameter  int Set   = 65,
    parameter  int Lanes = 1,
    localparam int ZBits = rs_mldsa_pkg::z_bits(Set)
) (
    input logic clk_i,
    input logic rst_i,

    // The instruction tells the sources which of them a beat draws from.
    output rs_mldsa_pkg::instruction_t instruction_o,
    output logic                       running_o,
    output logic                       beat_o,

    input logic                field_ready_i,
    input logic                field_valid_i,      // three cycles after any beat
    input logic [   ZBits-1:0] field_i,
    input logic                challenge_ready_i,
    input logic [         1:0] challenge_i,        // {negative, non-zero}, three cycles after its beat
    input logic                matrix_ready_i,
    input logic [Lanes*23-1:0] matrix_i,           // three cycles after its beat
    input logic                hints_loaded_i,

    output logic        w_valid_o,
    output logic [22:0] w_data_o,
    output logic        complete_o  // every step has run
);
  localparam int Slots = rs_mldsa_program_pkg::slots(Set);
  localparam int StepBits = 7 - $clog2(Lanes);
  localparam int AddrBits = $clog2(Slots) + StepBits;
  localparam logic [23:0] Unit = 24'(rs_mldsa_pkg::challenge_unit(Set));

  logic [2:0] stage;
  logic [StepBits-1:0] step;
  logic [1:0] part;
  logic read_swap, result, write, write_swap, unused_part;
  logic loads_q, scales_q, own_factor_q, product_q;
  logic [1:0][AddrBits-1:0] read_addr, write_addr;
  logic [Lanes*23-1:0] u, v, y, twiddles;
  logic [Lanes-1:0][22:0] x;
  logic [23:0] minus_z, c, loaded;
  logic [Lanes*24-1:0] gathered_q;

  rs_mldsa_control #(
      .Set(Set),
      .Lanes(Lanes),
      .SlotBits($clog2(Slots))
  ) u_control (
      .clk_i,
      .rst_i,
      .field_ready_i,
      .challenge_ready_i,
      .matrix_ready_i,
      .hints_loaded_i,
      .instruction_o,
      .running_o,
      .beat_o,
      .stage_o(stage),
      .step_o(step),
      .read_swap_o(read_swap),
      .read_addr_o(read_addr),
      .result_o(result),
      .part_o(part),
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
      .Lanes(Lanes)
  ) u_twiddles (
      .clk_i,
      .forward_i(instruction_o.forward),
      .inverse_i(instruction_o.inverse),
      .stage_i(stage),
      .step_i(step),
      .twiddles_o(twiddles)
  );

  // A field of z holds gamma1 - z, so inverting its top bit gives -z in two's complement.
  assign minus_z = {{(25 - ZBits) {!field_i[ZBits-1]}}, field_i[ZBits-2:0]};
  assign c = !challenge_i[0] ? '0 : challenge_i[1] ? -Unit : Unit;
  assign loaded = instruction_o.load_c ? c : instruction_o.load_z ? minus_z : 24'(field_i);
  assign unused_part = ^part;

  always_ff @(posedge clk_i) begin
    loads_q <= instruction_o.load_t1 || instruction_o.load_z || instruction_o.load_c;
    scales_q <= loads_q || instruction_o.emit;
    own_factor_q <= instruction_o.multiply || instruction_o.emit;
    product_q <= loads_q || own_factor_q;

    // A load brings one coefficient a beat, and a word's worth goes through the lanes at once.
    if (!loads_q) gathered_q <= '0;
    else if (field_valid_i) gathered_q <= (Lanes * 24)'({loaded, gathered_q} >> 24);

    // Emit computes each word Lanes times over, and takes another lane each time.
    w_valid_o <= !rst_i && running_o && result && instruction_o.emit;
    w_data_o  <= x[32'(part)%Lanes];
  end

  // Each word that is written counts. Of c, the coefficients that are not zero count instead, since
  // with c = 0 anyone could sign. How long the hints take depends on stalls.
  rs_tally #(
      .Total(rs_mldsa_program_pkg::polynomials_written(Set) * 256 / Lanes + rs_mldsa_pkg::tau(Set))
  ) u_steps (
      .clk_i,
      .rst_i,
      .step_i(running_o && !instruction_o.load_hints &&
          (instruction_o.load_c ? field_valid_i && challenge_i[0] : write)),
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
      w_q <= gathered_q[24*i+:24] |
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
