// SPDX-License-Identifier: Apache-2.0
// Decompresses s2, a byte in each lane a step. A coefficient is a head of eight bits (its sign and
// its low seven bits), then a zero for each 128 of its magnitude, then a closing one. As that is
// nine bits or more, at most one coefficient ends in a byte. It leaves in that byte's lane, three
// steps later.
module rs_falcon_decompress #(
    parameter int N     = 512,
    parameter int Lanes = 1     // 1 or 2
) (
    input logic clk_i,
    input logic rst_i,    // before each signature
    input logic enable_i,

    input logic [  Lanes-1:0] valid_i,  // only the first step and the last may leave a lane empty
    input logic [8*Lanes-1:0] bytes_i,

    output logic [   Lanes-1:0] valid_o,
    output logic [   Lanes-1:0] negative_o,
    output logic [11*Lanes-1:0] magnitude_o,

    output logic complete_o,  // two steps later: all N coefficients have ended
    output logic padded_o,    // two steps later: a byte has followed them
    output logic malformed_o  // four steps later: minus zero, 2048 or more, or a one past the end
);
  localparam int CountBits = $clog2(N);
  localparam int Last = Lanes - 1;

  // A head has eight bits, so it ends at the place in its byte where the closing one stood in the byte
  // before. So a byte's mask, which marks its bits that belong to a head, runs from the top down to
  // that place.
  function automatic logic [7:0] next_mask(logic [7:0] code, logic [7:0] mask);
    logic [7:0] unary;
    unary = code & ~mask;
    for (int i = 0; i < 8; i++) next_mask[i] = unary != '0 && unary >> i >> 1 == '0;
  endfunction

  function automatic logic [3:0] marked_bits(logic [7:0] mask);
    marked_bits = '0;
    for (int i = 1; i <= 8; i++) if (mask[8-i]) marked_bits = 4'(i);
  endfunction

  // First step: find the closing ones. masks_q has, for each byte, the mask of the byte after it.
  logic [8*Lanes-1:0] masks, masks_q, bytes_q;
  logic [6:0] earlier_q;  // of the byte before bytes_q
  logic [Lanes-1:0] found_q;

  for (genvar i = 0; i < Lanes; i++) begin : g_find
    logic [7:0] mask, next;
    if (i == 0) begin : g_first
      assign mask = masks_q[8*Last+:8];
    end else begin : g_second
      assign mask = g_find[0].next;
    end
    // The first byte of all is a whole head, also when it follows an empty lane.
    assign next = i < Last && !valid_i[i] ? '1 : next_mask(bytes_i[8*i+:8], mask);
    assign masks[8*i+:8] = next;
  end

  always_ff @(posedge clk_i) begin
    if (enable_i && valid_i != '0) {earlier_q, bytes_q} <= {bytes_q[8*Last+:7], bytes_i};

    if (rst_i) {masks_q, found_q} <= {{Lanes{8'hff}}, Lanes'(0)};
    else if (enable_i) begin
      found_q <= valid_i;
      if (valid_i != '0) masks_q <= masks;
    end
  end

  // Second step: cut out each byte's head, count its zeros, and count the coefficients.
  logic [CountBits:0] count_q;
  logic [3:0] carried_head_bits_q;
  logic [Lanes-1:0] past_end, past_end_q;  // the last coefficient ended in an earlier byte
  logic [Lanes-1:0] ones_follow, ones_follow_q;  // after the closing one, or past the end
  logic [Lanes-1:0] coded_q, starts_q, ends, ends_q;

  assign complete_o = count_q[CountBits];

  for (genvar i = 0; i < Lanes; i++) begin : g_cut
    logic [7:0] code, mask, head_q;
    logic [6:0] earlier;
    logic [3:0] head_bits, next_head_bits, zeros_q;

    if (i == 0) begin : g_first
      assign {earlier, head_bits} = {earlier_q, carried_head_bits_q};
      assign past_end[i] = complete_o;
    end else begin : g_second
      assign {earlier, head_bits} = {bytes_q[6:0], g_cut[0].next_head_bits};
      assign past_end[i] = complete_o || found_q[0] && masks_q[7] && &count_q[CountBits-1:0];
    end

    assign code = bytes_q[8*i+:8];
    assign mask = masks_q[8*i+:8];
    assign next_head_bits = marked_bits(mask);
    assign ends[i] = found_q[i] && mask[7] && !past_end[i];
    assign ones_follow[i] = found_q[i] && (past_end[i] ? code : code & ~mask) != '0;

    always_ff @(posedge clk_i)
      if (enable_i) begin
        head_q <= 8'({earlier, code} >> 3'(-head_bits));
        zeros_q <= (mask[7] ? next_head_bits - 1'b1 : 4'd8) - head_bits;
        starts_q[i] <= head_bits != '0;
      end
  end

  always_ff @(posedge clk_i)
    if (rst_i) begin
      carried_head_bits_q <= 4'd8;
      {count_q, padded_o, coded_q, ends_q, past_end_q, ones_follow_q} <= '0;
    end else if (enable_i) begin
      if (found_q[Last]) carried_head_bits_q <= g_cut[Last].next_head_bits;
      count_q <= count_q + (CountBits + 1)'(ends[0]) + (CountBits + 1)'(Lanes > 1 && ends[Last]);
      if ((found_q & past_end) != '0) padded_o <= 1'b1;
      coded_q <= found_q & ~past_end;
      {ends_q, past_end_q, ones_follow_q} <= {ends, past_end, ones_follow};
    end

  // Third step: a byte that starts no coefficient adds its zeros to those of the byte before.
  logic [Lanes-1:0] not_allowed, ended_by;

  for (genvar i = 0; i < Lanes; i++) begin : g_join
    logic [7:0] earlier_head, head, head_q;
    logic [4:0] earlier_high, high, high_q;

    if (i == 0) begin : g_first
      assign {earlier_head, earlier_high} = {g_join[Last].head_q, g_join[Last].high_q};
    end else begin : g_second
      assign {earlier_head, earlier_high} = {g_join[0].head, g_join[0].high};
    end

    assign head = starts_q[i] ? g_cut[i].head_q : earlier_head;
    assign high = (starts_q[i] ? '0 : earlier_high) + 5'(g_cut[i].zeros_q);

    always_ff @(posedge clk_i) begin
      if (enable_i && coded_q[i]) head_q <= head;

      if (rst_i) high_q <= '0;
      else if (enable_i && coded_q[i]) high_q <= high;
    end

    assign {negative_o[i], magnitude_o[11*i+:11]} = {head_q[7], high_q[3:0], head_q[6:0]};
    assign not_allowed[i] = high_q[4] ||
        valid_o[i] && negative_o[i] && magnitude_o[11*i+:11] == '0;
  end

  // Bit i: the last coefficient ends in byte i or before it.
  assign ended_by = Lanes'({complete_o, past_end_q} >> 1);

  always_ff @(posedge clk_i)
    if (rst_i) {valid_o, malformed_o} <= '0;
    else if (enable_i) begin
      valid_o <= ends_q;
      if (not_allowed != '0 || (ones_follow_q & ended_by) != '0) malformed_o <= 1'b1;
    end
endmodule
