"""From `NAME[:key=a/b/c,...]` to the cores of a sweep."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ringsmith.catalogue.multipliers.ours import PRESETS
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
from ringsmith.spec import Core, Multiplier, Parameter, Values
from ringsmith.spec.parameters import one_of, powers_of_two, written

_ANY = "any"  # every value that is allowed, not only the standard ones
_ANY_DEGREE = Parameter("n", "", powers_of_two(8, 1024), 256)
_ANY_MODULUS = Parameter("q", "", (256, 7681, 12289), 256)


class _Keys:
    """The values asked for. A key binds those cores that have it, and leaves the others alone."""

    def __init__(self, name: str, given: Mapping[str, str]) -> None:
        self._name = name
        self.asked = {
            key: [text] if key == "mac" and names_a_folder(text) else _parts(text)
            for key, text in given.items()
        }
        self._allowed: dict[str, dict[str, None]] = {}
        self._used: set[tuple[str, str]] = set()

    def values(self, parameter: Parameter, earlier: Values) -> Sequence[object]:
        allowed = {str(choice): choice for choice in parameter.allowed(earlier)}
        self._allowed.setdefault(parameter.name, {}).update(dict.fromkeys(allowed))
        if parameter.name not in self.asked:
            return parameter.standard(earlier)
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
        """Values first: where one rules every core out, later keys are never looked at."""
        for key in sorted(self.asked, key=lambda key: key not in self._allowed):
            if key not in self._allowed:
                known = one_of([*self._allowed])
                raise InputError(f"{self._name} has no parameter {key!r} here; use {known}")
            for typed in self.asked[key]:
                if (key, typed) not in self._used:
                    choices = one_of([*self._allowed[key], _ANY])
                    raise InputError(f"{self._name}: {key} cannot be {typed!r} here; use {choices}")


def sweep(text: str, also: Sequence[str] = ()) -> list[Core]:
    """The standard values of every parameter that `text` leaves open, across architectures.

    `also` names further multipliers, by name or by folder.
    """
    name, given = parse(text)
    if name in UNITS:
        raise InputError(f"{name} has no trade to explore; use `ringsmith measure {name}`")
    if name not in names():
        cores = [resolve(name)]
    elif "preset" in given:
        cores = _presets(name, given)
    else:
        keys = _Keys(name, given)
        cores = [resolve(each) for each in _names(name, keys)]
        keys.require_used()
        cores += [core for core in _landmarks(name) if _belongs(core, cores, keys)]
    if not cores:
        raise InputError(f"no core has all of {text}; `ringsmith list {name}` shows the choices")
    cores += [core for other in also for core in _like(cores, name, given, other)]
    return list({core.name: core for core in cores}.values())


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split("/")]


def _presets(name: str, given: Mapping[str, str]) -> list[Core]:
    """A preset gives every value, so only the lists are swept."""
    presets = SCHEMES[name].presets if name in SCHEMES else PRESETS
    found: list[Values] = [{}]
    for key, values in _Keys(name, given).asked.items():
        listed = [*presets] if (key, values) == ("preset", [_ANY]) else values
        found = [{**earlier, key: value} for earlier in found for value in listed]
    return [resolve(written(name, each)) for each in found]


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
    degree, *others = scheme.parameters
    if scheme.multiplier_q is None:
        yield from (written(name, v) for v in keys.expand(scheme.parameters, {}))
        return

    (mac, *_) = keys.asked.get("mac", [""])
    if names_a_folder(mac):
        own = resolve(written(name, {"mac": keys.asked.pop("mac")[0]}))
        keys.values(Parameter("n", "", [own.n], own.n), {})
        multipliers = [own.multiplier] if own.multiplier else []
    else:
        # The bare sweep shows that ours beat every baseline, so here one of each will do.
        unswept = () if "mac" in keys.asked else BASELINES
        sizes, q = keys.values(degree, {}), scheme.multiplier_q
        multipliers = [each for n in sizes for each in _multipliers(keys, n, q, unswept)]
    for multiplier in multipliers:
        inner = {key: value for key, value in multiplier.values.items() if key != "q"}
        for values in keys.expand(others, {**inner, "mac": multiplier}):
            yield written(name, {**values, "mac": multiplier.architecture})


def _multipliers(keys: _Keys, n: Any, q: Any, unswept: Sequence[str] = ()) -> Iterator[Core]:
    def serves(entry: Multiplier) -> bool:
        return n in entry.parameters[0].allowed({}) and q in entry.moduli(n)

    fitting = [name for name, entry in MULTIPLIERS.items() if serves(entry)]
    if not fitting:
        return
    for name in keys.values(Parameter("mac", "", fitting, fitting[0], swept=fitting), {}):
        entry = MULTIPLIERS[str(name)]
        ring = {p.name: {"n": n, "q": q}[p.name] for p in entry.parameters if p.name in ("n", "q")}
        free = [parameter for parameter in entry.parameters if parameter.name not in ring]
        free = [replace(each, swept=()) for each in free] if name in unswept else free
        yield from map(entry.core, keys.expand(free, ring))


def _landmarks(name: str) -> Iterator[Core]:
    """The presets and the published rows, which a sweep has even where they are not standard."""
    if name in SCHEMES:
        scheme = SCHEMES[name]
        for size in scheme.sizes:
            yield from (resolve(f"{scheme.at(size)},preset={each}") for each in scheme.presets)
    yield from map(resolve, published_cores())


def _belongs(landmark: Core, cores: Sequence[Core], keys: _Keys) -> bool:
    def family(core: Core) -> tuple[object, ...]:
        return core.architecture, core.values.get("mac"), core.size, core.q

    return family(landmark) in map(family, cores) and all(
        _ANY in typed or str(landmark.values[key]) in typed
        for key, typed in keys.asked.items()
        if key in landmark.values
    )


def _like(cores: Sequence[Core], name: str, given: Mapping[str, str], other: str) -> list[Core]:
    """`other` as the sweep's multiplier."""
    added = resolve(other)
    if name in SCHEMES and SCHEMES[name].multiplier_q is None:
        raise InputError(f"{name} is built around no multiplier; leave {other} out")
    rings = dict.fromkeys((core.n, core.q) for core in cores)
    if not isinstance(added.entry, Multiplier) or (added.n, added.q) not in rings:
        wanted = one_of([f"n = {n} and q = {q}" for n, q in rings])
        raise InputError(f"{added.name} cannot join this sweep; name a multiplier with {wanted}")
    if name not in SCHEMES:
        return [added]
    own = {p.name: given[p.name] for p in SCHEMES[name].parameters[1:] if p.name in given}
    inner = {key: value for key, value in added.values.items() if key != "q"}
    text = written(name, {**own, **inner, "mac": added.architecture})
    return [resolve(each) for each in _schemes(name, _Keys(name, parse(text)[1]))]
