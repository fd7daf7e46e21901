"""Finding the targets' files."""

from pathlib import Path

from ringsmith import resources
from ringsmith.errors import InputError
from ringsmith.spec import Chip, Target
from ringsmith.spec.parameters import one_of

_FOUND: list[Target] = resources.declared(
    "TARGET", "ringsmith.targets", Path(__file__).parent, packages=False
)
TARGETS = {target.name: target for target in sorted(_FOUND, key=lambda each: each.rank)}
PARTS = {chip.name: chip for target in TARGETS.values() for chip in target.chips}
DEFAULT = next(iter(TARGETS))


def find(name: str) -> Target:
    if name not in TARGETS:
        raise InputError(f"there is no target {name!r}; use {one_of(list(TARGETS))}")
    return TARGETS[name]


def find_part(name: str) -> Chip:
    """The chip with this name or order code, in upper or lower case."""
    for chip in PARTS.values():
        if chip.is_called(name):
            return chip
    raise InputError(f"there is no part {name!r}; use {one_of(list(PARTS))}")


def choose(target: str | None, part: str | None) -> Target:
    """A part picks its target, and holds it to that chip. With neither, it is the default."""
    named = find(DEFAULT if target is None else target)
    if part is None:
        return named
    chip = find_part(part)
    family = next(each for each in TARGETS.values() if chip in each.chips)
    if target is not None and named is not family:
        raise InputError(
            f"the part {chip.name} belongs to the target {family.name}, not {target}; "
            "leave the target out"
        )
    return family.on(chip)


def timed() -> list[str]:
    """The names of those that give a clock rate."""
    return [name for name, target in TARGETS.items() if target.router or target.takes_library]
