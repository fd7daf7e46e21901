// SPDX-License-Identifier: Apache-2.0
// value / divisor modulo Q, for any value below 2 Q^2, after reducer_steps steps. rs_mod_pkg has
// both functions. Each reducer comes within Q of zero, and the last step is shared.
module rs_reduce #(
    parameter  int Q       = 7681,
    parameter  int Reducer = rs_mod_pkg::Montgomery,
    localparam int Bits    = $clog2(Q)
) (
    input logic clk_i,
    input logic enable_i,

    input  logic [2*Bits:0] value_i,
    output logic [Bits-1:0] residue_o
);
  if (Q != 7681 && Q != 12289) begin : g_bad_q
    $error("rs_reduce: Q must be 7681 or 12289");
  end

  logic [Bits:0] near;

  if (Reducer == rs_mod_pkg::Montgomery) begin : g_montgomery
    rs_reduce_montgomery #(.Q(Q)) u_reducer (.clk_i, .enable_i, .value_i, .near_o(near));
  end else if (Reducer == rs_mod_pkg::Barrett) begin : g_barrett
    rs_reduce_barrett #(.Q(Q)) u_reducer (.clk_i, .enable_i, .value_i, .near_o(near));
  end else if (Reducer == rs_mod_pkg::ShiftAdd) begin : g_shift_add
    rs_reduce_shift_add #(.Q(Q)) u_reducer (.clk_i, .enable_i, .value_i, .near_o(near));
  end else begin : g_bad_reducer
    $error("rs_reduce: Reducer must be 0 (Montgomery), 1 (Barrett) or 2 (shift-and-add)");
  end

  rs_mod_lift #(.Q(Q)) u_lift (.clk_i, .enable_i, .value_i(near), .residue_o);
endmodule
