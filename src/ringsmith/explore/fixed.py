"""The keys that a sweep leaves at one value, where a better core may hide."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from ringsmith.spec import Core, Value

# By key, and then by a group of cores, the values that were tried.
_Tried = dict[str, dict[str, set[Value]]]


def fixed_keys(cores: Sequence[Core], asked: Collection[str]) -> list[str]:
    """Each unswept key, as `decoder=keyed`, `ram=lut in fir` or `width by its multiplier`."""
    own: _Tried = defaultdict(lambda: defaultdict(set))
    inner: _Tried = defaultdict(lambda: defaultdict(set))
    for core in cores:
        part = core.multiplier or core
        for key in _open_keys(part, asked):
            inner[key][part.architecture].add(part.values[key])
        for key in _open_keys(core, asked) if core.multiplier else ():
            own[key][part.name].add(core.values[key])

    found = []
    architectures = {(core.multiplier or core).architecture for core in cores}
    for key, groups in inner.items():
        single = {name: values for name, values in groups.items() if len(values) == 1}
        if groups.keys() == architectures and len(anywhere := set().union(*groups.values())) == 1:
            found.append(f"{key}={anywhere.pop()}")
        else:
            found += [f"{key}={values.pop()} in {name}" for name, values in single.items()]
    for key, groups in own.items():
        if all(len(values) == 1 for values in groups.values()):
            first, *others = set().union(*groups.values())
            found.append(f"{key} by its multiplier" if others else f"{key}={first}")
    return found


def _open_keys(core: Core, asked: Collection[str]) -> Iterator[str]:
    """The keys that have a choice and were not given. The ring is part of the question."""
    values = {**core.values, "mac": core.multiplier}
    for parameter in core.entry.parameters[1:]:
        if parameter.name not in (*asked, "q") and len(parameter.allowed(values)) > 1:
            yield parameter.name
