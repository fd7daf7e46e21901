"""The catalogue as plain data, for `ringsmith list`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ringsmith.cores import foreign
from ringsmith.cores.catalogue import MULTIPLIERS, NAMES, SCHEMES, UNITS
from ringsmith.cores.declaration import Parameter, Value
from ringsmith.cores.names import PRESET, PRESET_DEGREE, multiplier_choice, resolve


@dataclass(frozen=True)
class ParameterListing:
    name: str
    summary: str
    default: Value
    choices: Sequence[Value]  # given the other parameters' values
    swept: Sequence[Value] = ()  # those that `explore` tries unless told otherwise


@dataclass(frozen=True)
class Listing:
    name: str
    summary: str
    core: str  # the full name that the name resolves to
    parameters: Sequence[ParameterListing]
    presets: Mapping[str, str]  # each preset's full name


def list_cores(name: str | None = None) -> list[Listing]:
    """All cores, or one. Keys in `name`, as in `fir:n=64`, give the choices that then hold."""
    return [_listing(each) for each in (NAMES if name is None else [name])]


def _listing(text: str) -> Listing:
    core = resolve(text)
    if core.sources:
        return Listing(core.name, foreign.SUMMARY, core.name, [], {})
    name = text.partition(":")[0].strip().lower()
    parameters: Sequence[Parameter]
    if entry := MULTIPLIERS.get(name) or UNITS.get(name):
        summary, parameters = entry.summary, entry.parameters
    elif name in SCHEMES:
        scheme = SCHEMES[name]
        choice = multiplier_choice(scheme, core.n) if core.multiplier else ()
        summary, parameters = scheme.summary, [scheme.degree, *choice, *scheme.parameters]
    else:
        summary = "Whichever multiplier is best for a preset; takes that one's parameters too"
        parameters = [PRESET_DEGREE, PRESET]

    values = {**core.values, "mac": core.multiplier}
    listed = [
        ParameterListing(
            p.name, p.summary, p.pick(name, {}, values), [*p.allowed(values)], p.standard(values)
        )
        for p in parameters
    ]
    presets = [str(choice) for p in listed if p.name == "preset" for choice in p.choices]
    resolved = {preset: resolve(f"{name}:n={core.n},preset={preset}").name for preset in presets}
    return Listing(name, summary, core.name, listed, resolved)
