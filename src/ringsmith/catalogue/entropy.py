"""Where a scheme's randomness comes from."""

from typing import Literal, get_args

from ringsmith.errors import InputError
from ringsmith.spec import Core, Scheme
from ringsmith.spec.parameters import one_of

Entropy = Literal["external", "internal"]


def with_entropy(core: Core, entropy: Entropy) -> Core:
    """The same core, or one that takes raw noise in place of its stream `random`."""
    if entropy not in get_args(Entropy):
        raise InputError(f"entropy cannot be {entropy!r}; use {one_of(get_args(Entropy))}")
    if entropy == "external":
        return core
    if not isinstance(core.entry, Scheme) or not core.entry.with_noise:
        raise InputError(f"{core.architecture} takes no randomness; leave the entropy out")
    return core.entry.with_noise(core)
