// SPDX-License-Identifier: Apache-2.0
// Whether all the words so far were zero, in Boolean shares: a tree of rs_dom_and, and one more that
// gathers. Each bit of a word needs a mask of its own. Words come at most in every second cycle.
module rs_masked_equal #(
    parameter  int Width  = 16,  // a power of two
    localparam int Levels = $clog2(Width)
) (
    input logic clk_i,
    input logic clear_i,    // high while the mask generator is off; it also restarts
    input logic restart_i,

    input  logic                  valid_i,
    input  logic [1:0][Width-1:0] difference_i,  // zeros unless it is valid
    input  logic [Width-1:0]      masks_i,
    output logic                  busy_o,
    output logic [1:0]            equal_o
);
  logic [Levels:0] valid_q;
  logic [1:0] gathered;

  for (genvar level = 0; level <= Levels; level++) begin : g_level
    localparam int Nodes = Width >> level;
    logic [1:0][Nodes-1:0] zero;

    if (level == 0) begin : g_leaves
      assign zero = {difference_i[1], ~difference_i[0]};
    end else begin : g_nodes
      logic [1:0][Nodes-1:0] left, right;
      assign {left[1], right[1], left[0], right[0]} = g_level[level-1].zero;

      rs_dom_and #(.Width(Nodes)) u_both (
          .clk_i,
          .clear_i,
          .enable_i(1'b1),
          .a_i(left),
          .b_i(right),
          .c_i('0),
          .mask_i(masks_i[Nodes+:Nodes]),
          .z_o(zero)
      );
    end
  end

  rs_dom_and u_gather (
      .clk_i,
      .clear_i,
      .enable_i(1'b1),
      .a_i(equal_o),
      .b_i(g_level[Levels].zero),
      .c_i('0),
      .mask_i(masks_i[0]),
      .z_o(gathered)
  );

  // The result is fed back through a further register. Otherwise one wire would carry the gadget's
  // input and then its output, and that transition would leak.
  for (genvar s = 0; s < 2; s++) begin : g_share
    (* keep *) logic equal_q;

    always_ff @(posedge clk_i)
      if (clear_i || restart_i) equal_q <= s == 0;
      else if (valid_q[Levels]) equal_q <= gathered[s];

    assign equal_o[s] = equal_q;
  end

  always_ff @(posedge clk_i) valid_q <= clear_i ? '0 : (Levels + 1)'({valid_q, valid_i});
  assign busy_o = valid_q != '0;

`ifndef SYNTHESIS
  rs_assert a_words_are_apart (.clk_i, .rst_i(clear_i), .holds_i(!(valid_i && valid_q[0])));
`endif
endmodule
