"""Setup and hold on a routed chip with one clock.

nextpnr's verdict is not enough: it drops the paths through cells that it has no delays for, and
it reports false hold violations.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ringsmith.tools import missing_delays
from ringsmith.tools.sdf import Arc, Check, Delays, Pin

METHOD = 3  # part of a bitstream's cache key: raise it when the analysis changes
_PADS = ("IBUF", "OBUF", "SB_IO", "TRELLIS_IO")
_CARRY_INPUTS = ("CIN", "FCI")  # at the end of a chain, one may lead nowhere


class Timing(NamedTuple):
    fmax_mhz: float
    hold_margin_ns: float
    faults: list[str]  # violations that a slower clock would not mend
    notes: list[str]  # what was set aside, estimated or not timed


class _Paths:
    """When each pin's signal can change, counted from the clock's edge at its driver."""

    def __init__(self, delays: Delays, clock: Pin) -> None:
        self.clock = clock
        self.leaving: dict[Pin, list[Arc]] = defaultdict(list)
        self.earliest, self.latest = {clock: 0.0}, {clock: 0.0}
        waiting: Counter[Pin] = Counter()
        for arc in (*delays.wires, *delays.arcs):
            self.leaving[arc.source].append(arc)
            waiting[arc.sink] += 1
        ready = [pin for pin in self.leaving if not waiting[pin]]
        for pin in ready:
            for arc in self.leaving.get(pin, ()):
                if pin in self.latest:
                    self._arrive(
                        arc.sink, self.earliest[pin] + arc.least, self.latest[pin] + arc.most
                    )
                waiting[arc.sink] -= 1
                if not waiting[arc.sink]:
                    ready.append(arc.sink)
        self.after_loops = set(+waiting)

    def _arrive(self, pin: Pin, earliest: float, latest: float) -> None:
        self.earliest[pin] = min(earliest, self.earliest.get(pin, earliest))
        self.latest[pin] = max(latest, self.latest.get(pin, latest))

    def reach(self, pins: Iterable[Pin]) -> set[Pin]:
        """All that these pins drive, without passing the clock's driver."""
        reached = set(pins)
        pending = [*reached]
        while pending:
            for arc in self.leaving.get(pending.pop(), ()):
                if arc.sink not in reached and arc.sink != self.clock:
                    reached.add(arc.sink)
                    pending.append(arc.sink)
        return reached

    def times(self, check: Check) -> bool:
        return check.data in self.latest and check.clock in self.latest

    def period(self, check: Check) -> float:
        return self.latest[check.data] + check.setup - self.earliest[check.clock]

    def hold_margin(self, check: Check, repeats: int = 1) -> float:
        return self.earliest[check.data] - repeats * (self.latest[check.clock] + check.hold)


def analyse(given: Delays, reported_holds: int) -> Timing:
    """`reported_holds` is nextpnr's own count of hold violations. Each must be accounted for."""
    clock_pins = {check.clock for check in given.checks}
    drivers = Counter(wire.source for wire in given.wires if wire.sink in clock_pins)
    clock = drivers.most_common(1)[0][0]
    clocked = {wire.sink for wire in given.wires if wire.source == clock}
    delays = missing_delays.filled_in(given, clocked)
    paths = _Paths(delays, clock)
    timed = [check for check in dict.fromkeys(delays.checks) if paths.times(check)]
    if not timed:
        return Timing(0.0, 0.0, ["no path leads from one register to another"], [])

    pads = {wire.source for wire in delays.wires if delays.kinds[wire.source.cell] in _PADS}
    inputs = [paths.reach([pad]) for pad in sorted(pads - {clock})]
    unclocked = paths.after_loops.union(*inputs)
    catchers = _registers(delays, unclocked)
    repeated, from_rings = _known_holds(given, clock, reported_holds)
    faults = [
        *_hold_faults(paths, timed, reported_holds - repeated - from_rings),
        *_clock_faults(delays, clocked, unclocked | paths.latest.keys()),
        *_crossing_faults(delays, paths, inputs, catchers),
    ]
    counted = {
        "False hold violations, where nextpnr adds up a block RAM's repeated check": repeated,
        "Hold violations at a ring oscillator's sampler, which are by design": from_rings,
        "DSP blocks whose delay is an estimate": len(missing_delays.multipliers(given)),
        "Synchronisers, whose input from a pin or an oscillator cannot be timed": len(catchers),
    }
    notes = [f"{what}: {count}" for what, count in counted.items() if count]
    if untimed := _untimed(delays, paths):
        notes.append(f"Pins with no known delay, such as {min(untimed)}: {len(untimed)}")
    period, margin = max(map(paths.period, timed)), min(map(paths.hold_margin, timed))
    return Timing(1e6 / period, round(margin / 1000, 3), faults, notes)


def _known_holds(given: Delays, clock: Pin, reported: int) -> tuple[int, int]:
    """How many of nextpnr's violations come only from a repeated check, and how many from loops.

    It has a Gowin single-port block RAM's check of ADB four times. It adds up the four hold times
    and the clock's delay four times, and then reports the pin four times.

    It also follows a ring's enable into the loop, where no signal has a time of arrival. Whether it
    then reports the register behind depends on where it cut the loop.
    """
    if not reported:
        return 0, 0
    paths = _Paths(given, clock)
    repeated = sum(
        repeats
        for check, repeats in Counter(given.checks).items()
        if paths.times(check) and paths.hold_margin(check, repeats) <= 0 < paths.hold_margin(check)
    )
    samplers = sum(check.data in paths.after_loops for check in given.checks)
    return min(repeated, reported), min(samplers, max(reported - repeated, 0))


def _hold_faults(paths: _Paths, timed: list[Check], unexplained: int) -> list[str]:
    if violated := [check for check in timed if paths.hold_margin(check) <= 0]:
        worst = min(violated, key=paths.hold_margin)
        short = abs(paths.hold_margin(worst)) / 1000
        return [
            f"the hold time is violated at {worst.data} by {short:.3f} ns "
            f"(violations in all: {len(violated)})"
        ]
    if unexplained > 0:
        return [f"nextpnr reports hold violations that are not known to be false: {unexplained}"]
    return []


def _clock_faults(delays: Delays, clocked: set[Pin], changing: set[Pin]) -> list[str]:
    """Reports any second clock. A constant clock pin, as on a ROM's write port, is not one."""
    strays = [
        check.clock
        for check in delays.checks
        if check.clock in changing and not (check.rising and check.clock in clocked)
    ]
    return [f"{min(strays)} is not on the rising edge of the one clock"] if strays else []


def _crossing_faults(
    delays: Delays, paths: _Paths, inputs: list[set[Pin]], catchers: set[str]
) -> list[str]:
    """Reports each asynchronous signal that has no synchroniser."""
    faults = []
    for reached in inputs:
        if len(registers := _registers(delays, reached)) > 1:
            faults.append(f"an input pin feeds {min(registers)} and others with no synchroniser")
    for cell in sorted(catchers):
        outputs = {wire.source for wire in delays.wires if wire.source.cell == cell}
        if len(_registers(delays, paths.reach(outputs))) > 1:
            faults.append(f"{cell} takes a signal with no clock, and feeds several registers")
    return faults


def _registers(delays: Delays, pins: set[Pin]) -> set[str]:
    return {check.data.cell for check in delays.checks if check.data in pins}


def _untimed(delays: Delays, paths: _Paths) -> set[Pin]:
    """The pins at which a path ends with no check, or starts with no delay."""
    inputs = {wire.sink for wire in delays.wires if wire.sink in paths.latest}
    inputs = {pin for pin in inputs if pin.port not in _CARRY_INPUTS}
    registers = {arc.sink.cell for arc in paths.leaving[paths.clock]}
    outputs = {wire.source for wire in delays.wires if wire.source.cell in registers}
    known = {pin for each in (*delays.arcs, *delays.checks) for pin in each[:2]}
    return {pin for pin in (inputs | outputs) - known if delays.kinds[pin.cell] not in _PADS}
