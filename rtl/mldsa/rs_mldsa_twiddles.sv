// SPDX-License-Identifier: Apache-2.0
// The lanes' twiddles times 2^26, four cycles after their stage and step; zero outside a transform.
//
// Butterfly k of stage s wants twiddle 2^s + k mod 2^s, so the lanes want one word of the table.
// The inverse runs the stages and the butterflies backwards, so its lanes take the word in reverse.
module rs_mldsa_twiddles #(
    parameter  int Lanes    = 1,
    parameter  bit Block    = 1'b0,  // the table is the initial contents of block RAM
    localparam int WordBits = 8 - $clog2(Lanes)
) (
    input logic clk_i,

    input logic                forward_i,
    input logic                inverse_i,
    input logic [         2:0] stage_i,
    input logic [WordBits-2:0] step_i,

    output logic [Lanes*23-1:0] twiddles_o
);
  function automatic logic [22:0] twiddle(int number);
    int reversed, radix;
    reversed = 0;
    for (int place = 0; place < 8; place++) reversed = 2 * reversed + (number >> place) % 2;
    radix = rs_mldsa_pkg::power(2, rs_mldsa_pkg::ReductionBits);
    return 23'(rs_mldsa_pkg::times(rs_mldsa_pkg::power(rs_mldsa_pkg::Root, reversed), radix));
  endfunction

  // Stage 0 has one twiddle, which is set apart. With four lanes, stage 1 too has
  // fewer twiddles than lanes, and takes the spare word 0.
  function automatic logic [256*23-1:0] words();
    for (int i = 0; i < 256; i++) words[23*i+:23] = twiddle(i < Lanes ? 2 + i % 2 : i);
  endfunction

  localparam logic [22:0] FirstTwiddle = twiddle(1);

  logic [2:0] stage_q;
  logic first_stage_q;
  logic [WordBits-2:0] step_q;
  logic [WordBits-1:0] lead, below_lead, addr;
  logic [Lanes*23-1:0] word, word_q;

  // The address is a leading one, which marks the stage's first word, above the step's low bits.
  for (genvar i = 0; i < WordBits; i++) begin : g_address
    localparam logic [7:0] Stage = 8'b1 << ($clog2(Lanes) + i);
    localparam logic [7:0] LaterStages = -(Stage << 1);
    assign lead[i] = Stage[stage_q];
    assign below_lead[i] = LaterStages[stage_q];
  end

  assign addr = lead | below_lead & {1'b0, step_q};

  if (Block) begin : g_block
    rs_block_rom #(.Width(Lanes * 23), .Depth(2 ** WordBits), .Words(words())) u_words (
        .clk_i, .addr_i(addr), .data_o(word)
    );
  end else begin : g_logic
    logic [WordBits-1:0] addr_q;

    always_ff @(posedge clk_i) addr_q <= addr;
    rs_rom #(.Width(Lanes * 23), .AddrBits(WordBits), .Words(words())) u_words (
        .addr_i(addr_q), .data_o(word)
    );
  end

  always_ff @(posedge clk_i) begin
    {stage_q, step_q} <= inverse_i ? ~{stage_i, step_i} : {stage_i, step_i};
    first_stage_q <= stage_q == '0;
    word_q <= first_stage_q ? {Lanes{FirstTwiddle}} : word;
  end

  // Registers that are cleared make the choice, which leaves only an OR for the logic.
  for (genvar i = 0; i < Lanes; i++) begin : g_lane
    logic [22:0] straight_q, reversed_q;

    always_ff @(posedge clk_i) begin
      straight_q <= forward_i ? word_q[23*i+:23] : '0;
      reversed_q <= inverse_i ? word_q[23*(Lanes-1-i)+:23] : '0;
    end

    assign twiddles_o[23*i+:23] = straight_q | reversed_q;
  end
endmodule
