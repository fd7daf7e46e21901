// SPDX-License-Identifier: Apache-2.0
// Depth words that are replaced in a pass of Depth steps, while the old ones leave in their order
// or rotated by Turn places.
//
//   data -> newest Turn words -+-> the other words -> head -+-> out
//                              '------- while early --------'
//
// To rotate, the newest words leave first while the others wait. No word is stored twice.
module rs_keccak_ring #(
    parameter int Width = 1,
    parameter int Depth = 64,
    parameter int Turn  = 1    // 0 to Depth-1
) (
    input logic clk_i,
    input logic enable_i,

    input logic early_i,  // in the first Turn steps of a pass that rotates
    input logic flip_i,   // in a pass's last step: inverts bit 0 of its first word

    input  logic [Width-1:0] data_i,
    output logic [Width-1:0] data_o
);
  localparam int Others = Depth - Turn - 1;

  logic [Width-1:0] newer, older, head_q;

  if (Turn == 0) begin : g_no_turn
    assign newer  = data_i;
    assign data_o = head_q;
  end else begin : g_turn
    rs_pipe #(
        .Width(Width),
        .Steps(Turn)
    ) u_newest (
        .clk_i,
        .enable_i,
        .data_i,
        .data_o(newer)
    );
    assign data_o = early_i ? newer : head_q;
  end

  if (Others == 0) begin : g_no_others
    assign older = newer;
  end else begin : g_others
    rs_pipe #(
        .Width(Width),
        .Steps(Others)
    ) u_others (
        .clk_i,
        .enable_i(enable_i && !early_i),
        .data_i  (newer),
        .data_o  (older)
    );
  end

  always_ff @(posedge clk_i) if (enable_i && !early_i) head_q <= older ^ Width'(flip_i);
endmodule
