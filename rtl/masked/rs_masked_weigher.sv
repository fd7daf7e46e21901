// SPDX-License-Identifier: Apache-2.0
// From bits in Boolean shares to the sum of their weights, in shares modulo Q, 2 Bits + 1 steps later.
//
// A bit a ^ b is b + a, or b - a where b is set, as in the one-bit conversion of Schneider, Paglialonga,
// Oder and Güneysu, "Efficiently Masking Binomial Sampling at Arbitrary Orders", PKC 2019. Here one mask
// serves all bits. Share 0 starts as that mask. For each bit it is mirrored (x becomes Q - 1 - x) if b
// is set, gains a's weight, and is mirrored back. Each step keeps it uniform, and sees only a or only
// b. Share 1 has b's weights.
module rs_masked_weigher #(
    parameter  int Q     = 3329,
    parameter  int Bits  = 4,     // 2 to 8
    localparam int Width = $clog2(Q),

    parameter logic [Bits*Width-1:0] Weights = {Bits{Width'(1)}}  // each from 1 to Q - 1
) (
    input logic clk_i,
    input logic clear_i,  // high while the mask generator is off
    input logic enable_i,

    input  logic [1:0][Bits-1:0]  bits_i,
    input  logic [Width-1:0]      mask_i,  // uniform below Q
    output logic [1:0][Width-1:0] sum_o
);
  localparam int Steps = 2 * Bits + 1;

  function automatic logic [2**Bits*Width-1:0] sums();
    int sum;
    for (int chosen = 0; chosen < 2 ** Bits; chosen++) begin
      sum = 0;
      for (int i = 0; i < Bits; i++) if (chosen[i]) sum = (sum + 32'(Weights[Width*i+:Width])) % Q;
      sums[Width*chosen+:Width] = Width'(sum);
    end
  endfunction

  // The comparison is written in gates. An operator would take a LUT for each bit, and synthesis would
  // merge the registers into a table.
  function automatic logic at_least(logic [Width-1:0] value, logic [Width-1:0] bound);
    at_least = 1'b1;
    for (int i = 0; i < Width; i++) at_least = bound[i] ? value[i] && at_least : value[i] || at_least;
  endfunction

  // Mirroring back and mirroring for the next bit are one step.
  logic [Bits:0] mirrors;
  assign mirrors = {bits_i[1], 1'b0} ^ {1'b0, bits_i[1]};

  for (genvar step = 0; step < Steps; step++) begin : g_step
    (* keep *) logic [Width-1:0] uniform_q;
    logic [Width-1:0] earlier, next;
    logic acts;

    if (step == 0) begin : g_first
      assign {earlier, acts} = {mask_i, mirrors[0]};
    end else begin : g_later
      logic asked;
      assign earlier = g_step[step-1].uniform_q;
      assign asked = step % 2 == 0 ? mirrors[step/2] : bits_i[0][step/2%Bits];
      rs_cleared_pipe #(.Width(1), .Steps(step)) u_acts (
          .clk_i, .rst_i(clear_i), .enable_i, .data_i(asked), .data_o(acts)
      );
    end

    if (step % 2 == 0) begin : g_mirror
      assign next = (earlier ^ {Width{acts}}) + (acts ? Width'(Q) : '0);  // Q - 1 - earlier
    end else begin : g_gain
      localparam logic [Width-1:0] Weight = Weights[Width*(step/2)+:Width];
      assign next = earlier - (!acts ? '0 : at_least(earlier, Width'(Q) - Weight) ? Width'(Q) - Weight : -Weight);
    end

    always_ff @(posedge clk_i)
      if (clear_i) uniform_q <= '0;
      else if (enable_i) uniform_q <= next;
  end

  assign sum_o[0] = g_step[Steps-1].uniform_q;

  (* keep *) logic [Width-1:0] mask_q;
  logic [Width-1:0] weights, weights_q, rest;
  logic [Width:0] difference_q;

  rs_rom #(.Width(Width), .AddrBits(Bits), .Words(sums())) u_weights (.addr_i(bits_i[1]), .data_o(weights));

  always_ff @(posedge clk_i)
    if (clear_i) {mask_q, weights_q, difference_q} <= '0;
    else if (enable_i) begin
      {mask_q, weights_q} <= {mask_i, weights};
      difference_q <= {1'b0, weights_q} - {1'b0, mask_q};
    end

  rs_mod_lift #(.Q(Q)) u_lift (
      .clk_i, .enable_i(enable_i || clear_i), .value_i(difference_q), .residue_o(rest)
  );
  rs_cleared_pipe #(.Width(Width), .Steps(Steps - 3)) u_rest (
      .clk_i, .rst_i(clear_i), .enable_i, .data_i(rest), .data_o(sum_o[1])
  );
endmodule
