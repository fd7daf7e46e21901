"""Building a board's bitstream, and starting that board in simulation."""

import logging
import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from ringsmith import hdl
from ringsmith.board import catalogue, simulation, sources
from ringsmith.catalogue import memories
from ringsmith.catalogue.entropy import DEFAULT_PERIOD
from ringsmith.catalogue.names import parse
from ringsmith.errors import InputError
from ringsmith.generate.folder import Folder
from ringsmith.image.verdicts import require_trust
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.spec import Core
from ringsmith.tools import bitstream, nextpnr, yosys

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Built:
    board: str
    chip: str
    core: str | None  # None for the test build that sends raw noise
    bitstream: Path
    clock_mhz: int
    fmax_mhz: float
    used: dict[str, int]  # by the kind of cell, as nextpnr names it
    available: dict[str, int]
    hold_margin_ns: float | None = None  # the least at any register
    timing_notes: tuple[str, ...] = ()  # what the check of timing set aside or estimated


def build(
    board: str,
    core: str | None,
    directory: str | os.PathLike[str],
    *,
    chip: str | None = None,
    noise_period: int = DEFAULT_PERIOD,
    lab: bool = False,
) -> Built:
    """Writes the bitstream and its sources, and treats other files as `generate` does.

    With no core it is the test build that sends raw noise. A preset suits the board's chip. With
    none given, smaller ones are tried until one fits. Raises `CheckError` if the core does not fit,
    is too slow for the board's clock, or violates a hold time.

    `noise_period` is the cycles between samples of noise. With `lab`, the host gives the randomness
    and can read the keys, so that build is for tests alone.
    """
    chosen = catalogue.find(board).with_chip(chip).with_period(noise_period)
    folder = Folder(Path(directory))
    if core is None and lab:
        raise InputError("the build that sends raw noise cannot be a lab's; leave lab out")
    if core is None:
        return _build(chosen, None, folder)
    *larger, smallest = sources.cores_for(chosen, core, lab=lab)
    for each in larger:
        try:
            return _build(chosen, each, folder)
        except nextpnr.Misfit as misfit:
            _log.warning("Trying a smaller preset than %s: %s", each.name, misfit.reason)
    return _build(chosen, smallest, folder)


def build_booting(
    board: str,
    public_keys: Sequence[bytes],
    directory: str | os.PathLike[str],
    core: str | None = None,
    *,
    chip: str | None = None,
    min_counter: int = 0,
) -> Built:
    """As `build`, for a PicoRV32 that the boot controller starts from the board's own flash."""
    require_trust(public_keys, min_counter)
    chosen = catalogue.find(board).with_chip(chip).booting()
    part = chosen.target.chip
    named = with_keys_in_rom(public_keys, core, revocable=True)
    wanted = core or named.architecture
    if "preset" not in parse(wanted)[1] and named.architecture in chosen.presets:
        wanted += f"{',' if ':' in wanted else ':'}preset={chosen.presets[named.architecture]}"
    resolved = with_keys_in_rom(public_keys, wanted, part=part, revocable=True)
    memories.require_spram(resolved, part)
    design = sources.booting_design(chosen, resolved, min_counter)
    return _build(chosen, resolved, Folder(Path(directory)), design)


def simulated(
    board: str, core: str | None, *, chip: str | None = None, lab: bool = False
) -> AbstractContextManager[str]:
    """Runs what `build` would try first, and gives the path of its serial port.

    The operating system's randomness stands in for the ring oscillators.
    """
    chosen = catalogue.find(board).with_chip(chip)
    resolved = None if core is None else sources.core_for(chosen, core, lab=lab)
    return simulation.on_a_terminal(chosen, resolved)


def _build(
    chosen: catalogue.Board, resolved: Core | None, folder: Folder, design: hdl.Design | None = None
) -> Built:
    chip = chosen.chips[0]
    packer = chosen.packer
    nextpnr.require_installed(chosen.target)
    name = resolved.name if resolved else None
    design, constraints = design or sources.design(chosen, resolved), chosen.constraints
    texts = {
        **{f"rtl/{file}": text for file, text in design.files.items()},
        f"board.{packer.constraints_suffix}": constraints,
    }
    file = f"board.{packer.suffix}"
    folder.require_free({**texts, file: b""})  # now, since the build takes minutes

    label = f"{name or 'the noise tap'} on the {chosen.name} ({chip})"
    synthesis = yosys.synthesise(label, design.top, design.files, chosen.target)
    made = bitstream.make(label, synthesis, packer, chosen.package, constraints)
    if made.fmax_mhz < chosen.clock_mhz:
        raise nextpnr.Misfit(
            label, f"it reaches {made.fmax_mhz} MHz, and the board's clock has {chosen.clock_mhz}"
        )
    for note in made.timing_notes:
        _log.warning("%s", note)
    summary = {"board": chosen.name, "chip": chip, "core": name, "top": design.top}
    sources_in_order = [f"rtl/{each}" for each in design.files]
    folder.write({**texts, file: made.data}, {**summary, "files": sources_in_order})
    path = folder.path / file
    return Built(chosen.name, chip, name, path, chosen.clock_mhz, *made[1:])
