"""Building a simulator executable with Verilator."""

import functools
import logging
import os
import platform
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from ringsmith.errors import ToolError
from ringsmith.tools import cache, conda
from ringsmith.tools.process import Tool, workspace

_log = logging.getLogger(__name__)

# Unknown values become arbitrary ones, so that relying on them shows as a wrong result.
_FLAGS = (
    *("--cc", "--exe", "--prefix", "Vdut", "--Mdir", "obj", "--savable", "-O3"),
    *("--x-assign", "unique", "--x-initial", "unique", "+define+RS_POISON_COLLISIONS"),
    *("--output-split", "0"),
)
Trace = Literal["fst", "vcd"] | None
_UNLIMITED = ("--trace-max-array", "65536", "--trace-max-width", "1048576")
_TRACING = {None: (), "fst": ("--trace-fst",), "vcd": ("--trace", "--no-trace-params", *_UNLIMITED)}
# Other people's Verilog need not pass our lint.
_FOREIGN = ("-Wno-fatal", "-Wno-lint", "--no-timing", "--unroll-count", "4096")
_MAKE = ("-C", "obj", "-f", "Vdut.mk", f"-j{os.cpu_count() or 1}", "OPT_FAST=-O1", "OPT_GLOBAL=-O1")
# A model that writes VCD runs only briefly, and optimising its tracing would take most of the time.
_UNOPTIMISED_MODEL = "--eval=Vdut__ALL.o: override OPT_FAST=-O0"
# Parsing verilated.h takes half of a small core's build, so it is compiled with the runtime.
_HEADER = "precompiled.h"
_STUB = {"stub.sv": "module stub; endmodule\n", "stub.cpp": "int main() {}\n"}


class RejectedError(ToolError):
    """Verilator ran, and did not take the sources."""


def build(
    label: str,
    top: str,
    files: Mapping[str, str],
    *,
    trace: Trace = None,
    foreign: bool = False,
    native: bool = False,
) -> Path:
    """The executable made from `files`: SystemVerilog in compile order, C++ and headers.

    A `native` one uses all the instructions of this computer's processor, and is kept for it alone.
    """
    verilator, runtime = toolchain(trace)
    flags = (*_TRACING[trace], *(_FOREIGN if foreign else ()))

    def compile_into(entry: Path) -> None:
        _log.info("Building the simulator for %s", label)
        with workspace(files) as work:
            _verilate(verilator, work, top, files, flags)
            objects = [Path(shutil.copy(part, work / "obj")).name for part in runtime.glob("*.o")]
            prebuilt = ("VM_GLOBAL_FAST=", "VM_GLOBAL_SLOW=", f"USER_LDLIBS={' '.join(objects)}")
            (work / "obj" / _HEADER).write_text('#include "verilated.h"\n')
            (work / "obj" / f"{_HEADER}.gch").symlink_to(runtime / f"{_HEADER}.gch")
            header = f"USER_CPPFLAGS={'-march=native' if native else f'-include {_HEADER}'}"
            effort = [_UNOPTIMISED_MODEL] if trace == "vcd" else []
            verilator.sibling("make").run(*_MAKE, *prebuilt, header, *effort, cwd=work)
            shutil.copy(work / "obj" / "Vdut", entry / "simulator")

    key = [runtime.name, top, flags, list(files.items()), native and platform.node()]
    return cache.folder("simulator", key, compile_into) / "simulator"


def build_program(label: str, files: Mapping[str, str], *, native: bool = False) -> Path:
    """From C++ with no RTL. Verilator's makefile knows a compiler that works here."""
    return build(label, "stub", {"stub.sv": _STUB["stub.sv"], **files}, native=native)


def require_accepted(top: str, files: Mapping[str, str]) -> None:
    """Fails unless Verilator takes a user's sources."""

    def verilate() -> None:
        verilator, _ = toolchain()
        with workspace(files) as work:
            try:
                _verilate(verilator, work, top, files, _FOREIGN)
            except ToolError as error:
                raise RejectedError(str(error)) from error

    cache.value("accepted", [top, list(files.items())], verilate)


@functools.cache
def toolchain(trace: Trace = None) -> tuple[Tool, Path]:
    """A Verilator that works here, and the folder of its compiled runtime."""
    conda.require_posix("the simulator")
    if verilator := conda.on_path(conda.VERILATOR):
        try:
            return verilator, _runtime(verilator, trace)
        except ToolError as error:  # no C++ compiler, or no LZ4 and zlib headers for waveforms
            _log.warning("The Verilator on PATH cannot build here (%s); using conda-forge's", error)
    verilator = conda.installed(conda.VERILATOR)
    return verilator, _runtime(verilator, trace)


def _runtime(verilator: Tool, trace: Trace) -> Path:
    """Verilator's runtime takes longer to compile than most cores, so it is compiled once."""

    def compile_into(entry: Path) -> None:
        _log.info("Compiling Verilator's runtime (once)")
        with workspace(_STUB) as work:
            _verilate(verilator, work, "stub", _STUB, _TRACING[trace])
            verilator.sibling("make").run(*_MAKE, "USER_CPPFLAGS=-DVL_TIME_CONTEXT", cwd=work)
            for part in (work / "obj").glob("verilated*.o"):
                shutil.copy(part, entry)
            verilator.sibling("make").run(*_MAKE, "verilated.h.fast.gch", cwd=work)
            shutil.move(work / "obj" / "verilated.h.fast.gch", entry / f"{_HEADER}.gch")

    key = [verilator.command, verilator.version, _FLAGS, _HEADER, trace]
    return cache.folder("runtime", key, compile_into)


def _verilate(
    tool: Tool, work: Path, top: str, files: Mapping[str, str], flags: Sequence[str]
) -> None:
    sources = [name for name in files if not name.endswith((".h", ".vh", ".svh"))]
    tool.run(*_FLAGS, *flags, "--top-module", top, *sources, cwd=work)
