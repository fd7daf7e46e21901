"""The published figures that a core is compared with."""

from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import BASELINES, MULTIPLIERS, SCHEMES
from ringsmith.spec import Published


def published_cores() -> list[str]:
    """The cores that are our builds of a paper's row."""
    entries = [*(MULTIPLIERS[name] for name in BASELINES), *SCHEMES.values()]
    return [name for entry in entries for name in entry.rebuilt]


def published_row(core: str) -> Published | None:
    """The row that this core is our build of, if there is one.

    A core of our own design gets the papers' best LUTs × cycles at its n instead.
    """
    resolved = resolve(core)
    own = (row for name, row in resolved.entry.rebuilt.items() if resolve(name) == resolved)
    return next(own, None) or resolved.entry.published(resolved)
