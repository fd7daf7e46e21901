"""Every core. Commands and tests find a new one as soon as it is here."""

from pathlib import Path

from ringsmith import resources
from ringsmith.catalogue.multipliers.baselines import GROUP, LAMP, LFSR, TINA
from ringsmith.catalogue.multipliers.ntt import NTT
from ringsmith.catalogue.multipliers.ours import FIR, SLIDE, SUBSET
from ringsmith.catalogue.random.declaration import RANDOM
from ringsmith.errors import InputError
from ringsmith.spec import Core, Scheme
from ringsmith.spec.parameters import one_of

MULTIPLIERS = {each.name: each for each in (SLIDE, FIR, SUBSET, NTT, GROUP, TINA, LAMP, LFSR)}
BASELINES = tuple(each.name for each in (GROUP, LAMP, LFSR, TINA))  # the papers' designs
UNITS = {RANDOM.name: RANDOM}
BEST_MULTIPLIER = "mac"
SCHEMES: dict[str, Scheme] = {}


def register(scheme: Scheme) -> None:
    """Adds a scheme. Those with a folder beside this file are added already."""
    if scheme.name in names() or any(scheme.code == each.code for each in SCHEMES.values()):
        raise InputError(f"the name {scheme.name} or the code {scheme.code} is taken; use another")
    SCHEMES[scheme.name] = scheme


def names() -> tuple[str, ...]:
    return (*SCHEMES, BEST_MULTIPLIER, *MULTIPLIERS, *UNITS)


def scheme_of(core: Core, user: str) -> Scheme:
    """`user` needs a whole scheme, and is named in the error."""
    if not isinstance(core.entry, Scheme):
        raise InputError(f"{user} needs a whole scheme; use {one_of(list(SCHEMES))}")
    return core.entry


for _scheme in sorted(
    resources.declared("SCHEME", "ringsmith.catalogue", Path(__file__).parent, packages=True),
    key=lambda each: each.code,
):
    register(_scheme)
