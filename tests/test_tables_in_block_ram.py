"""A table keeps its contents through synthesis into an iCE40's block RAM."""

import random

import pytest

from ringsmith import hdl
from ringsmith.device.simulator import simulate
from ringsmith.spec import Core, Entry, Stream
from support.netlist import netlist_of

TOP = """
module table_top (
    input logic clk_i, rst_i,
    input logic in_valid_i, output logic in_ready_o, input logic [7:0] in_data_i,
    output logic out_valid_o, input logic out_ready_i, output logic [23:0] out_data_o
);
  localparam logic [{bits}-1:0] Words = {bits}'h{words:x};
  {table}
  assign in_ready_o = out_ready_i;
  always_ff @(posedge clk_i) out_valid_o <= in_valid_i && !rst_i;
endmodule
"""
ROM_IN_RAM = """
  logic [23:0] word;
  rs_rom_in_ram #(.Width(24), .AddrBits(8), .Words(Words)) u_table (
      .addr_i(in_data_i), .data_o(word));
  always_ff @(posedge clk_i) out_data_o <= word;
"""
BLOCK_ROM = """
  rs_block_rom #(.Width(24), .Depth($bits(Words) / 24), .Words(Words)) u_table (
      .clk_i, .addr_i(in_data_i), .data_o(out_data_o));
"""
STREAMS = (Stream("in", "in", 8, ""), Stream("out", "out", 24, ""))


@pytest.mark.thorough
@pytest.mark.parametrize(("varying", "blocks"), [(0x7FFFFF, 2), (0xF0F3F1, 1)])
@pytest.mark.parametrize(
    ("module", "depth"), [(ROM_IN_RAM, 256), (BLOCK_ROM, 251)], ids=["rom_in_ram", "block_rom"]
)
def test_words_that_do_not_fill_a_block_keep_their_contents(module, depth, varying, blocks):
    source = random.Random(1)
    words = [source.getrandbits(24) & varying | 0x850A04 & ~varying for _ in range(depth)]
    table = b"".join(word.to_bytes(3, "little") for word in words)
    top = TOP.format(table=module, bits=24 * depth, words=int.from_bytes(table, "little"))
    netlist = netlist_of(hdl.around_library("table_top", top), "ice40")
    assert netlist.files["netlist.v"].count("SB_RAM40_4K #") == blocks
    with simulate(Core(Entry(name="table"), {}, "", {}, STREAMS), design=netlist) as simulator:
        assert simulator.exchange({"in": bytes(range(depth))}, len(table)).outputs["out"] == table
