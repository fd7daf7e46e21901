"""Running a core's known answers through its netlist, and counting what its nets and cells do."""

import itertools
import logging
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ringsmith import hdl
from ringsmith.asic.cells import Function
from ringsmith.asic.energy import Shares
from ringsmith.asic.netlist import HIGH, LOW, Instance, Netlist
from ringsmith.device.simulator import simulate
from ringsmith.errors import CheckError, InputError
from ringsmith.spec import Core, Job
from ringsmith.tools.process import workspace

_log = logging.getLogger(__name__)
_GATE_INPUTS = 6  # as in gates.cpp, whose truth tables are words
_ROLES = ("clocked_on", "next_state", "clear", "preset")
_SAME, _INVERSE = 0b10, 0b01


class Activity(NamedTuple):
    changes: Sequence[int]  # of each net
    cycles: int
    states: Mapping[int, Shares]  # of the instances that have `state_bits`, by their places


class _Counts(NamedTuple):
    changes: np.ndarray
    times: np.ndarray  # in each state of each watched cell


def activities(core: Core, netlist: Netlist, jobs: Sequence[Job]) -> dict[str, Activity]:
    """For each timed operation among the jobs. Every result must be the model's.

    Of several jobs of one operation the last counts, as it finds the memories in use.
    """
    _log.info("Simulating the netlist of %s", core.name)
    counted = {job.timed_as: job for job in jobs if job.timed_as}
    last = max(place for place, job in enumerate(jobs) if job.timed_as)
    found = {}
    with workspace({}) as work:
        shared, program = work / "netlist", _Program(netlist)
        program.words(hdl.top_ports(core)).tofile(shared)
        environment = {"RINGSMITH_NETLIST": str(shared)}
        try:
            with simulate(core, design=_shell(core), environment=environment) as simulator:
                simulator.reset()  # the shell may not have seen the first
                for job in jobs[: last + 1]:
                    before, reply = program.counts(shared), simulator.check(job)
                    if job.timed_as and counted[job.timed_as] is job:
                        changes, times = map(np.subtract, program.counts(shared), before)
                        shares = program.shares(times)
                        found[job.timed_as] = Activity(changes.tolist(), reply.elapsed, shares)
        except CheckError as error:
            fault = str(error).replace("the RTL of", "the netlist of", 1)
            raise CheckError(f"{fault}; standard cells have no initial values") from error
    return found


class _Program:
    """The netlist as gates.cpp takes it. What lies inside a flip-flop gets further nets."""

    def __init__(self, netlist: Netlist) -> None:
        self._netlist = netlist
        self._fresh = itertools.count(netlist.net_count)
        self._gates: list[int] = []
        self._flip_flops: list[int] = []
        self._watched: list[int] = []
        self._probes: list[int] = []
        self._spans: dict[int, slice] = {}  # of a watched instance's times, by its place
        self._time_count = 0
        # A flip-flop's outputs come before the gates, and the logic on its inputs after them.
        inside = [self._with_outputs(each) for each in netlist.instances]
        for (cell, _), nets in zip(netlist.instances, inside, strict=True):
            if flip_flop := cell.flip_flop:
                roles = (flip_flop.functions.get(role) for role in _ROLES)
                wired = [self._net_of(each, nets) if each else LOW for each in roles]
                self._flip_flops += [nets[flip_flop.state], *wired]
        for place, nets in enumerate(inside):
            if bits := netlist.instances[place].cell.state_bits:
                self._watch(place, [nets.get(name, LOW) for name in bits])

    def words(self, ports: Sequence[hdl.Port]) -> np.ndarray:
        """Each list follows its length. The first four are those that `counts` reads."""
        inputs, outputs = (
            [net for port in ports for net in nets.get(port.name, ())]
            for nets in (self._netlist.inputs, self._netlist.outputs)
        )
        counts = ([0], [0] * next(self._fresh), [0] * self._time_count, self._watched)
        lists = (*counts, self._probes, inputs, outputs, self._gates, self._flip_flops)
        return np.array([word for each in lists for word in (len(each), *each)], np.uint64)

    def counts(self, shared: Path) -> _Counts:
        """The changes and the times in each state since the simulation began."""
        with shared.open("rb") as file:
            now, changes, times, watched = (
                np.fromfile(file, np.int64, np.fromfile(file, np.int64, 1)[0]) for _ in range(4)
            )
        times[watched[::2] + watched[1::2]] += now
        return _Counts(changes[: self._netlist.net_count], times)

    def shares(self, times: np.ndarray) -> dict[int, Shares]:
        """The clock has no probes, or no flip-flop would ever rest. It is high half of the time."""
        found = {}
        for place, span in self._spans.items():
            cell, nets = self._netlist.instances[place]
            clock = _mask([nets.get(name, LOW) for name in cell.state_bits], self._netlist.clock)
            spent = times[span]
            spent = spent + spent[np.arange(len(spent)) ^ clock]
            found[place] = (spent / spent.sum()).tolist()
        return found

    def _watch(self, place: int, nets: Sequence[int]) -> None:
        for k, net in enumerate(nets):
            if net not in (LOW, HIGH, self._netlist.clock):
                self._probes += [net, len(self._spans), 1 << k]
        first = self._time_count
        self._time_count += 1 << len(nets)
        self._watched += [first, _mask(nets, HIGH)]
        self._spans[place] = slice(first, self._time_count)

    def _with_outputs(self, instance: Instance) -> Mapping[str, int]:
        nets = dict(instance.nets)
        if flip_flop := instance.cell.flip_flop:
            nets |= {flip_flop.state: next(self._fresh), flip_flop.inverse: next(self._fresh)}
            self._gate(nets[flip_flop.inverse], Function((flip_flop.state,), _INVERSE), nets)
        for pin, net in instance.nets.items():
            if function := instance.cell.pins[pin].function:
                self._gate(net, function, nets)
        return nets

    def _net_of(self, function: Function, nets: Mapping[str, int]) -> int:
        if len(function.names) == 1 and function.table == _SAME:
            return nets.get(function.names[0], LOW)
        return self._gate(next(self._fresh), function, nets)

    def _gate(self, output: int, function: Function, nets: Mapping[str, int]) -> int:
        if len(function.names) > _GATE_INPUTS:
            raise InputError(
                f"{self._netlist.library.file}: a cell with more than {_GATE_INPUTS} inputs "
                "cannot be simulated; mark such cells dont_use"
            )
        inputs = [nets.get(name, LOW) for name in function.names]
        self._gates += [output, function.table, *inputs, *[LOW] * (_GATE_INPUTS - len(inputs))]
        return output


def _mask(nets: Sequence[int], net: int) -> int:
    """The bits of a state that are wired to this net."""
    return sum(1 << k for k, each in enumerate(nets) if each == net)


def _shell(core: Core) -> hdl.Design:
    """The harness reads the outputs while the clock is low, so a cycle is run as it falls."""
    ports = hdl.top_ports(core)
    inputs, outputs = ([p for p in ports if p.direction == way] for way in ("input", "output"))
    taken, given = (f"bit [{sum(p.width for p in side) - 1}:0]" for side in (inputs, outputs))
    lines = [
        f"module shell ({', '.join(f'{p.direction} {p.type} {p.name}' for p in ports)});",
        f'import "DPI-C" function void netlist_cycle(input {taken} ins, output {given} outs);',
        f"{taken} inputs = 0;",
        f"{given} outputs;",
        f"assign {{{', '.join(port.name for port in reversed(outputs))}}} = outputs;",
        "always @(negedge clk_i) begin",
        *_sampling(core, inputs),
        "netlist_cycle(inputs, outputs);",
        "end",
        "endmodule\n",
    ]
    engine = Path(__file__).with_name("gates.cpp").read_text(encoding="utf-8")
    return hdl.Design("shell", {"shell.sv": "\n".join(lines), "gates.cpp": engine}, foreign=True)


def _sampling(core: Core, inputs: Sequence[hdl.Port]) -> Iterator[str]:
    """Idle data wires keep their values. The harness's junk on them would cost energy."""
    valid = {
        f"{s.name}_{name}_i": f"{s.name}_valid_i" for s in core.streams for name, _ in s.signals
    }
    low = 0
    for port in inputs:
        yield f"if ({valid.get(port.name, 1)}) inputs[{low} +: {port.width}] = {port.name};"
        low += port.width
