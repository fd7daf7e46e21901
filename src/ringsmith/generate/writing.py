"""From a core's name to the files of its folder."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, get_args

from ringsmith import hdl, targets
from ringsmith.boot import Flash
from ringsmith.boot import sources as controller
from ringsmith.bus import ports
from ringsmith.bus import sources as peripheral
from ringsmith.catalogue import memories
from ringsmith.catalogue.entropy import Entropy, with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.generate import contents, folder
from ringsmith.hdl.verilog import as_verilog
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.model.arguments import frozen, taking_buffers
from ringsmith.spec.parameters import one_of

Language = Literal["systemverilog", "verilog"]


@dataclass(frozen=True)
class Generated:
    core: str
    top: str
    directory: Path
    files: tuple[str, ...]  # the sources in compile order, relative to the directory
    part: str | None = None


@taking_buffers
def generate(
    core: str,
    directory: str | os.PathLike[str],
    *,
    name: str | None = None,
    part: str | None = None,
    public_key: bytes | Sequence[bytes] | None = None,
    boot: Flash | None = None,
    bus: ports.Kind | None = None,
    burst: int | None = None,
    entropy: Entropy = "external",
    language: Language = "systemverilog",
) -> Generated:
    """Writes the folder. `name` is the top module's name, and prefixes all other modules.
    `public_key`, as raw bytes, PEM or DER, goes into a verifier's ROM and gives its n or set.
    mldsa takes a list of up to four, and with `boot` becomes a boot controller for that flash.
    `bus` makes the core a peripheral, and `burst` is the longest burst of axi4's DMA, in words.
    With `entropy="internal"`, a core makes its own randomness from raw noise. With
    `language="verilog"`, the sources are Verilog-2005.
    With a `part`, a preset suits that chip, and so do the scripts and the datasheet.

    Files from an earlier `generate` are replaced, unless they have been edited. If any other file
    is in the way, nothing is written.
    """
    if language not in get_args(Language):
        raise InputError(f"the language cannot be {language!r}; use {one_of(get_args(Language))}")
    flow = targets.choose(None, part)
    chip, part = flow.chip, flow.chip.name if flow.chip else None
    if boot and (bus or public_key is None):
        raise InputError("the boot controller needs a public key, and takes no bus")
    if public_key is None:
        resolved = resolve(core, part=chip)
    else:
        keys = [public_key] if isinstance(public_key, bytes) else [*map(frozen, public_key)]
        resolved = with_keys_in_rom(keys, core, part=chip, revocable=bool(boot))
    resolved = with_entropy(resolved, entropy)
    if chip:
        memories.require_spram(resolved, chip)
    chosen = ports.choose(resolved, bus, burst, chip)
    if boot:
        design = controller.design(resolved, boot, name)
    else:
        design = peripheral.design(resolved, chosen, name) if chosen else hdl.design(resolved, name)
    target = folder.Folder(Path(directory))
    rings = _rings(design.top) if resolved.has("noise") else None
    if language == "verilog":
        design, rings = as_verilog(design), rings and as_verilog(rings)
    sources = {f"rtl/{file}": text for file, text in design.files.items()}
    target.require_free(sources)  # now, since the datasheet may need a simulation

    files = sources | contents.companions(resolved, design, rings, chosen or boot, language, flow)
    ring = {"n": resolved.n, "q": resolved.q} if resolved.n else {}
    summary = {"core": resolved.name, "top": design.top, **ring, "bus": bus, "entropy": entropy}
    trust = {"keys": [*contents.keys(resolved)], "boot": boot and asdict(boot)}
    target.write(
        files, {**summary, **trust, "language": language, "part": part, "files": list(sources)}
    )
    return Generated(resolved.name, design.top, target.path, tuple(sources), part)


def _rings(top: str) -> hdl.Design:
    return hdl.Design(f"{top}_rs_ring_noise", hdl.library(top, ["rs_ring_noise"]))
