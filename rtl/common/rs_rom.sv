// SPDX-License-Identifier: Apache-2.0
// A table that is fixed at elaboration, built from logic, so that it needs no initialised memory.
module rs_rom #(
    parameter int Width    = 8,
    parameter int AddrBits = 4,

    parameter logic [Width*2**AddrBits-1:0] Words = '0  // word 0 in the low bits
) (
    input  logic [AddrBits-1:0] addr_i,
    output logic [   Width-1:0] data_o
);
  localparam int Depth = 2 ** AddrBits;

  function automatic logic [Depth-1:0] truth_table(int place);
    for (int i = 0; i < Depth; i++) truth_table[i] = Words[Width*i+place];
  endfunction

  for (genvar place = 0; place < Width; place++) begin : g_place
    localparam logic [Depth-1:0] TruthTable = truth_table(place);
    assign data_o[place] = TruthTable[addr_i];
  end
endmodule
