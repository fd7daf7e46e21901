"""The check of timing: on delays written here in nextpnr's format, and on real routes."""

import dataclasses

import pytest

from ringsmith import board, hdl
from ringsmith.board import catalogue, sources
from ringsmith.errors import CheckError, ToolError
from ringsmith.tools import bitstream, missing_delays, nextpnr, sdf, timing, yosys

CLOCK = 1532  # picoseconds from the pad to every register


def triples(first, second):
    return f"({first}:{first}:{first}) ({second}:{second}:{second})"


class Chip:
    """A register `from` and whatever a test adds, with the delays of a GW2AR-18."""

    def __init__(self):
        self.wires, self.cells = [], []
        self.cell("IBUF", "clk")
        self.register("from")

    def wire(self, source, sink, delay=0):
        self.wires.append(f"        (INTERCONNECT {source} {sink} {triples(delay, delay)})\n")
        return self

    def cell(self, kind, name, arcs=(), checks=(), edge="posedge"):
        text = f'  (CELL\n    (CELLTYPE "{kind}")\n    (INSTANCE {name})\n'
        if arcs:
            lines = [f"        (IOPATH {a} {b} {triples(t, t)})\n" for a, b, t in arcs]
            text += f"    (DELAY\n      (ABSOLUTE\n{''.join(lines)}      )\n    )\n"
        if checks:
            lines = [
                f"      (SETUPHOLD ({way} {data}) ({edge} {clock}) {triples(setup, hold)})\n"
                for data, clock, setup, hold in checks
                for way in ("posedge", "negedge")
            ]
            text += f"    (TIMINGCHECK\n{''.join(lines)}    )\n"
        self.cells.append(f"{text}    )\n")
        return self

    def register(self, name, source=None, delay=300, skew=0, clock="clk/O", edge="posedge"):
        self.cell("DFF", name, [("CLK", "Q", 200)], [("D", "CLK", 35, 10)], edge)
        self.wire(clock, f"{name}/CLK", CLOCK + skew)
        return self.wire(source, f"{name}/D", delay) if source else self

    def ram(self, name, delay, skew=0):
        self.cell("SP", name, [("CLKB", "DO0", 2260)], [("ADB0", "CLKB", 35, 118)] * 4)
        return self.wire("clk/O", f"{name}/CLKB", CLOCK + skew).wire(
            "from/Q", f"{name}/ADB0", delay
        )

    def text(self):
        return (
            '(DELAYFILE\n  (SDFVERSION "3.0")\n  (DIVIDER /)\n  (TIMESCALE 1ps)\n'
            '  (CELL\n    (CELLTYPE "top")\n    (INSTANCE )\n    (DELAY\n      (ABSOLUTE\n'
            f"{''.join(self.wires)}      )\n    )\n    )\n{''.join(self.cells)})\n"
        )

    def timing(self, reported_holds=0):
        return timing.analyse(sdf.read(self.text()), reported_holds)


def period(chip):
    return round(1e6 / chip.timing().fmax_mhz)


def counts(found):
    return {note.split()[0]: int(note.split()[-1]) for note in found.notes}


def hold_log(count, *margins):
    paths = [
        "Warning: Hold/min time violation for clock 'posedge clk':\n"
        "Info:       type curr  total name\n"
        "Info:   clk-to-q  0.20  0.20 Source from.Q\n"
        f"Info:    routing {margin - 0.08: 5.2f} {margin + 0.12: 5.2f} Net a[0] (22,6) -> (19,9)\n"
        f"Info:                          Sink ram{index}.ADB0\n"
        f"Info:       hold -0.12 {margin: 5.2f} Source ram{index}.ADB0\n\n"
        for index, margin in enumerate(margins)
    ]
    return f"Info: {count} Hold/min time violations (showing 10 worst paths):\n\n{''.join(paths)}"


def test_the_longest_path_gives_the_rate_and_the_shortest_the_margin():
    chip = Chip().register("near", "from/Q", 100).register("far", "from/Q", 9_815, skew=50)
    assert chip.timing() == (100.0, 0.29, [], [])


@pytest.mark.parametrize(("skew", "short"), [(490, "0.000"), (1_000, "0.510")])
def test_a_late_clock_is_a_hold_violation_whether_or_not_nextpnr_saw_it(skew, short):
    chip = Chip().register(r"u.bits\[3\]\$", "from/Q", skew=skew)
    for reported in (0, 1):
        [fault] = chip.timing(reported).faults
        assert f"violated at u.bits[3]$.D by {short} ns" in fault


def test_a_repeated_check_is_counted_as_false_only_where_it_explains_the_report():
    # The far one meets even four times its hold time.
    chip = Chip().ram("near", 640).ram("far", 5_000)
    found = chip.timing(4)
    assert (found.faults, counts(found), found.hold_margin_ns) == ([], {"False": 4}, 0.722)
    assert chip.timing(5).faults[0].endswith("not known to be false: 1")


def test_a_real_violation_at_a_repeated_check_is_not_excused():
    found = Chip().ram("false", 640).ram("real", 640, skew=800).timing(8)
    assert "violated at real.ADB0 by 0.078 ns" in found.faults[0]
    assert counts(found) == {"False": 4}


@pytest.mark.parametrize("kind", ["LUT1", "LUT2", "LUT3", "LUT4"])
def test_a_path_through_a_lut_with_no_delays_is_timed(kind):
    chip = Chip().cell("LUT4", "known", [("I0", "F", 549), ("I1", "F", 570)]).cell(kind, "bare")
    chip.wire("from/Q", "bare/I0", 1_000).register("to", "bare/F")
    assert period(chip) == 200 + 1_000 + 549 + 300 + 35


def test_paths_through_port_b_of_a_block_ram_are_timed():
    def chip():
        return Chip().ram("known", 100).cell("DP", "ram").wire("clk/O", "ram/CLKB", CLOCK)

    assert period(chip().wire("from/Q", "ram/ADB3", 9_000)) == 200 + 9_000 + 35
    assert period(chip().register("to", "ram/DOB0")) == 2_260 + 300 + 35


def test_a_path_into_a_lut_ram_is_timed():
    chip = Chip().cell("RAM16SDP4", "ram", [("RAD[0]", "DO[0]", 500)], [("WRE", "CLK", 40, 10)])
    chip.wire("clk/O", "ram/CLK", CLOCK).wire("from/Q", "ram/DI[0]", 9_000)
    assert period(chip) == 200 + 9_000 + 40


@pytest.mark.parametrize(
    ("kind", "clock", "expected"),
    [
        ("MULT18X18", "ground/G", 200 + 400 + 5_000 + 300 + 35),
        ("ICESTORM_DSP", "ground/G", 200 + 400 + 10_000 + 300 + 35),
        ("ICESTORM_DSP", "clk/O", 200 + 400 + 10_000 + 100),
    ],
)
def test_a_path_through_a_multiplier_gets_an_estimate(kind, clock, expected):
    times = ([("CLK", "P0", 100)], [("A0", "CLK", 100, 0)]) if kind == "ICESTORM_DSP" else ()
    chip = Chip().cell("GOWIN_GND", "ground").cell(kind, "dsp", *times)
    chip.wire(clock, "dsp/CLK", CLOCK).wire("from/Q", "dsp/A0", 400).register("to", "dsp/P0")
    assert period(chip) == expected
    assert (chip.timing().faults, counts(chip.timing())) == ([], {"DSP": 1})


def test_a_cell_that_nothing_can_time_is_reported():
    chip = Chip().register("to", "from/Q").cell("NEW", "new").wire("from/Q", "new/A")
    assert chip.timing().notes == ["Pins with no known delay, such as new.A: 1"]


def with_a_pin():
    return Chip().cell("IBUF", "rx").register("first", "rx/O")


def with_a_ring():
    chip = Chip().cell("LUT4", "gate", [("I0", "F", 549), ("I1", "F", 570)])
    return chip.wire("gate/F", "gate/I0").wire("from/Q", "gate/I1").register("first", "gate/F")


@pytest.mark.parametrize("source", [with_a_pin, with_a_ring])
def test_a_signal_with_no_clock_needs_two_registers_in_a_row(source):
    chip = (
        source().register("second", "first/Q").register("a", "second/Q").register("b", "second/Q")
    )
    assert (chip.timing().faults, counts(chip.timing())) == ([], {"Synchronisers,": 1})
    [fault] = chip.register("hasty", "first/Q").timing().faults
    assert fault.startswith("first takes a signal with no clock")


def test_a_rings_sampler_accounts_for_one_violation_and_hides_no_other():
    chip = with_a_ring().register("second", "first/Q")
    assert (chip.timing(1).faults, counts(chip.timing(1))) == ([], {"Hold": 1, "Synchronisers,": 1})
    assert chip.timing(2).faults[0].endswith("not known to be false: 1")
    assert "at late.D" in chip.register("late", "from/Q", skew=900).timing(1).faults[0]
    assert with_a_pin().register("second", "first/Q").timing(1).faults


def test_a_pin_may_feed_only_one_register():
    [fault] = with_a_pin().register("second", "first/Q").register("other", "rx/O").timing().faults
    assert "no synchroniser" in fault


@pytest.mark.parametrize("how", [{"clock": "to/Q"}, {"clock": "rx/O"}, {"edge": "negedge"}])
def test_another_clock_or_edge_is_refused(how):
    chip = Chip().cell("IBUF", "rx").register("to", "from/Q").register("odd", "from/Q", **how)
    assert "odd.CLK is not on the rising edge of the one clock" in chip.timing().faults


def test_delays_that_cannot_be_read_are_no_pass():
    with pytest.raises(ToolError, match="nothing can be timed"):
        sdf.read(Chip().text().replace("SETUPHOLD", "HOLD"))
    assert Chip().timing().faults


def test_the_log_tells_a_real_violation_from_false_ones():
    assert (nextpnr.reported_holds(hold_log(36, 0.72)), nextpnr.reported_holds("")) == (36, 0)
    assert nextpnr.violated_hold(hold_log(36, 0.72, 1.02)) is None
    assert nextpnr.violated_hold(hold_log(37, -0.06, 0.72)) == "ram0.ADB0"
    assert nextpnr.violated_hold(hold_log(1, 0.0)) == "ram0.ADB0"


@pytest.fixture
def routed_as(monkeypatch, tmp_path):
    """Stands in for Yosys, nextpnr and the packer, which then give that chip and that log."""
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path / "cache"))
    netlist = tmp_path / "netlist.json"
    netlist.write_text(
        '{"modules": {"board": {"ports": {"clk_i": {"direction": "input", "bits": [2]}},'
        ' "cells": {}, "netnames": {"clk_i": {"bits": [2]}}}}}'
    )

    @dataclasses.dataclass
    class Tools:
        chip: Chip
        log: str
        target = catalogue.find("ulx3s").target
        top = "board"

        def run(self, *_arguments, cwd):
            report = '{"utilization": {}, "fmax": {"clk": {"achieved": 300.0}}}'
            files = {"report.json": report, "delays": self.chip.text(), "bitstream": "bits"}
            for name, text in files.items():
                (cwd / name).write_text(text)
            return self.log

    def stand_in(chip, log=""):
        tools = Tools(chip, log)
        tools.netlist = netlist
        monkeypatch.setattr(yosys, "synthesise", lambda *_: tools)
        monkeypatch.setattr(bitstream.yowasp, "find", lambda *_: tools)
        return tools

    return stand_in


@pytest.mark.parametrize(
    ("chip", "log", "message"),
    [
        (Chip().register("to", "from/Q", skew=900), hold_log(1, -0.41), "violated at to.D"),
        (Chip().register("to", "from/Q"), hold_log(1, 0.72), "not known to be false"),
        (Chip().register("to", "from/Q", 39_770), "", r"reaches 24\.9 MHz"),
    ],
    ids=["hold", "unexplained", "setup"],
)
def test_a_violation_fails_the_build_and_writes_nothing(chip, log, message, routed_as, tmp_path):
    routed_as(chip, log)
    for _ in ("routed", "from the cache"):
        with pytest.raises(CheckError, match=message):
            board.build("ulx3s", None, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_false_violations_are_reported_with_the_bitstream(routed_as, tmp_path):
    routed_as(Chip().ram("ram", 640), hold_log(4, 0.72))
    for _ in ("routed", "from the cache"):
        built = board.build("ulx3s", None, tmp_path / "out")
        assert built.bitstream.read_text() == "bits"
        assert [note[-3:] for note in built.timing_notes] == [": 4"]


@pytest.mark.parametrize(("margin", "warned"), [(-0.06, True), (0.72, False)])
def test_a_measurement_warns_of_a_real_violation_and_keeps_its_rate(
    margin, warned, routed_as, monkeypatch
):
    warnings = []
    monkeypatch.setattr(nextpnr._log, "warning", lambda *parts: warnings.append(parts))
    synthesis = routed_as(Chip(), hold_log(1, margin))
    assert [nextpnr.fmax_mhz("it", synthesis, 1) for _ in range(2)] == [300.0, 300.0]
    assert ["ram0.ADB0" in parts for parts in warnings] == [True, True] * warned


@pytest.mark.parametrize("name", ["tangnano20k", "icebreaker"])
def test_a_measurement_counts_the_paths_that_nextpnr_drops(name, routed_as):
    chip = Chip().register("to", "from/Q", 39_770)
    synthesis = routed_as(chip)
    synthesis.target = catalogue.find(name).target
    assert nextpnr.fmax_mhz("it", synthesis, 1) == chip.timing().fmax_mhz < 30


# Block RAMs with one port and with two, LUT RAM and a multiplier, behind a synchroniser.
_EVERY_KIND_OF_CELL = """
module board (input logic clk_i, input logic rx_i, output logic tx_o);
  logic [1:0] line_q;
  logic [35:0] shift_q, wide_q, wide[512];
  logic [15:0] narrow_q, narrow[1024];
  logic [3:0] few_q, few[16];
  logic [31:0] product_q;
  always_ff @(posedge clk_i) begin
    line_q  <= {line_q[0], rx_i};
    shift_q <= {shift_q[34:0], line_q[1]};
    if (shift_q[35]) wide[shift_q[8:0]] <= shift_q;
    else wide_q <= wide[shift_q[8:0]];
    if (shift_q[34]) narrow[shift_q[9:0]] <= wide_q[15:0];
    narrow_q <= narrow[shift_q[19:10]];
    if (shift_q[33]) few[shift_q[3:0]] <= wide_q[35:32];
    few_q <= few[shift_q[7:4]] ^ shift_q[11:8];
    product_q <= 32'(narrow_q ^ shift_q[15:0]) * 32'(wide_q[31:16] ^ shift_q[31:16])
        ^ shift_q[31:0];
    tx_o <= ^{product_q, few_q};
  end
endmodule
"""


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        pytest.param("tangnano20k", {"False", "DSP"}, marks=pytest.mark.thorough),
        pytest.param("icebreaker", {"DSP"}, marks=pytest.mark.sweep),
        pytest.param("ulx3s", set(), marks=pytest.mark.sweep),
    ],
)
def test_a_real_route_is_timed_as_nextpnr_times_it_but_for_the_missing_delays(
    name, expected, monkeypatch, tmp_path
):
    seen = {}

    def spy_on(module, function):
        real = getattr(module, function)

        def spy(*arguments):
            seen[function] = real(*arguments)
            return seen[function]

        monkeypatch.setattr(module, function, spy)

    spy_on(sdf, "read")
    spy_on(nextpnr, "reported_holds")
    spy_on(bitstream, "_report")
    monkeypatch.setattr(timing, "METHOD", str(tmp_path))  # so that it is routed anew
    design = hdl.Design("board", {"board.sv": _EVERY_KIND_OF_CELL})
    monkeypatch.setattr(sources, "design", lambda *_: design)
    chosen = catalogue.find(name)
    pins = {port: chosen.pins[port] for port in ("clk_i", "rx_i", "tx_o")}
    monkeypatch.setitem(catalogue.BOARDS, name, dataclasses.replace(chosen, pins=pins))
    built = board.build(name, None, tmp_path, chip=chosen.chips[-1])

    found = timing.analyse(seen["read"], seen["reported_holds"])
    theirs = nextpnr.slowest_clock(seen["_report"])
    assert built.timing_notes == tuple(found.notes)
    assert counts(found).keys() == {"Synchronisers,", *expected}
    assert counts(found).get("False", 0) == seen["reported_holds"]
    assert (built.fmax_mhz < 0.9 * theirs) == ("DSP" in expected)
    monkeypatch.setattr(missing_delays, "filled_in", lambda delays, _: delays)
    assert timing.analyse(seen["read"], 0).fmax_mhz == pytest.approx(theirs, 1e-3)
