"""Booting the simulated RISC-V system from a model of its flash."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from ringsmith import files
from ringsmith.boot import sources
from ringsmith.boot.flash import Flash
from ringsmith.bus.ports import LEAST_COUNTER
from ringsmith.catalogue.protocol import packet
from ringsmith.device.simulator import simulate
from ringsmith.errors import CheckError, InputError
from ringsmith.image import slots, verdicts
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.soc import system
from ringsmith.soc.own_firmware import MOST_CYCLES
from ringsmith.spec import Core, Pin

FLASH = Flash()


@dataclass(frozen=True)
class Boot:
    core: str
    slot: int | None  # whose image ran, from 0
    causes: tuple[str, ...]  # why each slot before it was refused
    cycles: int  # from reset until the processor's release, or the last refusal
    status: int | None = None  # what its main returned
    output: str = ""

    def __bool__(self) -> bool:
        return self.slot is not None


def boot(
    public_keys: Sequence[bytes],
    images: Sequence[files.Readable],
    core: str | None = None,
    *,
    revoked: Collection[int] = (),
    min_counter: int = 0,
    most_cycles: int = MOST_CYCLES,
    printed: Callable[[bytes], object] | None = None,
) -> Boot:
    """Puts one or two images into the flash's slots as they are, and runs the first that holds.

    `revoked` has places in `public_keys`, from 0. `printed` is called with the output as it comes.
    """
    verdicts.require_trust(public_keys, min_counter)
    resolved = with_keys_in_rom(public_keys, core, revocable=True)
    if strangers := set(revoked) - set(range(len(public_keys))):
        last = len(public_keys) - 1
        raise InputError(f"there is no key {min(strangers)} to revoke; count from 0 to {last}")
    if not 1 <= len(images) <= len(FLASH.slots):
        raise InputError(f"give one image or two, for the flash's slots, not {len(images)}")
    contents = [*map(_contents, images), b""][: len(FLASH.slots)]

    words, output = list[int](), bytearray()
    for stint in _stints(resolved, contents, sum({1 << each for each in revoked}), min_counter):
        words += stint.words
        output += stint.printed
        if printed and stint.printed:
            printed(stint.printed)
        if stint.returned is not None:
            return _outcome(resolved, words[0], words[1], stint.returned, bytes(output))
        if stint.cycles >= most_cycles:
            break
    raise CheckError(f"the system has not ended after {most_cycles:,} cycles; raise that limit")


def _contents(image: files.Readable) -> bytes:
    data = slots.contents(image)
    if len(data) > FLASH.slot_size:
        raise InputError(
            f"{files.name_of(image)} has {len(data):,} bytes, and a slot of the simulated flash "
            f"{FLASH.slot_size:,}; pad it less, or shrink it"
        )
    return data


def _stints(
    core: Core, contents: Sequence[bytes], revoked: int, least: int
) -> Iterator[system.Stint]:
    straps = (*core.straps, Pin(LEAST_COUNTER.name, LEAST_COUNTER.width))
    bench = replace(core, streams=(system.LOAD, system.REPORT), straps=straps)
    with simulate(bench, design=sources.simulated_system(core, FLASH)) as simulator:
        for strap, value in zip(straps, (revoked, least), strict=True):
            simulator.strap(strap.name, value)
        simulator.exchange({"load": b"".join(map(packet, contents))}, until=0)
        yield from system.reports(simulator)


def _outcome(core: Core, said: int, cycles: int, returned: int, output: bytes) -> Boot:
    """Decodes what boot_bench reports."""
    failed, slot, *codes = said & 1, said >> 1 & 1, said >> 2 & 7, said >> 5 & 7
    causes = tuple(sources.CAUSES[code - 1] for code in codes if code)
    if not failed:
        return Boot(
            core.name, slot, causes, cycles, returned, output.decode(errors="backslashreplace")
        )
    if returned:
        raise CheckError("the processor ran although no slot held")
    return Boot(core.name, None, causes, cycles)
