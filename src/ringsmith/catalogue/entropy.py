"""Where a scheme's randomness comes from."""

from typing import Literal, get_args

from ringsmith.errors import InputError
from ringsmith.spec import Core, Scheme
from ringsmith.spec.parameters import one_of, powers_of_two

Entropy = Literal["external", "internal"]
PERIODS = powers_of_two(64, 32768)
DEFAULT_PERIOD = PERIODS[0]


def with_entropy(core: Core, entropy: Entropy) -> Core:
    """The same core, or one that takes raw noise in place of its stream `random`."""
    if entropy not in get_args(Entropy):
        raise InputError(f"entropy cannot be {entropy!r}; use {one_of(get_args(Entropy))}")
    if entropy == "external":
        return core
    if not isinstance(core.entry, Scheme) or not core.entry.with_noise:
        raise InputError(f"{core.architecture} takes no randomness; leave the entropy out")
    return core.entry.with_noise(core)


def with_own_entropy(core: Core) -> Core:
    """The core with its own generator, as on a board. One that draws nothing is unchanged."""
    return with_entropy(core, "internal") if core.has("random") else core


def require_period(period: int) -> int:
    """Checks the cycles between samples. Eight must outlast a byte on every board's UART."""
    if period not in PERIODS:
        raise InputError(
            f"the noise's period cannot be {period}; "
            f"use a power of two from {PERIODS[0]} to {PERIODS[-1]}"
        )
    return period
