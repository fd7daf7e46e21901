"""The delays that nextpnr lacks. Its own analysis drops every path that needs one of them."""

import re
from collections import defaultdict
from dataclasses import replace

from ringsmith.tools.sdf import Arc, Check, Delays, Pin

_GOWIN_LUT = re.compile(r"LUT[1-4]")
_GOWIN_RAMS = ("SP|SDP|DP|ROM", "RAM16SDP[124]")  # block RAM once it is packed, and LUT RAM
# Estimates in picoseconds, meant to be high, for the DSP blocks of Gowin and of the iCE40.
_MULTIPLIERS = {"MULT9X9": 5_000, "MULT18X18": 5_000, "MULT36X36": 10_000, "ICESTORM_DSP": 10_000}


def filled_in(delays: Delays, clocked: set[Pin]) -> Delays:
    """`clocked` has the pins that the clock drives."""
    delays = _with_multipliers(delays, {pin.cell for pin in clocked})
    for kinds in _GOWIN_RAMS:
        delays = _with_rams(delays, clocked, kinds)
    return replace(delays, arcs=[*delays.arcs, *_of_luts(delays)])


def multipliers(delays: Delays) -> dict[str, int]:
    """The cells whose delay is an estimate, with that estimate."""
    return {cell: _MULTIPLIERS[kind] for cell, kind in delays.kinds.items() if kind in _MULTIPLIERS}


def _of_luts(delays: Delays) -> list[Arc]:
    """The missing delays of small and pass-through LUTs. They are the same cell as a LUT4."""
    luts = {cell for cell, kind in delays.kinds.items() if _GOWIN_LUT.fullmatch(kind)}
    known = {arc.source.port: arc for arc in delays.arcs if arc.source.cell in luts}
    bare = luts - {arc.source.cell for arc in delays.arcs}
    return [
        known[pin.port]._replace(source=pin, sink=Pin(pin.cell, "F"))
        for pin in (wire.sink for wire in delays.wires)
        if pin.cell in bare and pin.port in known
    ]


def _with_rams(delays: Delays, clocked: set[Pin], kinds: str) -> Delays:
    """Some pins of a RAM have no times. They get the worst of the other pins of such RAMs."""
    rams = {cell for cell, kind in delays.kinds.items() if re.fullmatch(kinds, kind)}
    clocks = {pin.cell: pin for pin in sorted(clocked) if pin.cell in rams}
    reads = [arc for arc in delays.arcs if arc.source.cell in rams]
    checks = [check for check in delays.checks if check.data.cell in rams]
    if not (reads and checks):
        return delays
    least, most = min(arc.least for arc in reads), max(arc.most for arc in reads)
    setup, hold = max(check.setup for check in checks), max(check.hold for check in checks)
    pins = clocked | {pin for each in (*reads, *checks) for pin in each[:2]}
    outputs = {wire.source for wire in delays.wires if wire.source.cell in clocks} - pins
    inputs = {wire.sink for wire in delays.wires if wire.sink.cell in clocks} - pins
    reads = [Arc(clocks[pin.cell], pin, least, most) for pin in sorted(outputs)]
    checks = [Check(pin, clocks[pin.cell], setup, hold) for pin in sorted(inputs)]
    return replace(delays, arcs=delays.arcs + reads, checks=delays.checks + checks)


def _with_multipliers(delays: Delays, clocked: set[str]) -> Delays:
    """nextpnr has no times for Gowin's, and takes an iCE40's for a register even with no clock.

    One with no clock is logic. One with a clock may multiply before its registers or after them,
    so the estimate counts on both sides.
    """
    estimates = multipliers(delays)
    logic = estimates.keys() - clocked
    extra = defaultdict(int, estimates)
    arcs = [
        arc._replace(most=arc.most + extra[arc.sink.cell])
        for arc in delays.arcs
        if arc.sink.cell not in logic
    ]
    checks = [
        check._replace(setup=check.setup + extra[check.data.cell])
        for check in delays.checks
        if check.data.cell not in logic
    ]
    for source, sink, *_ in delays.wires:
        if sink.cell in logic:
            arcs.append(Arc(sink, Pin(sink.cell, "product"), 0, estimates[sink.cell]))
        if source.cell in logic:
            arcs.append(Arc(Pin(source.cell, "product"), source, 0, 0))
    return replace(delays, arcs=arcs, checks=checks)
