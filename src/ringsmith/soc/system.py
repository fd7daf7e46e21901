"""The simulated system: a PicoRV32, RAM, and a core on the bus axi4."""

import itertools
import os
import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ringsmith import hdl, resources
from ringsmith.bus import sources
from ringsmith.bus.ports import DEFAULT_BURST, Bus
from ringsmith.catalogue.protocol import packet
from ringsmith.device.simulator import Simulator, Traffic, simulate
from ringsmith.errors import CheckError
from ringsmith.spec import Core, Stream
from ringsmith.spec.operations import DEVICE_SEED
from ringsmith.tools import extras

_WORD, _LAST_WORD, _CHARACTER = range(3)  # the fourth kind of report is a trap
_STINT = 20_000  # cycles; each has randomness enough for a beat in every one of them
_ANY_SOFTWARE = 50_000_000  # cycles
LOAD = Stream("load", "in", 32, "a memory's contents", (("keep", 4), ("last", 1)))
REPORT = Stream("report", "out", 32, "what the firmware has to say", (("time", 32), ("kind", 2)))


class Report(NamedTuple):
    words: list[int]
    returned: int  # by main


class Stint(NamedTuple):
    cycles: int  # so far
    words: list[int]
    printed: bytes
    returned: int | None


def execute(
    core: Core,
    memory: bytes,
    progress: Callable[[int], object] | None = None,
    *,
    patience: int | None = None,
) -> Report:
    """`patience` is the most cycles between two reports, where the firmware is known."""
    patience = patience or _ANY_SOFTWARE + core.patience
    words: list[int] = []
    last_heard = 0
    for stint in stints(core, memory):
        words += stint.words
        if stint.returned is not None:
            return Report(words, stint.returned)
        last_heard = stint.cycles if stint.words else last_heard
        if stint.cycles - last_heard >= patience:
            break
        if progress:
            progress(stint.cycles)
    raise CheckError(f"the firmware reported nothing for {patience:,} cycles")


def stints(core: Core, memory: bytes, device_seed: bytes | None = None) -> Iterator[Stint]:
    """Runs until main returns. What came before a trap is given first."""
    random = [stream for stream in core.streams if stream.name == "random"]
    noise = [Stream("entropy", "in", 32, "for the processor"), *random]
    fuses = [Stream("fuses", "in", 256, "the device's seed")] * core.has(DEVICE_SEED)
    streams = (LOAD, *fuses, *noise, REPORT)
    loaded = {"load": packet(memory), **({"fuses": device_seed} if device_seed else {})}
    with simulate(replace(core, streams=streams), design=design(core)) as simulator:
        simulator.exchange(loaded, until=0)
        yield from reports(simulator, noise)


def reports(simulator: Simulator, noise: Sequence[Stream] = ()) -> Iterator[Stint]:
    """Runs a system that is loaded, and gives its reports.

    The streams in `noise` get random bytes.
    """
    for cycles in itertools.count(_STINT, _STINT):
        fresh = {stream.name: os.urandom(_STINT * stream.beat_bytes) for stream in noise}
        reply = simulator.exchange(fresh, 2**32, Traffic(cycle_limit=_STINT))
        words: list[int] = []
        printed = bytearray()
        for word, time, kind in struct.iter_unpack("<iIB", reply.outputs["report"]):
            if kind == _WORD:
                words.append(word % 2**32)
            elif kind == _CHARACTER:
                printed.append(word % 256)
            elif kind == _LAST_WORD:
                wraps = round((cycles - time) / 2**32)
                yield Stint(time + wraps * 2**32, words, bytes(printed), word)
                return
            else:
                yield Stint(cycles, words, bytes(printed), None)
                raise CheckError(f"the processor trapped near address {word:#x}")
        yield Stint(cycles, words, bytes(printed), None)


def processor() -> dict[str, str]:
    file = extras.package_folder("pythondata_cpu_picorv32") / "verilog" / "picorv32.v"
    return {file.name: file.read_text(encoding="utf-8")}


def waivers() -> dict[str, str]:
    return _own("waivers.vlt")


def _own(*names: str) -> dict[str, str]:
    folder = resources.folder("systems") / "soc"
    return {name: (folder / name).read_text(encoding="utf-8") for name in names}


def design(core: Core) -> hdl.Design:
    files = {**waivers(), **processor(), **_own("rs_soc_ram.sv", "rs_soc.sv")}
    if core.has("random"):
        files["rs_soc.sv"] = f"`define RS_RANDOM_WIDTH {core.width('random')}\n{files['rs_soc.sv']}"
    if core.has(DEVICE_SEED):
        files["rs_soc.sv"] = f"`define RS_DEVICE_SEED\n{files['rs_soc.sv']}"
    peripheral = sources.design(core, Bus("axi4", DEFAULT_BURST), "peripheral")
    return hdl.Design("rs_soc", {**files, **peripheral.files})
