"""Simulators: from PATH if new enough, or else conda-forge's build, installed into the cache."""

import asyncio
import logging
import os
import re
import shutil
import sys
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from ringsmith.errors import ToolError
from ringsmith.tools import cache, inventory
from ringsmith.tools.process import Tool

_log = logging.getLogger(__name__)
_WATCHED = "bin/*"  # all of an installation would take too long to look through


@dataclass(frozen=True)
class Package:
    program: str
    version_flag: str
    oldest: str
    specs: tuple[str, ...]
    download: str


# The upper bounds are the newest releases that the RTL has been linted with.
VERILATOR = Package(
    "verilator", "--version", "5.036", ("verilator>=5.036,<5.053", "lz4-c", "zlib"), "250 MB"
)
ICARUS = Package("iverilog", "-V", "13.0", ("iverilog>=13,<14",), "20 MB")


def find(package: Package) -> Tool:
    return on_path(package) or installed(package)


def on_path(package: Package) -> Tool | None:
    program = shutil.which(package.program)
    if program is None:
        return None
    try:
        tool = _identify(package, program, {})
    except ToolError:
        return None
    return tool if _numbers(tool.version) >= _numbers(package.oldest) else None


def at_hand(package: Package) -> Tool | None:
    """As `find`, but it installs nothing."""
    there = inventory.is_whole(cache.location("conda", package.specs))
    return on_path(package) or (installed(package) if there else None)


def require_posix(what: str) -> None:
    if sys.platform == "win32":
        raise ToolError(
            f"ringsmith cannot run {what} on Windows itself; install it in WSL (`wsl --install`)"
        )


def installed(package: Package) -> Tool:
    require_posix(package.program)
    prefix = cache.folder("conda", package.specs, lambda to: _install(package, to), _WATCHED)
    environment = {
        "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
        "CPATH": str(prefix / "include"),
        "LIBRARY_PATH": str(prefix / "lib"),
        "VERILATOR_ROOT": "",  # the user's setting would belong to another Verilator
    }
    return _identify(package, str(prefix / "bin" / package.program), environment)


def _identify(package: Package, program: str, environment: dict[str, str]) -> Tool:
    tool = Tool(package.program, "", (program,), environment)
    version = re.search(r"\d+\.\d+", tool.run(package.version_flag))
    return replace(tool, version=version[0] if version else "0.0")


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _install(package: Package, staging: Path) -> None:
    import rattler  # slow to import, and needed once

    _log.warning(
        "Installing %s from conda-forge into %s (about %s, once)",
        package.program,
        cache.roots()[-1],
        package.download,
    )
    downloads = cache.root() / "downloads"

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            package.specs,
            gateway=rattler.Gateway(cache_dir=downloads),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            staging,
            alternative_target_prefix=cache.location("conda", package.specs),
            cache_dir=downloads,
            show_progress=False,
        )

    try:
        _run_to_its_end(solve_and_install())
    except Exception as error:  # rattler's errors share no narrower base
        cause = str(error).partition("\n")[0]
        raise ToolError(
            f"{package.program} {package.oldest} or later is not on PATH, and installing it failed "
            f"({cause}); run `conda install -c conda-forge '{package.specs[0]}'`, "
            "or put your own build on PATH"
        ) from error


def _run_to_its_end(work: Coroutine[None, None, None]) -> None:
    """Runs it in a new thread, since a notebook's own thread already has an event loop."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        asyncio.run(work)
    else:
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, work).result()
