// SPDX-License-Identifier: Apache-2.0
// Issues the instructions of one phase from a program in ROM, up to one a cycle.
// A word is a one and then an instruction. A word of zero ends a phase, and the next phase follows.
module rs_mlkem_sequencer #(
    parameter int Bits   = 8,
    parameter int Length = 16,  // words

    parameter logic [256*(Bits+1)-1:0] Words = 0
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       begins_i,
    input  logic [3:0] phase_i,
    output logic       busy_o,

    output logic            valid_o,
    input  logic            ready_i,
    output logic [Bits-1:0] instruction_o
);
  localparam int AddrBits = $clog2(Length);

  function automatic logic [16*AddrBits-1:0] entries();
    int phase;
    entries = '0;
    phase   = 0;
    for (int i = 0; i < Length - 1; i++)
      if (!Words[(Bits+1)*i+Bits]) begin
        phase = phase + 1;
        entries[AddrBits*phase+:AddrBits] = AddrBits'(i + 1);
      end
  endfunction

  logic [AddrBits-1:0] entry, next_q;
  logic [Bits-1:0] instruction;
  logic fetching_q, present, free;

  assign free   = !valid_o || ready_i;
  assign busy_o = fetching_q || valid_o;

  always_ff @(posedge clk_i) begin
    if (begins_i) next_q <= entry;
    else if (fetching_q && free) next_q <= next_q + 1'b1;
    if (fetching_q && free) instruction_o <= instruction;

    if (rst_i) {fetching_q, valid_o} <= '0;
    else if (begins_i) fetching_q <= 1'b1;
    else if (free) {fetching_q, valid_o} <= {2{fetching_q && present}};
  end

  rs_rom #(
      .Width(AddrBits),
      .AddrBits(4),
      .Words(entries())
  ) u_entries (
      .addr_i(phase_i),
      .data_o(entry)
  );

  rs_rom #(
      .Width(Bits + 1),
      .AddrBits(AddrBits),
      .Words(Words[(Bits+1)*2**AddrBits-1:0])
  ) u_words (
      .addr_i(next_q),
      .data_o({present, instruction})
  );
endmodule
