"""A core's RTL, running in a process of its own. No Python runs per clock cycle."""

import contextlib
import functools
import io
import os
import shutil
import struct
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from ringsmith import files, hdl
from ringsmith.catalogue.protocol import whole_beats
from ringsmith.errors import CheckError, ToolError
from ringsmith.spec import Core, Job, Stream
from ringsmith.tools import children, verilator
from ringsmith.tools.process import workspace

_EXCHANGE, _RESET, _SNAPSHOT, _STRAP = range(4)
_PRIVATE = 0o600
HUNG, RETRACTED = "hung", "withdrew or changed an output beat before it was taken"
_FAULTS = {1: HUNG, 2: RETRACTED, 3: "sent output without end"}


@dataclass(frozen=True)
class Traffic:
    """How the host behaves. The default never stalls."""

    input_stalls: int = 0  # percent of cycles, for each stream on its own
    output_stalls: int = 0
    in_turn: bool = False  # offer one input after the other, and raise ready only after valid
    cycle_limit: int = 2**63  # stop after this many cycles
    count_toggles: bool = False  # needs a simulator that was started for it


@dataclass(frozen=True)
class Reply:
    outputs: Mapping[str, bytes]
    showing: Mapping[str, bytes]  # on each output's wires at the end, valid or not
    flags: frozenset[str]  # those of the core's that are high at the end
    cycles: int  # from the first beat on
    elapsed: int
    unread_beats: int
    silent_changes: int  # of the first output's data while it was not valid
    toggles: int
    result_cycles: int  # as `cycles`, up to the first output's last beat; 0 if it had none


class StreamError(CheckError):
    """The RTL broke a rule of its streams. `reply` has what had happened by then."""

    def __init__(self, core: Core, fault: str, reply: Reply) -> None:
        super().__init__(f"the RTL of {core.name} {fault}")
        self.fault, self.reply = fault, reply


_EAGER = Traffic()
_Launch = Callable[[], AbstractContextManager["subprocess.Popen[bytes]"]]


class Simulator:
    def __init__(
        self, core: Core, launch: _Launch, running: contextlib.ExitStack, snapshot: Path
    ) -> None:
        self.core = core
        self._launch, self._running, self._snapshot = launch, running, snapshot
        self._sources, self._sinks = _sources_and_sinks(core)
        self._start()

    def restart(self) -> None:
        """Starts a new process, since an interrupt can leave part of a request in the pipes."""
        self.process.kill()
        self._running.close()
        self._start()

    def _start(self) -> None:
        self.process = self._running.enter_context(self._launch())
        self._requests = cast(io.BufferedWriter, self.process.stdin)
        self._replies = cast(io.BufferedReader, self.process.stdout)
        self.now = 1  # the cycles so far, as in the waveform; the harness begins with a reset
        if self.core.own_sources:
            self.reset()

    def exchange(self, inputs: Mapping[str, bytes], until: int, traffic: Traffic = _EAGER) -> Reply:
        """Offers `inputs`, and runs until the core's last stream has delivered `until` bytes.

        With 0, it runs until all of `inputs` has been taken.
        """
        stalls = (traffic.input_stalls, traffic.output_stalls)
        manner = (traffic.in_turn, traffic.cycle_limit, traffic.count_toggles)
        self._write(_EXCHANGE, *stalls, *manner, until, self.core.patience)
        for stream in self._sources:
            beats = whole_beats(stream, inputs.get(stream.name, b""))
            self._write(len(beats))
            self._send(beats)

        outcome, *counts, flags = self._read_words(8)
        outputs, showing = {}, {}
        for stream in self._sinks:
            outputs[stream.name] = self._read(*self._read_words(1))
            showing[stream.name] = self._read(*self._read_words(1))
        raised = frozenset(name for bit, name in enumerate(self.core.flags) if flags >> bit & 1)
        reply = Reply(outputs, showing, raised, *counts)
        self.now += reply.elapsed
        if outcome:
            raise StreamError(self.core, _FAULTS[outcome], reply)
        return reply

    def check(self, job: Job, traffic: Traffic = _EAGER) -> Reply:
        """Runs the job, and requires its outputs to be the expected ones."""
        reply = self.exchange(job.streams, len(job.streams[self._sinks[-1].name]), traffic)
        for name, got in reply.outputs.items():
            if got != job.streams[name]:
                raise CheckError(f"the RTL of {self.core.name} differs from the model on {name}")
        if reply.unread_beats:
            raise CheckError(f"the RTL of {self.core.name} left input unread")
        return reply

    def reset(self) -> None:
        """Holds reset for one cycle on our cores, and for two on a user's own."""
        cycles = 1 + bool(self.core.own_sources)
        self._write(*[_RESET] * cycles)
        self.now += cycles

    def strap(self, name: str, value: int) -> None:
        self._write(_STRAP, [each.name for each in self.core.straps].index(name), value)

    def snapshot(self) -> bytes:
        """Every register and RAM word, in a form that is good for comparing and nothing else."""
        self._write(_SNAPSHOT)
        self._read_words(1)
        return self._snapshot.read_bytes()

    def _write(self, *words: int) -> None:
        self._send(struct.pack(f"{len(words)}Q", *words))

    def _send(self, data: bytes) -> None:
        with contextlib.suppress(BrokenPipeError):  # the next read says that it has stopped
            self._requests.write(data)

    def _read_words(self, count: int) -> tuple[int, ...]:
        return struct.unpack(f"{count}Q", self._read(8 * count))

    def _read(self, size: int) -> bytes:
        with contextlib.suppress(BrokenPipeError):
            self._requests.flush()
        data = self._replies.read(size)
        if len(data) < size:
            raise CheckError(f"the simulator of {self.core.name} stopped unexpectedly")
        return data


@contextlib.contextmanager
def simulate(
    core: Core,
    *,
    wave: Path | None = None,
    toggles: bool = False,
    design: hdl.Design | None = None,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Simulator]:
    """Builds the core if need be, and starts it from arbitrary contents and a reset.

    `design` replaces the core's own sources with others that have the same streams.
    """
    program = _executable(
        core, design or hdl.design(core), "fst" if wave else "vcd" if toggles else None
    )
    with workspace({}) as scratch:
        snapshot, recorded = scratch / "snapshot", scratch / "wave.fst"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        failure = None
        variables = {**os.environ, **(environment or {})}
        command = [program, snapshot, recorded]
        launch = functools.partial(children.started, command, env=variables, **pipes)
        with contextlib.ExitStack() as running:
            simulator = Simulator(core, launch, running, snapshot)
            try:
                yield simulator
            except CheckError as error:  # end cleanly, to keep the waveform of the failure
                failure = error
        if wave and not simulator.process.returncode:
            _keep(recorded, wave)
        if failure:
            raise failure
        if wave and simulator.process.returncode:
            raise ToolError(
                f"the waveform could not be finished; see that {scratch.parent} has room"
            )


def _keep(recorded: Path, wave: Path) -> None:
    """Saves the waveform, which shows every secret that the core held."""
    with files.replacing(wave) as partial, recorded.open("rb") as source:
        with open(partial, "wb", opener=functools.partial(os.open, mode=_PRIVATE)) as copy:
            shutil.copyfileobj(source, copy)
        if wave.is_file():  # whose mode the new file takes
            wave.chmod(_PRIVATE)


def _executable(core: Core, design: hdl.Design, trace: verilator.Trace) -> Path:
    harness = {
        name: Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("toggles.h", "harness.cpp")
    }
    sources = {**design.files, "streams.h": _streams_header(core), **harness}
    foreign = bool(core.own_sources) or design.foreign
    return verilator.build(core.name, design.top, sources, trace=trace, foreign=foreign)


def _sources_and_sinks(core: Core) -> tuple[list[Stream], list[Stream]]:
    return (
        [stream for stream in core.streams if stream.direction == "in"],
        [stream for stream in core.streams if stream.direction == "out"],
    )


def _streams_header(core: Core) -> str:
    def constructed(stream: Stream) -> str:
        valid, ready, *signals = hdl.ports([stream])[2:]
        carried = ", ".join(f"{{&dut.{port.name}, {port.width}}}" for port in signals)
        return f"{{dut.{valid.name}, dut.{ready.name}, {{{carried}}}}}"

    flags = "".join(f" | dut.{name} << {bit}" for bit, name in enumerate(core.flags))
    straps = "".join(f"if (at == {n}) dut.{e.name} = value; " for n, e in enumerate(core.straps))
    levels = (
        f"uint64_t flags_of(Vdut& dut) {{ return 0{flags}; }}\n"
        "bool strap(Vdut& dut, uint64_t at, uint64_t value) "
        f"{{ {straps}return at < {len(core.straps)}; }}\n"
    )
    return levels + "".join(
        f"std::vector<{kind}> {kind.lower()}s_of(Vdut& dut) "
        f"{{ return {{{', '.join(map(constructed, streams))}}}; }}\n"
        for kind, streams in zip(("Source", "Sink"), _sources_and_sinks(core), strict=True)
    )
