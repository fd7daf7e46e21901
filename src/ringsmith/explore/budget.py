"""What a user allows, and by how much a core misses it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Literal, TypeVar

from ringsmith.measure import Measurement
from ringsmith.spec import Chip

Objective = Literal["area", "cycles", "time", "area-time", "energy"]
_Figure = TypeVar("_Figure", int, float)

# Above what the clock network of any routed family is rated for.
_UNREACHED_MHZ = 500


@dataclass(frozen=True, kw_only=True)
class Limits:
    """A budget. Each limit is inclusive, and None means no limit."""

    luts: int | None = None
    ffs: int | None = None
    dsps: int | None = None
    brams: float | None = None
    cycles: int | None = None
    time_us: float | None = None
    sprams: int | None = None
    area_um2: float | None = None


def within(limits: Limits, chip: Chip | None) -> Limits:
    """The tighter of each limit and what the chip has."""
    if chip is None:
        return limits
    given = asdict(limits)
    for name, count in chip.fabric.available.items():
        given[name] = count if given[name] is None else min(given[name], count)
    return Limits(**given)


def of_operation(counts: _Figure | Mapping[str, _Figure], operation: str | None) -> _Figure:
    """One operation's figure. The default is the last one built, such as decryption."""
    return counts[operation or list(counts)[-1]] if isinstance(counts, Mapping) else counts


def excesses(measured: Measurement, limits: Limits, operation: str | None) -> dict[str, float]:
    """The figures that are over their limits. Without a clock rate, time is its lower bound."""
    cycles = of_operation(measured.cycles, operation)
    time_us = cycles / (measured.fmax_mhz or _UNREACHED_MHZ)
    figures = {**asdict(measured), "cycles": cycles, "time_us": time_us}
    return {
        name: figures[name]
        for name, limit in asdict(limits).items()
        if limit is not None and figures[name] > limit
    }
