"""From `NAME[:key=a/b/c,...]` to the cores of a sweep."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ringsmith.catalogue.multipliers.ours import PRESETS
from ringsmith.catalogue.multipliers.own import as_mac, each_listed
from ringsmith.catalogue.names import names_a_folder, parse, resolve
from ringsmith.catalogue.published import published_cores
from ringsmith.catalogue.registry import (
    BASELINES,
    BEST_MULTIPLIER,
    MULTIPLIERS,
    SCHEMES,
    UNITS,
    names,
)
from ringsmith.errors import InputError
from ringsmith.explore.fixed import fixed_keys
from ringsmith.spec import Chip, Core, Fabric, Multiplier, Parameter, Scheme, Target, Value, Values
from ringsmith.spec.parameters import one_of, powers_of_two, written

_Point = TypeVar("_Point")
_ANY = "any"  # every value that is allowed, not only the standard ones
MOST_POINTS = 5_000
_ANY_DEGREE = Parameter("n", "", powers_of_two(8, 1024), 256)
_ANY_MODULUS = Parameter("q", "", (256, 7681, 12289), 256)


class _Keys:
    """The values asked for. A key binds those cores that have it, and leaves the others alone."""

    def __init__(self, name: str, given: Mapping[str, str], chip: Chip | None = None) -> None:
        self._name = name
        self.fabric = chip.fabric if chip else None
        self.asked = {
            key: _few_enough(each_listed(text))
            if key == "mac" and names_a_folder(text)
            else _parts(text)
            for key, text in given.items()
        }
        self._allowed: dict[str, dict[str, None]] = {}
        self._used: set[tuple[str, str]] = set()

    def values(self, parameter: Parameter, earlier: Values) -> Sequence[object]:
        allowed = {str(choice): choice for choice in parameter.allowed(earlier)}
        self._allowed.setdefault(parameter.name, {}).update(dict.fromkeys(allowed))
        if parameter.name not in self.asked:
            return parameter.standard(earlier, self.fabric)
        found = []
        for typed in self.asked[parameter.name]:
            texts = allowed if typed == _ANY else {parameter.spelling(typed)} & allowed.keys()
            found += [allowed[text] for text in texts]
            self._used |= {(parameter.name, typed)} if texts else set()
        return found

    def expand(self, parameters: Sequence[Parameter], earlier: Values) -> Iterator[Values]:
        if not parameters:
            yield earlier
            return
        first, *others = parameters
        for value in self.values(first, earlier):
            yield from self.expand(others, {**earlier, first.name: value})

    def require_used(self) -> None:
        """Refuses unused values before unused keys, as a bad value hides the keys after it."""
        for key in sorted(self.asked, key=lambda key: key not in self._allowed):
            if key not in self._allowed:
                known = one_of([*self._allowed])
                raise InputError(f"{self._name} has no parameter {key!r} here; use {known}")
            for typed in self.asked[key]:
                if (key, typed) not in self._used:
                    choices = one_of([*self._allowed[key], _ANY])
                    raise InputError(f"{self._name}: {key} cannot be {typed!r} here; use {choices}")


class Sweep(NamedTuple):
    cores: list[Core]
    fixed: list[str]  # the open keys that only a preset or a published row varies


def sweep(text: str, also: Sequence[str] = (), target: Target | None = None) -> Sweep:
    """The standard values of every parameter that `text` leaves open, across architectures.

    `also` names further multipliers, by name or by folder. Some values are standard only on the
    fabric of `target`.
    """
    name, given = parse(text)
    part, like = (target.suited, target.swept_as) if target else (None, None)
    fixed = []
    if name in UNITS:
        raise InputError(f"{name} has no choices to explore; use `ringsmith measure {name}`")
    if name not in names():
        cores = [resolve(each) for each in _listed(name)]
    elif "preset" in given:
        cores = _presets(name, given, part)
    else:
        keys = _Keys(name, given, like)
        cores = [resolve(each) for each in _few_enough(_names(name, keys))]
        keys.require_used()
        fixed = fixed_keys(cores, given)
        landmarks = [each for core in _landmarks(name, like) for each in _bound(core, keys)]
        cores += [core for core in landmarks if _belongs(core, cores, keys)]
    if not cores:
        raise InputError(f"no core has all of {text}; `ringsmith list {name}` shows the choices")
    others = [each for other in also for each in _listed(other)]
    cores += [core for other in others for core in _like(cores, name, given, other, part)]
    return Sweep(list({core.name: core for core in cores}.values()), fixed)


def _few_enough(points: Iterable[_Point]) -> list[_Point]:
    found = list(itertools.islice(points, MOST_POINTS + 1))
    if len(found) > MOST_POINTS:
        raise InputError(f"a sweep has {MOST_POINTS:,} points at most; narrow some of its keys")
    return found


def _listed(text: str) -> list[str]:
    """A folder with lists of values stands for each choice among them."""
    name, _ = parse(text)
    return [text] if name in names() else _few_enough(each_listed(name))


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split("/")]


def _presets(name: str, given: Mapping[str, str], part: Chip | None) -> list[Core]:
    """A preset gives every value, so only the lists are swept."""
    presets = SCHEMES[name].presets if name in SCHEMES else PRESETS
    found: list[Values] = [{}]
    for key, values in _Keys(name, given).asked.items():
        listed = [*presets] if (key, values) == ("preset", [_ANY]) else values
        found = _few_enough({**earlier, key: value} for earlier in found for value in listed)
    return [resolve(written(name, each), part=part) for each in found]


def _names(name: str, keys: _Keys) -> Iterator[str]:
    if name in MULTIPLIERS:
        yield from (written(name, each) for each in keys.expand(MULTIPLIERS[name].parameters, {}))
    elif name == BEST_MULTIPLIER:
        for ring in keys.expand([_ANY_DEGREE, _ANY_MODULUS], {}):
            yield from (core.name for core in _multipliers(keys, ring["n"], ring["q"]))
    else:
        yield from _schemes(name, keys)


def _schemes(name: str, keys: _Keys) -> Iterator[str]:
    scheme = SCHEMES[name]
    degree, *others = [_suited(scheme, each, keys.fabric) for each in scheme.parameters]
    if scheme.multiplier_q is None:
        yield from (written(name, v) for v in keys.expand([degree, *others], {}))
        return

    (mac, *_) = keys.asked.get("mac", [""])
    if names_a_folder(mac):
        around = [resolve(written(name, {"mac": each})) for each in keys.asked.pop("mac")]
        multipliers = [
            own.multiplier
            for own in around
            if own.multiplier and keys.values(Parameter("n", "", [own.n], own.n), {})
        ]
    else:
        # The bare sweep shows that ours beat every baseline, so here one of each will do.
        unswept = () if "mac" in keys.asked else BASELINES
        sizes, q = keys.values(degree, {}), scheme.multiplier_q
        swept = (each for n in sizes for each in _multipliers(keys, n, q, unswept))
        multipliers = [each for each in swept if _joins_schemes(each, keys)]
    for multiplier in multipliers:
        inner = {key: value for key, value in multiplier.values.items() if key != "q"}
        for values in keys.expand(others, {**inner, "mac": multiplier}):
            yield written(name, {**values, "mac": as_mac(multiplier)})


def _joins_schemes(multiplier: Core, keys: _Keys) -> bool:
    asked_for = keys.asked.keys() & {"mac", *multiplier.values} - {"n", "q"}
    return bool(asked_for) or MULTIPLIERS[multiplier.architecture].swept_in_schemes(
        multiplier.values
    )


def _suited(scheme: Scheme, parameter: Parameter, fabric: Fabric | None) -> Parameter:
    """The parameter with the default that the scheme gives it on that fabric."""
    size = scheme.parameters[0]
    if fabric is None or parameter is size or not scheme.sized:
        return parameter

    def default(earlier: Values) -> Value:
        suited = scheme.for_fabric(fabric, earlier[size.name]).get(parameter.name)
        if suited is not None and suited in parameter.allowed(earlier):
            return suited
        return parameter.pick(scheme.name, {}, earlier)

    return replace(parameter, default=default)


def _multipliers(keys: _Keys, n: Any, q: Any, unswept: Sequence[str] = ()) -> Iterator[Core]:
    def serves(entry: Multiplier) -> bool:
        return n in entry.parameters[0].allowed({}) and q in entry.moduli(n)

    fitting = [name for name, entry in MULTIPLIERS.items() if serves(entry)]
    if not fitting:
        return
    swept = [
        name for name in fitting if not keys.fabric or MULTIPLIERS[name].may_fit(keys.fabric, n)
    ]
    for name in keys.values(Parameter("mac", "", fitting, fitting[0], swept=swept), {}):
        entry = MULTIPLIERS[str(name)]
        ring = {p.name: {"n": n, "q": q}[p.name] for p in entry.parameters if p.name in ("n", "q")}
        free = [parameter for parameter in entry.parameters if parameter.name not in ring]
        free = [replace(each, swept=()) for each in free] if name in unswept else free
        yield from map(entry.core, keys.expand(free, ring))


def _landmarks(name: str, chip: Chip | None) -> Iterator[Core]:
    """The presets and the published rows, which a sweep has even where they are not standard."""
    if name in SCHEMES:
        scheme = SCHEMES[name]
        for size, preset, part in itertools.product(scheme.sizes, scheme.presets, (None, chip)):
            yield resolve(scheme.at(size, f"preset={preset}"), part=part)
    yield from map(resolve, published_cores())


def _bound(landmark: Core, keys: _Keys) -> list[Core]:
    """A preset or a published row, at the sweep's values of the keys that change its results."""
    binding = [each for each in landmark.entry.parameters if each.binds_presets]
    if not binding:
        return [landmark]
    name, given = parse(landmark.name)
    bound = []
    for values in keys.expand(binding, landmark.values):
        with contextlib.suppress(InputError):  # a preset need not exist with those values
            bound.append(
                resolve(written(name, {**given, **{e.name: values[e.name] for e in binding}}))
            )
    return bound


def _belongs(landmark: Core, cores: Sequence[Core], keys: _Keys) -> bool:
    def family(core: Core) -> tuple[object, ...]:
        return core.architecture, core.values.get("mac"), core.size, core.q

    return family(landmark) in map(family, cores) and all(
        _ANY in typed or str(landmark.values[key]) in typed
        for key, typed in keys.asked.items()
        if key in landmark.values
    )


def _like(
    cores: Sequence[Core], name: str, given: Mapping[str, str], other: str, part: Chip | None
) -> list[Core]:
    """Resolves `other` as a multiplier for this sweep."""
    added = resolve(other, part=part)
    if name in SCHEMES and SCHEMES[name].multiplier_q is None:
        raise InputError(f"{name} has no multiplier to replace; leave {other} out")
    rings = dict.fromkeys((core.n, core.q) for core in cores)
    if not isinstance(added.entry, Multiplier) or (added.n, added.q) not in rings:
        wanted = one_of([f"n = {n} and q = {q}" for n, q in rings])
        raise InputError(f"{added.name} cannot join this sweep; name a multiplier with {wanted}")
    if name not in SCHEMES:
        return [added]
    own = {p.name: given[p.name] for p in SCHEMES[name].parameters[1:] if p.name in given}
    inner = {key: value for key, value in added.values.items() if key not in ("q", "ports")}
    text = written(name, {**own, **inner, "mac": as_mac(added)})
    return [resolve(each) for each in _schemes(name, _Keys(name, parse(text)[1]))]
