"""From `NAME[:key=value,...]` to a core."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ringsmith import targets
from ringsmith.catalogue.multipliers.gearing import GEARED, OWN, PORTS, behind
from ringsmith.catalogue.multipliers.ours import DEFAULT_PRESET, PRESETS, candidates
from ringsmith.catalogue.multipliers.own import as_mac, from_folder, gathered
from ringsmith.catalogue.registry import BEST_MULTIPLIER, MULTIPLIERS, SCHEMES, UNITS, names
from ringsmith.errors import InputError
from ringsmith.hdl.folders import is_folder
from ringsmith.spec import (
    Chip,
    Core,
    Fabric,
    Multiplier,
    Parameter,
    Part,
    Preset,
    Reset,
    Scheme,
    Tuned,
    Value,
    Values,
)
from ringsmith.spec.parameters import one_of

Given = Mapping[str, str]

_PRESET_SUMMARY = "tuned values, which given keys override"
PRESET = Parameter("preset", _PRESET_SUMMARY, [*PRESETS], DEFAULT_PRESET)
PRESET_DEGREE = Parameter("n", "coefficients in a polynomial", [*PRESETS[DEFAULT_PRESET]], 256)


def full_name(core: str, *, part: str | None = None) -> str:
    """The name with presets resolved, for that part if any, and every parameter written out."""
    return resolve(core, part=None if part is None else targets.find_part(part)).name


def resolve(text: str, presets: Given | None = None, part: Chip | None = None) -> Core:
    """`presets` gives some schemes another default preset. On a part, a preset suits its fabric."""
    name, given = parse(text)
    fabric = part.fabric if part else None
    if name not in names():
        entry = from_folder(name)
        return _multiplier(name, entry, given, {})
    if presets and name in presets:
        given = {"preset": presets[name], **given}
    if name in UNITS:
        _require_known(name, given, UNITS[name].parameters)
        return UNITS[name].core(_pick(name, UNITS[name].parameters, given, {}, {}))
    if name in SCHEMES:
        return _scheme(SCHEMES[name], given, fabric)
    if name in MULTIPLIERS:
        entry = MULTIPLIERS[name]
        _require_known(name, given, [*entry.parameters, *([PORTS] if entry in GEARED else [])])
        core = _multiplier(name, entry, given, {})
        return _with_ports(core, str(PORTS.pick(name, given, core.values)))
    return _best_multiplier(name, given, fabric)


def _best_multiplier(name: str, given: Given, fabric: Fabric | None) -> Core:
    n, preset = PRESET_DEGREE.pick(name, given, {}), str(PRESET.pick(name, given, {}))
    entry, tuned = _meant(candidates(preset, fabric, int(n)), given)
    _require_known(f"{name} (here {entry.name})", given, [PRESET, *entry.parameters])
    core = _multiplier(name, entry, given, {"n": n, **tuned})
    untouched = given.keys() <= {PRESET.name, PRESET_DEGREE.name}
    return _with_ports(core, preset) if fabric and not fabric.is_cells and untouched else core


def _with_ports(core: Core, preset: str) -> Core:
    if preset == OWN:
        return core
    return behind(core, resolve(f"{BEST_MULTIPLIER}:n={core.n},preset={preset}"), preset)


def resolve_at(scheme: Scheme, size: int, text: str | None, part: Chip | None = None) -> Core:
    """A name of that scheme with no n or set gets this one. No name is that scheme's."""
    name, given = parse(scheme.name if text is None else text)
    if text is not None and name != scheme.name:
        return resolve(text, part=part)
    sized = {scheme.parameters[0].name: str(size), **given} if scheme.sized else given
    return _scheme(scheme, sized, part.fabric if part else None)


def parse(text: str) -> tuple[str, Given]:
    """The name and its keys, in lower case. A folder stays as typed, with its own parameters."""
    name, _, settings = (part.strip() for part in text.partition(":"))
    if name.lower() not in names():
        if is_folder(text.strip()):
            return text.strip(), {}
        raise InputError(
            f"there is no core {name.lower()!r}; use {one_of(names())}, as in rblwe:n=512, "
            "or a folder, as in ./mine"
        )
    name = name.lower()
    typed = [_setting(name, each) for each in settings.split(",") if each.strip()]
    around_a_folder = any(key.lower() == "mac" and names_a_folder(value) for key, value in typed)
    if around_a_folder and name in SCHEMES:
        typed = gathered(typed, {"preset", "mac", *(p.name for p in SCHEMES[name].parameters)})
    given: dict[str, str] = {}
    for key, value in ((key.lower(), value) for key, value in typed):
        if key in given:
            raise InputError(f"{name}: {key!r} is given twice; keep one")
        given[key] = value if key == "mac" and around_a_folder else value.lower()
    return name, given


def _setting(name: str, text: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InputError(
            f"{name}: {key.lower()!r} is not key=value; write {name}:key=value,key=value, "
            "and join a list with +"
        )
    return key, value


def names_a_folder(mac: str) -> bool:
    """`fir/slide` is a list for `explore`, and `./fir/slide` a folder."""
    return mac.partition("/")[0].strip().lower() not in names() and is_folder(mac)


def schemes_with(operation: str) -> list[str]:
    return [name for name in SCHEMES if any(a.has(operation) for a in resolve(name).algorithms)]


def choices(scheme: Scheme, size: int) -> list[Parameter]:
    """The parameters `preset` and `mac`, of those schemes that have them."""
    found = []
    if scheme.presets:
        found.append(Parameter("preset", _PRESET_SUMMARY, [*scheme.presets], scheme.default_preset))
    if q := scheme.multiplier_q:
        fitting = [name for name, each in MULTIPLIERS.items() if q in each.moduli(size)]
        what = "the multiplier, whose own parameters may follow, or a folder; mac is the preset's"
        found.append(
            Parameter("mac", what, [BEST_MULTIPLIER, *fitting], BEST_MULTIPLIER, swept=fitting)
        )
    return found


def _scheme(scheme: Scheme, given: Given, fabric: Fabric | None) -> Core:
    if scheme.multiplier_q:
        return _around_a_multiplier(scheme, scheme.multiplier_q, given, fabric)
    name, (first, *others) = scheme.name, scheme.parameters
    size = int(first.pick(name, given, {}))
    choice = choices(scheme, size)
    _require_known(name, given, [first, *choice, *others])
    preset = scheme.presets[str(choice[0].pick(name, given, {}))] if choice else Preset({})
    suited = _suited(scheme, preset, size, fabric)
    tuned = {**preset.values, **preset.by_size.get(size, {}), **suited}
    return scheme.core(_pick(name, scheme.parameters, given, tuned, {}, preset.otherwise))


def _suited(scheme: Scheme, preset: Preset, size: int, fabric: Fabric | None) -> dict[str, Value]:
    if fabric is None:
        return {}
    return {**scheme.for_fabric(fabric, size), **preset.for_fabric(fabric, size)}


def _around_a_multiplier(scheme: Scheme, q: int, given: Given, fabric: Fabric | None) -> Core:
    name, (degree, *others) = scheme.name, scheme.parameters
    own = from_folder(given["mac"]) if names_a_folder(given.get("mac", "")) else None
    if own:
        given = {**_fitted(scheme, own), **given, "mac": BEST_MULTIPLIER}
    n = int(degree.pick(name, given, {}))
    choice = choices(scheme, n)
    preset_name, named = (str(parameter.pick(name, given, {})) for parameter in choice)
    preset = scheme.presets[preset_name]
    multipliers = preset.multipliers_on(fabric, n)
    entry, tuned = _meant(multipliers, given)
    if own or named != BEST_MULTIPLIER:
        entry = own or MULTIPLIERS[named]
        tuned = next((values for each, values in multipliers if each is entry), {})
    tuned = {**tuned, **_suited(scheme, preset, n, fabric)}

    free = [parameter for parameter in entry.parameters if parameter.name != "q"]
    known = [degree, *choice, *free, *others]
    listed = own.module_parameters({}) if own else ()  # `parse` has put these into `mac`
    _require_known(f"{name} with mac={entry.name}", given, known, *listed)
    multiplier = _multiplier(name, entry, given, {"n": n, "q": q, **tuned})
    context = {"n": n, "mac": multiplier, **{p.name: multiplier.values[p.name] for p in free}}
    values = _pick(name, others, given, {**preset.values, **tuned}, context)
    part = Part(multiplier, Reset.BY_THE_CORE if scheme.resets_multiplier else Reset.SHARED)
    core = scheme.core(values)
    return replace(core, values={**values, "mac": as_mac(multiplier)}, parts={"multiplier": part})


def _fitted(scheme: Scheme, own: Multiplier) -> Given:
    """The n of a user's own multiplier, if the scheme can use it."""
    n, q = (parameter.default for parameter in own.parameters)
    if q != scheme.multiplier_q or n not in scheme.sizes:
        raise InputError(
            f"{own.name} has n = {n} and q = {q}; {scheme.name} needs "
            f"n = {one_of(scheme.sizes)} and q = {scheme.multiplier_q}"
        )
    return {"n": str(n)}


def _meant(multipliers: Sequence[Tuned], given: Given) -> Tuned:
    """The first of those that have the most of the given keys."""
    return max(multipliers, key=lambda each: sum(p.name in given for p in each[0].parameters))


def _multiplier(name: str, entry: Multiplier, given: Given, tuned: Mapping[str, Value]) -> Core:
    return entry.core(_pick(name, entry.parameters, given, tuned, {}))


def _pick(
    name: str,
    parameters: Sequence[Parameter],
    given: Given,
    tuned: Mapping[str, Value],
    context: Values,
    otherwise: Mapping[str, Value] | None = None,
) -> Values:
    """Given keys first, then the preset's values where these are still allowed, then defaults."""
    values = dict(context)
    for parameter in parameters:
        key = parameter.name
        wanted = [] if key in given else [tuned.get(key), (otherwise or {}).get(key)]
        allowed = [each for each in wanted if each in parameter.allowed(values)]
        values[key] = allowed[0] if allowed else parameter.pick(name, given, values)
    return values


def _require_known(label: str, given: Given, parameters: Sequence[Parameter], *more: str) -> None:
    known = list(dict.fromkeys([*(parameter.name for parameter in parameters), *more]))
    for key in given:
        if key not in known:
            raise InputError(f"{label} has no parameter {key!r}; use {one_of(known)}")
