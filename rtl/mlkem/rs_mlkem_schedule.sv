// SPDX-License-Identifier: Apache-2.0
// Walks through each pass of rs_mlkem_arithmetic, a word of Butterflies coefficients a step, with
// no gap between passes. A step waits for its operand, or for room for its result.
//
// The walk `Each` visits every word. A transform makes seven walks over pairs of words that are
// `span` apart. `Forward` first copies an operand's lower half; its first layer reads the upper.
module rs_mlkem_schedule #(
    parameter  int Butterflies = 2,
    localparam int IndexBits   = $clog2(256 / Butterflies)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                pass_valid_i,
    output logic                pass_ready_o,
    input  rs_mlkem_pkg::pass_t pass_i,
    output logic                busy_o,

    input  logic unseen_i,
    output logic sees_o,
    output logic releases_o,
    input  logic room_i,

    output logic                 steps_o,
    output rs_mlkem_pkg::pass_t  pass_o,
    output logic [IndexBits-1:0] index_o,    // of the lower word
    output logic [IndexBits-1:0] span_o,     // one-hot, or zero
    output logic [          1:0] within_o,   // the butterflies lie within each word, 4 or 2 apart
    output logic                 copying_o,  // the lower half
    output logic                 first_o     // the layer that reads the upper half
);
  logic [7:1] layer_q;  // one-hot: the bit in which the two coefficients of a butterfly differ
  logic needs_operand_q, releases_q, needs_room_q, last_walk_q, walk_ends_q, forward, inverse;
  logic [IndexBits-1:0] index;
  logic [4:0] pause_q;  // a one for each cycle to wait

  assign forward = pass_i.walk == rs_mlkem_pkg::Forward;
  assign inverse = pass_i.walk == rs_mlkem_pkg::Inverse;
  assign within_o = {Butterflies > 4 && layer_q[2], Butterflies > 2 && layer_q[1]};
  assign span_o = IndexBits'({layer_q, 1'b0} >> $clog2(Butterflies)) | IndexBits'(within_o != '0);
  assign index = ((index_o | span_o) + 1'b1) & ~span_o;

  assign steps_o = busy_o && !pause_q[0] && (unseen_i || !needs_operand_q) && (room_i || !needs_room_q);
  assign sees_o = steps_o && needs_operand_q;
  assign releases_o = steps_o && walk_ends_q && releases_q;
  assign pass_ready_o = !busy_o || steps_o && walk_ends_q && last_walk_q;

  // Eight butterflies take a layer in 16 steps. Between the layers 7 and 6 a word may be wanted 8 steps
  // after it was read, and between 6 and 5 after 12, but it takes 13 cycles to be written.
  always_ff @(posedge clk_i)
    if (rst_i || Butterflies < 8) pause_q <= '0;
    else if (!steps_o || !walk_ends_q || copying_o) pause_q <= pause_q >> 1;
    else if (pass_o.walk == rs_mlkem_pkg::Forward) pause_q <= {{4{layer_q[7]}}, layer_q[7] || layer_q[6]};
    else pause_q <= {{4{layer_q[6]}}, layer_q[6] || layer_q[5]};

  always_ff @(posedge clk_i) begin
    if (rst_i) {busy_o, index_o, walk_ends_q} <= '0;
    else begin
      if (pass_ready_o) busy_o <= pass_valid_i;
      if (steps_o) index_o <= index;
      // In the last step but one, the index is all ones but for its lowest bit outside the span.
      if (steps_o) walk_ends_q <= (index_o | span_o) == ~IndexBits'({span_o[0], !span_o[0]});
    end

    if (pass_ready_o) begin
      pass_o <= pass_i;
      layer_q <= {forward, 5'b0, inverse};
      {copying_o, first_o, last_walk_q} <= {forward, 1'b0, !forward && !inverse};
      needs_operand_q <= forward || pass_i.addend == rs_mlkem_pkg::AddOperand ||
          pass_i.factor == rs_mlkem_pkg::ByEven;
      releases_q <= pass_i.addend == rs_mlkem_pkg::AddOperand ||
          pass_i.factor == rs_mlkem_pkg::ByOdd;
      needs_room_q <= pass_i.target == rs_mlkem_pkg::IntoResult;
    end else if (steps_o && walk_ends_q) begin
      {first_o, needs_operand_q, releases_q} <= {3{copying_o}};
      copying_o <= 1'b0;
      if (!copying_o) begin
        layer_q <= pass_o.walk == rs_mlkem_pkg::Forward ? layer_q >> 1 : layer_q << 1;
        last_walk_q <= pass_o.walk == rs_mlkem_pkg::Forward ? layer_q[2] : layer_q[6];
      end
    end
  end
endmodule
