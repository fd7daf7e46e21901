"""Building programs for a bare RV32IM processor, with Zig's C compiler."""

import logging
import shutil
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from ringsmith.tools import cache, extras
from ringsmith.tools.process import Tool, workspace

_log = logging.getLogger(__name__)
_PROCESSOR = ("-target", "riscv32-freestanding", "-mcpu=generic_rv32+m")
FLAGS = (*_PROCESSOR, "-O2", "-g0", "-nostdlib", "-ffunction-sections")
_OURS = (*FLAGS, "-std=c99", "-ffreestanding", "-Wall", "-Wextra", "-Werror")


def find() -> Tool:
    """The compiler. It keeps its caches in the folder where it runs."""
    program = str(extras.package_folder("ziglang") / "zig")
    scratch = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), "zig-cache")
    return Tool("zig", metadata.version("ziglang"), (program,), scratch)


def image(files: Mapping[str, str], defines: Mapping[str, object]) -> bytes:
    """The memory from address 0, made from the C and assembly files, with the script `link.ld`."""
    zig = find()
    sources = [name for name in files if name.endswith((".c", ".S"))]
    arguments = [*_OURS, *(f"-D{name}={value}" for name, value in defines.items()), *sources]

    def build_into(entry: Path) -> None:
        _log.info("Compiling the firmware")
        with workspace(files) as work:
            zig.run("cc", *arguments, "-Wl,--gc-sections,-T,link.ld", "-o", "image", cwd=work)
            shutil.copy(work / "image", entry)

    entry = cache.folder("firmware", [zig.version, arguments, files], build_into)
    return (entry / "image").read_bytes()


def compile_runtime(work: Path) -> str:
    """The object with the compiler's own helpers, such as 64-bit division."""
    source = extras.package_folder("ziglang") / "lib" / "compiler_rt.zig"
    options = ("-O", "ReleaseSmall", "-ffunction-sections", "-fno-builtin")
    find().run("build-obj", str(source), *_PROCESSOR, *options, "-femit-bin=runtime.o", cwd=work)
    return "runtime.o"
