"""What a catalogue entry declares, and the core that results from giving it values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ringsmith.errors import InputError

Value = int | str
Values = Mapping[str, Any]
Interface = Literal["multiplier", "rblwe", "rlwe", "falcon", "random"]


@dataclass(frozen=True)
class Stream:
    """A valid/ready stream, with the ports `NAME_valid`, `NAME_ready` and `NAME_data`."""

    name: str
    direction: Literal["in", "out"]
    width: int
    carries: str
    sidebands: tuple[tuple[str, int], ...] = ()  # further ports, such as `NAME_last`, with widths

    @property
    def signals(self) -> tuple[tuple[str, int], ...]:
        return (("data", self.width), *self.sidebands)

    @property
    def beat_bytes(self) -> int:
        return sum(-(-width // 8) for _, width in self.signals)


@dataclass(frozen=True)
class Words:
    """A table as a module parameter, with the first word in the low bits."""

    width: int
    values: Sequence[int]


@dataclass(frozen=True)
class Core:
    """An architecture with a value for every parameter."""

    architecture: str
    interface: Interface
    values: Values
    module: str
    module_parameters: Mapping[str, int | Words]
    streams: tuple[Stream, ...]  # a job is over when the last of these has delivered
    cycles: int | None = None  # where a formula gives them
    multiplier: "Core | None" = None
    q: int = 256
    resets_multiplier: bool = False  # through its port `multiplier_rst_o`
    public_key: bytes | None = None  # in its ROM
    random_unit: "Core | None" = None  # which then feeds the module's stream `random`
    flags: tuple[str, ...] = ()  # one-bit outputs that belong to no stream
    sources: Mapping[str, str] = field(default_factory=dict)  # of a user's own multiplier

    @property
    def name(self) -> str:
        """A user's own multiplier is named by its folder, which is its `architecture`."""
        return self.architecture if self.sources else written(self.architecture, self.values)

    @property
    def foreign(self) -> bool:
        """Whether any of its RTL is a user's own."""
        return bool((self.multiplier or self).sources)

    @property
    def n(self) -> int:
        return int(self.values["n"])

    def width(self, stream: str) -> int:
        return next(each.width for each in self.streams if each.name == stream)


@dataclass(frozen=True)
class Parameter:
    """Choices and default may depend on the values of the parameters declared before."""

    name: str
    summary: str
    choices: Sequence[Value] | Callable[[Values], Sequence[Value]]
    default: Value | Callable[[Values], Value]
    spelling: Callable[[str], str] = str  # turns what a user may type into the listed choice
    swept: Sequence[Value] | Callable[[Values], Sequence[Value]] = ()  # unless keys say otherwise

    def standard(self, earlier: Values) -> Sequence[Value]:
        """The values that `explore` tries: the swept ones that are allowed, or else the default."""
        swept = self.swept(earlier) if callable(self.swept) else self.swept
        allowed = [choice for choice in self.allowed(earlier) if choice in swept]
        return allowed or [self.pick("", {}, earlier)]

    def allowed(self, earlier: Values) -> Sequence[Value]:
        return self.choices(earlier) if callable(self.choices) else self.choices

    def pick(self, core: str, given: Mapping[str, str], earlier: Values) -> Value:
        if self.name not in given:
            return self.default(earlier) if callable(self.default) else self.default
        allowed = {str(choice): choice for choice in self.allowed(earlier)}
        typed = self.spelling(given[self.name])
        if typed not in allowed:
            why = f" ({self.summary})" if callable(self.choices) else ""
            raise InputError(
                f"{core}: {self.name} cannot be {given[self.name]!r}; "
                f"use {one_of(list(allowed))}{why}"
            )
        return allowed[typed]


@dataclass(frozen=True)
class Multiplier:
    """An architecture that meets the multiplier contract."""

    name: str
    summary: str
    module: str  # the other source files follow from the modules that this one names
    parameters: tuple[Parameter, ...]
    module_parameters: Callable[[Values], Mapping[str, int]]
    widths: Callable[[Values], tuple[int, int, int]]  # of g, of d, and of c and w
    cycles: Callable[[Values], int | None]
    sources: Mapping[str, str] = field(default_factory=dict)  # of a user's own, in compile order

    def moduli(self, n: int) -> Sequence[Value]:
        return next((p.allowed({"n": n}) for p in self.parameters if p.name == "q"), (256,))

    def core(self, values: Values) -> Core:
        g, d, c = self.widths(values)
        q = values.get("q", 256)
        size = "a byte a coefficient" if q == 256 else "16 bits a coefficient, in 0..q-1"
        first = "the binary operand, a bit a coefficient" if q == 256 else f"one operand, {size}"
        streams = (
            Stream("g", "in", g, first),
            Stream("d", "in", d, f"the other operand, {size}"),
            Stream("c", "in", c, f"the addend, {size}"),
            Stream("w", "out", c, f"g·d + c, {size}"),
        )
        parameters = self.module_parameters(values)
        cycles = self.cycles(values)
        core = Core(self.name, "multiplier", values, self.module, parameters, streams, cycles, q=q)
        return replace(core, sources=self.sources)


# An architecture, and the values that it, or a scheme around it, is tuned to.
Tuned = tuple[Multiplier, Mapping[str, Value]]


@dataclass(frozen=True)
class Preset:
    multipliers: Mapping[int, Sequence[Tuned]]  # for each n, the best first
    values: Mapping[str, Value]  # of the scheme's own parameters


@dataclass(frozen=True)
class Scheme:
    """A whole scheme. If it has `multiplier_q`, it is built around any multiplier for that modulus.

    Its parameters and `core` then see the multiplier as the value `mac`.
    """

    name: str
    summary: str
    degree: Parameter
    parameters: tuple[Parameter, ...]
    core: Callable[[Values], Core]
    multiplier_q: int | None = None
    presets: Mapping[str, Preset] = field(default_factory=dict)
    default_preset: str = ""


@dataclass(frozen=True)
class Unit:
    """A core that works on no polynomials, and so has no n."""

    name: str
    summary: str
    parameters: tuple[Parameter, ...]
    core: Callable[[Values], Core]


def written(name: str, values: Values) -> str:
    return f"{name}:{','.join(f'{key}={value}' for key, value in values.items())}"


def yes_or_no(typed: str) -> str:
    return {"1": "yes", "true": "yes", "0": "no", "false": "no"}.get(typed, typed)


def degree(lowest: int, highest: int) -> Parameter:
    return Parameter("n", "coefficients in a polynomial", powers_of_two(lowest, highest), 256)


def powers_of_two(lowest: int, highest: int) -> list[int]:
    return [1 << k for k in range(lowest.bit_length() - 1, highest.bit_length())]


def one_of(names: Sequence[Value]) -> str:
    *others, last = map(str, names)
    return f"{', '.join(others)} or {last}" if others else last
