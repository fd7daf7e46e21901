"""The other end of traces.cpp, which counts what a netlist's nets do in many copies at once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringsmith import hdl
from ringsmith.errors import CheckError, InputError
from ringsmith.gates import netlists
from ringsmith.gates.hosts import Host
from ringsmith.gates.lanes import as_words, built, listed
from ringsmith.leakage import trials, watching
from ringsmith.leakage.blocks import BLOCK, Blocks
from ringsmith.leakage.hosts import Hosted
from ringsmith.spec import Core, Operation
from ringsmith.tools.process import workspace

KINDS = ("value", "change", "glitch")
COUNTS_SHAPE = (BLOCK // 4, 2, 4)  # of one point, as tallies.h has it
_POINT = np.dtype([("cycle", np.uint32), ("block", np.uint16), ("kind", np.uint16)])
_HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}  # for the counts, which take gigabytes
_MOST_NETS = BLOCK * 2**16
Points = NDArray[np.void]
_SOURCES = [Path(__file__).with_name(each) for each in ("traces.cpp", "copies.h", "tallies.h")]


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
        self._core, self._seed = core, seed
        self.trial = trial = trials.trial(core, operation, seed)
        netlist = netlists.synthesised(core.name, hdl.design(core), in_luts=True)
        self._hosted = hosted = Hosted(core, netlist, self.trial)
        blocks, watched = Blocks(hosted.netlist, hosted.outputs), self._watched(netlist)
        if len(blocks.nets) > _MOST_NETS:
            raise InputError(f"{core.name} has over {_MOST_NETS:,} nets; use a smaller build")
        names = watching.names(netlist)
        self.nets = [names.get(net, "a gate") if net in watched else None for net in blocks.nets]
        self._program = replace(built("netlists", _SOURCES), environment=_HUGE_PAGES)

        reads = (each for each in hosted.netlist.steps if isinstance(each, netlists.Read))
        widths = {each.ram: len(each.data) for each in reads}
        rams = [
            [widths[at], at in hosted.roms, len(each), *each]
            for at, each in enumerate(hosted.netlist.rams)
        ]
        tables = blocks.tables(watched)
        self._tables = as_words([2 * core.patience, len(trial.fixed) - 1, *tables, *listed(rams)])

    def survey(self) -> Survey:
        with workspace({}) as work:
            batch = self._hosted.contents(np.random.default_rng([self._seed]), paired=True)
            (work / "batches").write_bytes(b"".join(batch))
            first, end = map(int, self._run(work, "survey").split())
            return Survey(first, end, np.fromfile(work / "points", _POINT))

    def count(self, points: Points, batches: Sequence[Batch]) -> Tallies:
        cycles = int(points["cycle"][-1] - points["cycle"][0]) + 1
        with workspace({}) as work:
            (work / "points").write_bytes(as_words([len(points)]) + points.tobytes())
            with (work / "batches").open("wb") as file:
                file.write(as_words([len(batches)]))
                for run, number, traces in batches:
                    source = np.random.default_rng([self._seed, 1 + run, number])
                    file.writelines([*self._hosted.contents(source), as_words(traces)])
            self._run(work, "count")
            with (work / "counts").open("rb") as file:
                moments = np.fromfile(file, np.uint64, cycles * len(KINDS) * 4)
                counts = np.fromfile(file, np.uint16).reshape(-1, *COUNTS_SHAPE)
            return Tallies(moments.reshape(cycles, len(KINDS), 2, 2), counts)

    def _run(self, work: Path, task: str) -> str:
        (work / "netlist").write_bytes(self._tables)
        printed = self._program.run(task, "netlist", "batches", "points", "counts", cwd=work)
        if "wrong" in printed:  # a netlist that did nothing would seem safe
            raise CheckError(f"the netlist of {self._core.name} differs from the model, or hangs")
        return printed

    def _watched(self, netlist: netlists.Netlist) -> set[int]:
        ports, lasts = Host(netlist), [each[-1].streams for each in self.trial.others]
        inputs, results = list[int](), list[int]()
        for stream in self._core.streams:
            if len({each.get(stream.name) for each in lasts}) > 1:
                (inputs if stream.direction == "in" else results).extend(ports.signals(stream)[2])
        return watching.watched(netlist, inputs, results)
