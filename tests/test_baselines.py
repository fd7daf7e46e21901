"""Our builds of the papers' designs, against the papers."""

import re

import pytest

from measurements import shipped
from ringsmith import hdl
from ringsmith.catalogue.names import resolve
from ringsmith.cores import published_cores, published_row
from ringsmith.sim import run
from ringsmith.tools.process import workspace

LARGEST_SIBLING = {"group": "v=8", "lamp": "u=16"}


@pytest.mark.parametrize("name", published_cores())
def test_cycles_are_within_5_percent_or_under(name):
    core, published = resolve(name), published_row(name).cycles
    cycles = shipped(name, "xc7").cycles
    if core.architecture == "rblwe":
        assert all(cycles[operation] <= limit for operation, limit in published.items())
    else:
        unloading = core.n if core.architecture == "lfsr" else 0
        assert core.cycles == cycles <= 1.05 * (published + unloading)


@pytest.mark.parametrize("name", published_cores())
def test_luts_are_near_the_papers_or_under(name):
    core, row = resolve(name), published_row(name)
    if row.slices is None:
        row = published_row(f"{core.architecture}:n={core.n},{LARGEST_SIBLING[core.architecture]}")
    measured = shipped(name, "xc7")
    if core.q == 256:
        assert (measured.dsps, measured.brams) == (0, 0)
        assert measured.luts <= 1.25 * (row.luts or 4 * row.slices)
    else:
        assert (measured.dsps, measured.brams) == (core.values["u"] + 1, 0)
        assert measured.luts <= 4 * row.slices


def test_which_row_stands_beside_a_core():
    assert published_row("lfsr:segments=4").design == "Quad-LFSR"
    assert published_row("lfsr:segments=8") is None
    assert published_row("mac:n=512").luts == 15_375
    assert published_row("slide:n=8") is None
    assert published_row("rblwe:n=256").cycles["encrypt"] == 1_120


# The example of "Multi-LFSR Architectures for BRLWE-Based Post Quantum Cryptography", modulo 8.
H = [2, 1, 3, 1, 7, 1, 6, 2]
L = [1, 0, 1, 1, 0, 1, 1, 1]
M = [1, 6, 7, 2, 3, 4, 5, 6]
RESULT = [7, 4, 1, 0, 5, 3, 4, 6]
TABLE_4 = [  # a row a cycle: r0..r7 of structure 1, and of structure 2
    ([2, 1, 3, 1, 7, 1, 6, 2], [1, 7, 2, 6, 2, 1, 3, 1]),
    ([0, 3, 4, 4, 0, 0, 7, 0], [0, 0, 1, 0, 0, 3, 4, 4]),
    ([0, 0, 3, 4, 4, 0, 0, 7], [5, 7, 2, 7, 2, 1, 6, 5]),
    ([3, 1, 3, 4, 3, 5, 6, 2], [3, 5, 7, 2, 7, 2, 1, 6]),
]


def test_the_lfsr_papers_example():
    (result,) = run("lfsr:n=8,segments=2", [{"g": L, "d": H, "c": M}])
    assert [w % 8 for w in result["w"]] == RESULT


def test_the_lfsr_papers_table_4_register_by_register(icarus):
    """Our structures shift towards x^0, so x becomes 1/x: everything is read back to front."""
    g, d = L[::-1], [H[0], *(-h % 256 for h in H[:0:-1])]
    places = [(segment, place) for segment in (1, 0) for place in reversed(range(8))]
    registers = ", ".join(
        f"dut.u_core.g_segment[{segment}].u_structure.g_place[{place}].r_q[2:0]"
        for segment, place in places
    )
    bench = f"""
    module bench;
      logic clk = 0, rst = 1;
      ip dut (
        .clk_i(clk), .rst_i(rst), .c_valid_i(1'b0), .c_data_i(8'b0), .w_ready_i(1'b0),
        .g_valid_i(!rst), .g_data_i(8'b{"".join(map(str, g[::-1]))}),
        .d_valid_i(!rst), .d_data_i(64'h{bytes(d[::-1]).hex()}));
      task tick; #1 clk = 1; #1 clk = 0; endtask
      initial begin
        tick; rst = 0; tick;
        repeat (4) begin tick; $display("{"%0d " * 16}", {registers}); end
      end
    endmodule
    """
    files = {**hdl.design(resolve("lfsr:n=8,segments=2"), "ip").files, "bench.sv": bench}
    with workspace(files) as work:
        icarus.run("-g2012", "-o", "bench", *files, cwd=work)
        printed = icarus.sibling("vvp").run("bench", cwd=work)
    rows = [list(map(int, re.findall(r"\d", line))) for line in printed.splitlines()]
    assert rows == [first + second for first, second in TABLE_4]
