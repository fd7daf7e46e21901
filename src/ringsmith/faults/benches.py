"""The Python side of flips.cpp, which runs many copies of a netlist with a flip in each."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ringsmith.faults import compiling, hosts
from ringsmith.gates.lanes import as_words, built, listed
from ringsmith.gates.netlists import Netlist
from ringsmith.spec import Core, Job
from ringsmith.tools.process import workspace

ACCEPTED, REFUSED, ALARMED, AT_REST, RUNNING = "ar!h?"
Flips = NDArray[np.int64]  # a row for each: its cycle, and its place in the netlist's flip-flops
_MOST_CYCLES = 2**32 - 1
_NO_FLIPS = np.zeros((0, 2), np.int64)


class Bench:
    """One job on a core's netlist."""

    def __init__(self, core: Core, netlist: Netlist, job: Job) -> None:
        hosted, outputs = hosts.hosted(core, netlist, job)
        main, gates = Path(__file__).with_name("flips.cpp"), compiling.as_cpp(hosted, outputs)
        self._program = built(f"the gates of {core.name}", [main], gates=gates)
        self._patience, written = core.patience, {each.ram for each in hosted.writes}
        self._rams = listed([[at in written, len(e), *e] for at, e in enumerate(hosted.rams)])

    def undisturbed(self) -> tuple[str, int]:
        """The job's outcome and cycles when no bit is flipped."""
        outcome, cycles = self.outcomes(_NO_FLIPS, 100 * self._patience).split()
        return outcome, int(cycles)

    def outcomes(self, flips: Flips, cycle_limit: int) -> str:
        """A letter for each flip. They must be in the order of their cycles."""
        order = [min(cycle_limit, _MOST_CYCLES), *listed(flips.tolist())]
        with workspace({}) as work:
            for name, words in {"rams": self._rams, "flips": order}.items():
                (work / name).write_bytes(as_words(words))
            return self._program.run("rams", "flips", cwd=work)
