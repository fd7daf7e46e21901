"""Finding the targets' files."""

from pathlib import Path

from ringsmith import resources
from ringsmith.errors import InputError
from ringsmith.spec import Target
from ringsmith.spec.parameters import one_of

_FOUND: list[Target] = resources.declared(
    "TARGET", "ringsmith.targets", Path(__file__).parent, packages=False
)
TARGETS = {target.name: target for target in sorted(_FOUND, key=lambda each: each.rank)}


def find(name: str) -> Target:
    if name not in TARGETS:
        raise InputError(f"there is no target {name!r}; use {one_of(list(TARGETS))}")
    return TARGETS[name]


def routed() -> list[str]:
    """The names of those that give a clock rate."""
    return [name for name, target in TARGETS.items() if target.router]
