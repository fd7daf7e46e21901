"""From `NAME[:key=value,...]` to a core."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ringsmith.cores.catalogue import BEST_MULTIPLIER, MULTIPLIERS, NAMES, SCHEMES, UNITS
from ringsmith.cores.declaration import Core, Multiplier, Parameter, Scheme, Tuned, Value, Values, one_of
from ringsmith.cores.multipliers import DEFAULT_PRESET, PRESETS
from ringsmith.errors import InputError

Given = Mapping[str, str]

_PRESET_SUMMARY = "tuned values, which given keys override"
PRESET = Parameter("preset", _PRESET_SUMMARY, [*PRESETS], DEFAULT_PRESET)
PRESET_DEGREE = Parameter("n", "coefficients in a polynomial", [*PRESETS[DEFAULT_PRESET]], 256)


def full_name(core: str) -> str:
    """The name with presets resolved and every parameter written out."""
    return resolve(core).name


def resolve(text: str, presets: Given | None = None) -> Core:
    """`presets` gives some schemes another default preset."""
    name, given = _parse(text)
    if presets and name in presets:
        given = {"preset": presets[name], **given}
    if name in UNITS:
        _require_known(name, given, UNITS[name].parameters)
        return UNITS[name].core(_pick(name, UNITS[name].parameters, given, {}, {}))
    if name in SCHEMES:
        return _scheme(SCHEMES[name], given)
    if name in MULTIPLIERS:
        entry = MULTIPLIERS[name]
        _require_known(name, given, entry.parameters)
        return _multiplier(name, entry, given, {})
    n = PRESET_DEGREE.pick(name, given, {})
    entry, tuned = _meant(PRESETS[str(PRESET.pick(name, given, {}))][int(n)], given)
    _require_known(f"{name} (here {entry.name})", given, [PRESET, *entry.parameters])
    return _multiplier(name, entry, given, {"n": n, **tuned})


def _parse(text: str) -> tuple[str, Given]:
    name, _, settings = (part.strip() for part in text.lower().partition(":"))
    if name not in NAMES:
        raise InputError(f"there is no core {name!r}; use {one_of(NAMES)}, as in rblwe:n=512")
    given: dict[str, str] = {}
    for setting in filter(str.strip, settings.split(",")):
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(
                f"{name}: {key!r} is not key=value; write {name}:key=value,key=value, "
                "and join a list with +"
            )
        if key in given:
            raise InputError(f"{name}: {key!r} is given twice; keep one")
        given[key] = value
    return name, given


def multiplier_choice(scheme: Scheme, n: int) -> tuple[Parameter, Parameter]:
    """The parameters `preset` and `mac` of a scheme that is built around a multiplier."""
    fitting = [name for name, each in MULTIPLIERS.items() if scheme.multiplier_q in each.moduli(n)]
    summary = "the multiplier, whose own parameters may follow; mac is the preset's"
    return (
        Parameter("preset", _PRESET_SUMMARY, [*scheme.presets], scheme.default_preset),
        Parameter("mac", summary, [BEST_MULTIPLIER, *fitting], BEST_MULTIPLIER),
    )


def _scheme(scheme: Scheme, given: Given) -> Core:
    name, q = scheme.name, scheme.multiplier_q
    n = int(scheme.degree.pick(name, given, {}))
    if q is None:
        _require_known(name, given, [scheme.degree, *scheme.parameters])
        return scheme.core(_pick(name, scheme.parameters, given, {}, {"n": n}))

    choice = multiplier_choice(scheme, n)
    preset_name, named = (str(parameter.pick(name, given, {})) for parameter in choice)
    preset = scheme.presets[preset_name]
    entry, tuned = _meant(preset.multipliers[n], given)
    if named != BEST_MULTIPLIER:
        entry = MULTIPLIERS[named]
        tuned = next((values for each, values in preset.multipliers[n] if each is entry), {})

    free = [parameter for parameter in entry.parameters if parameter.name != "q"]
    known = [scheme.degree, *choice, *free, *scheme.parameters]
    _require_known(f"{name} with mac={entry.name}", given, known)
    multiplier = _multiplier(name, entry, given, {"n": n, "q": q, **tuned})
    context = {"n": n, "mac": multiplier, **{p.name: multiplier.values[p.name] for p in free}}
    values = _pick(name, scheme.parameters, given, {**preset.values, **tuned}, context)
    return replace(scheme.core(values), values={**values, "mac": entry.name}, multiplier=multiplier)


def _meant(candidates: Sequence[Tuned], given: Given) -> Tuned:
    """The first of those that have the most of the given keys."""
    return max(candidates, key=lambda each: sum(p.name in given for p in each[0].parameters))


def _multiplier(name: str, entry: Multiplier, given: Given, tuned: Mapping[str, Value]) -> Core:
    return entry.core(_pick(name, entry.parameters, given, tuned, {}))


def _pick(
    name: str,
    parameters: Sequence[Parameter],
    given: Given,
    tuned: Mapping[str, Value],
    context: Values,
) -> Values:
    """Given keys first, then the preset's values where these are still allowed, then defaults."""
    values = dict(context)
    for parameter in parameters:
        key = parameter.name
        from_preset = key not in given and tuned.get(key) in parameter.allowed(values)
        values[key] = tuned[key] if from_preset else parameter.pick(name, given, values)
    return values


def _require_known(label: str, given: Given, parameters: Sequence[Parameter]) -> None:
    known = list(dict.fromkeys(parameter.name for parameter in parameters))
    for key in given:
        if key not in known:
            raise InputError(f"{label} has no parameter {key!r}; use {one_of(known)}")
