"""The other end of traces.cpp, which counts what a netlist's nets do in many copies at once."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringsmith import hdl
from ringsmith.errors import CheckError
from ringsmith.gates import compiling, netlists
from ringsmith.gates.compiling import GROUP
from ringsmith.gates.hosts import Host
from ringsmith.leakage import trials, watching
from ringsmith.leakage.hosts import Hosted
from ringsmith.spec import Core, Operation
from ringsmith.tools.process import workspace

KINDS = ("value", "change", "glitch")
COUNTS_SHAPE = (len(KINDS), GROUP // 4, 2, 4)  # of one point, as tallies.h has it
Points = NDArray[np.uint32]  # a row for each: a cycle, and a group of nets
_SOURCES = [Path(__file__).with_name(each) for each in ("traces.cpp", "tallies.h")]


class Batch(NamedTuple):
    run: int
    number: int
    traces: tuple[int, int]  # of the fixed class and the random one


class Survey(NamedTuple):
    first: int  # the cycle with which a trace begins
    end: int
    points: Points  # where a secret makes a difference


class Tallies(NamedTuple):
    moments: NDArray[np.uint64]  # by cycle, kind and class: the total of the sums, and of squares
    counts: NDArray[np.uint16]  # by point


class Bench:
    def __init__(self, core: Core, operation: Operation, seed: int) -> None:
        self._core, self._seed, self.trial = core, seed, trials.trial(core, operation, seed)
        netlist, watched = self._watched(netlists.synthesised(core.name, hdl.design(core)))
        self._hosted = hosted = Hosted(core, netlist, self.trial)
        self._program = compiling.compiled(
            core.name, _SOURCES, hosted.netlist, hosted.outputs, watched
        )
        names = watching.names(netlist)
        self.nets = [names.get(each) for each in compiling.as_seen(hosted.netlist, watched)]

        reads = (each for each in hosted.netlist.steps if isinstance(each, netlists.Read))
        widths = {each.ram: len(each.data) for each in reads}
        rams = [
            [widths[at], at in hosted.roms, len(each), *each]
            for at, each in enumerate(hosted.netlist.rams)
        ]
        self._rams = _words([len(self.trial.fixed) * core.patience, *compiling.listed(rams)])

    def survey(self) -> Survey:
        with workspace({}) as work:
            batch = self._hosted.contents(np.random.default_rng([self._seed]), paired=True)
            (work / "batches").write_bytes(b"".join(batch))
            first, end = map(int, self._run(work, "survey").split())
            return Survey(first, end, np.fromfile(work / "points", np.uint32).reshape(-1, 2))

    def count(self, points: Points, batches: Sequence[Batch]) -> Tallies:
        cycles = int(points[-1, 0] - points[0, 0]) + 1
        with workspace({}) as work:
            (work / "points").write_bytes(_words([len(points)]) + points.tobytes())
            with (work / "batches").open("wb") as file:
                file.write(_words([len(batches)]))
                for run, number, traces in batches:
                    source = np.random.default_rng([self._seed, 1 + run, number])
                    file.writelines([_words(traces), *self._hosted.contents(source)])
            self._run(work, "count")
            with (work / "counts").open("rb") as file:
                moments = np.fromfile(file, np.uint64, cycles * len(KINDS) * 4)
                counts = np.fromfile(file, np.uint16).reshape(-1, *COUNTS_SHAPE)
            return Tallies(moments.reshape(cycles, len(KINDS), 2, 2), counts)

    def _run(self, work: Path, task: str) -> str:
        (work / "rams").write_bytes(self._rams)
        printed = self._program.run(task, "rams", "batches", "points", "counts", cwd=work)
        if "wrong" in printed:  # a netlist that did nothing would seem safe
            raise CheckError(f"the netlist of {self._core.name} differs from the model, or hangs")
        return printed

    def _watched(self, netlist: netlists.Netlist) -> tuple[netlists.Netlist, set[int]]:
        ports, lasts = Host(netlist), [each[-1].streams for each in self.trial.others]
        inputs, results = list[int](), list[int]()
        for stream in self._core.streams:
            if len({each.get(stream.name) for each in lasts}) > 1:
                (inputs if stream.direction == "in" else results).extend(ports.signals(stream)[2])
        return watching.watched(netlist, inputs, results)


def _words(numbers: Sequence[int]) -> bytes:
    return np.array(numbers, np.uint32).tobytes()
