"""From a core's name to the files of its folder."""

import os
from dataclasses import dataclass
from pathlib import Path

from ringsmith import hdl
from ringsmith.bus import ports
from ringsmith.bus import sources as peripheral
from ringsmith.catalogue.entropy import Entropy, with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.verifiers import with_public_key
from ringsmith.generate import contents, folder


@dataclass(frozen=True)
class Generated:
    core: str
    top: str
    directory: Path
    files: tuple[str, ...]  # the sources in compile order, relative to the directory


def generate(
    core: str,
    directory: str | os.PathLike[str],
    *,
    name: str | None = None,
    public_key: bytes | None = None,
    bus: ports.Kind | None = None,
    burst: int | None = None,
    entropy: Entropy = "external",
) -> Generated:
    """Writes the folder. `name` is the top module's name, and prefixes all other modules.
    `public_key` goes into a verifier's ROM. `bus` makes the core a peripheral, and `burst`
    is the longest burst of axi4's DMA, in words. With `entropy="internal"`, a core makes its
    own randomness from raw noise.

    Files from an earlier `generate` are replaced, unless they have been edited. If any other file
    is in the way, nothing is written.
    """
    resolved = resolve(core) if public_key is None else with_public_key(resolve(core), public_key)
    resolved = with_entropy(resolved, entropy)
    chosen = ports.choose(resolved, bus, burst)
    design = peripheral.design(resolved, chosen, name) if chosen else hdl.design(resolved, name)
    target = folder.Folder(Path(directory))
    sources = {f"rtl/{file}": text for file, text in design.files.items()}
    target.require_free(sources)  # now, since the datasheet may need a simulation

    files = {**sources, **contents.companions(resolved, design.top, list(sources), chosen)}
    ring = {"n": resolved.n, "q": resolved.q} if resolved.n else {}
    summary = {"core": resolved.name, "top": design.top, **ring, "bus": bus, "entropy": entropy}
    target.write(files, {**summary, "files": list(sources)})
    return Generated(resolved.name, design.top, target.path, tuple(sources))
