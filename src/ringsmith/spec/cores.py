"""A core: an architecture with a value for every parameter, and the streams around it."""

import enum
import functools
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from ringsmith.spec.algorithms import Algorithm
from ringsmith.spec.operations import Operation
from ringsmith.spec.parameters import Value, Values, written

if TYPE_CHECKING:
    from ringsmith.spec.entries import Entry

_LEAST_PATIENCE = 2**16  # room for a host's stalls, a wipe of buffers, and seeding from noise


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
class Job:
    """The contents of every stream for one job, the expected outputs included."""

    streams: Mapping[str, bytes]
    timed_as: str | None = None  # the name under which its cycles are reported
    packets: tuple[bytes, ...] = ()  # what `in` carries, where it has keep and last


class Reset(enum.Enum):
    """What resets a part."""

    SHARED = enum.auto()  # the top's reset
    BY_THE_CORE = enum.auto()  # the core's port `NAME_rst_o`
    ON_ZEROISE = enum.auto()  # the top's reset, zeroise, and a command that spends the key


@dataclass(frozen=True)
class Part:
    """A module beside the core's own. Its streams that are no ports of the top lead to the core."""

    core: "Core"
    reset: Reset = Reset.SHARED
    behind: bool = False  # all its streams lead to the core, whose ports have its name before them


@dataclass(frozen=True)
class Twin:
    """A module that stands in for another, with the same ports and parameters.

    A design is refused if its `user` is not in it, or does not name the module that it replaces.
    """

    user: str  # the module in which it does so
    replaces: str
    module: str


@dataclass(frozen=True)
class Pin:
    """A port of a core's module that belongs to no stream. An input's name ends in _i."""

    name: str
    width: int = 1
    on_a_bus: bool = False  # a peripheral connects it instead


@dataclass(frozen=True)
class Core:
    entry: "Entry"
    values: Values
    module: str
    module_parameters: Mapping[str, Value | Words]
    streams: tuple[Stream, ...]  # a job is over when the last of these has delivered
    _: KW_ONLY
    n: int = 0  # with q, the ring; 0 where there are no polynomials
    q: int = 256
    cycles: int | None = None  # where a formula gives them
    parts: Mapping[str, Part] = field(default_factory=dict)
    public_key: bytes | None = None  # in its ROM
    trusted_keys: tuple[bytes, ...] = ()  # a job brings one of these, whose hashes are in its ROM
    flags: tuple[str, ...] = ()  # one-bit outputs that belong to no stream
    straps: tuple[Pin, ...] = ()  # inputs of its top, as from fuses. A bench holds them at 0
    pins: tuple[Pin, ...] = ()  # not brought out to the top; inputs are tied to 0
    twins: tuple[Twin, ...] = ()
    chosen: int = 0  # the place among its algorithms of the one that `operations` are of

    @property
    def architecture(self) -> str:
        return self.entry.name

    @property
    def name(self) -> str:
        """A user's own multiplier is named by its folder and its manifest's parameters."""
        values = self.module_parameters if self.entry.sources else self.values
        bare = self.entry.sources and not values
        return self.architecture if bare else written(self.architecture, values)

    @property
    def size(self) -> int:
        """The ring's n, or a standard's parameter set."""
        if not self.entry.sized:
            return self.algorithm.size
        return int(self.values[self.entry.parameters[0].name])

    @property
    def keys_in_rom(self) -> tuple[bytes, ...]:
        """The keys in its ROM, whether they are held whole or as hashes."""
        return (self.public_key,) if self.public_key else self.trusted_keys

    @property
    def multiplier(self) -> "Core | None":
        return self.parts["multiplier"].core if "multiplier" in self.parts else None

    @property
    def own_sources(self) -> Mapping[str, str]:
        """The source files that are a user's own."""
        return (self.multiplier or self).entry.sources

    @property
    def patience(self) -> int:
        """The cycles after which it counts as hung: twice its longest job's, or more.

        That job has operands of typical lengths. No pause between beats grows with their lengths.
        """
        return max(2 * self._longest_job, _LEAST_PATIENCE)

    @property
    def _longest_job(self) -> int:
        products = 2 * self.multiplier._longest_job if self.multiplier else 0  # of an encryption
        return (self.cycles or self.entry.longest_job(self)) + products

    @functools.cached_property
    def algorithms(self) -> Sequence[Algorithm]:
        if self.entry.algorithms:
            return self.entry.algorithms(self)
        size = self.size if self.entry.parameters else 0
        return [Algorithm(self.architecture, size, operations=self.entry.operations(self))]

    @property
    def algorithm(self) -> Algorithm:
        return self.algorithms[self.chosen]

    @property
    def is_standard(self) -> bool:
        """Whether it runs ML-KEM or ML-DSA, and so needs an approved generator and self-tests."""
        return any(each.family in ("ML-KEM", "ML-DSA") for each in self.algorithms)

    def running(self, algorithm: Algorithm) -> "Core":
        """The same hardware, seen as a core for one of its algorithms."""
        chosen = self.algorithms.index(algorithm)
        return self if chosen == self.chosen else replace(self, chosen=chosen)

    @functools.cached_property
    def operations(self) -> Mapping[str, Operation]:
        """The operations by name, including those that this build leaves out."""
        return {each.name: each for each in self.algorithm.operations}

    @property
    def length_bits(self) -> int:
        """The width of a command's length field, or 0 if it has none."""
        return dict(self.stream("cmd").sidebands).get("length", 0) if self.has("cmd") else 0

    def has(self, stream: str) -> bool:
        return any(each.name == stream for each in self.streams)

    def stream(self, name: str) -> Stream:
        return next(each for each in self.streams if each.name == name)

    def width(self, stream: str) -> int:
        return self.stream(stream).width
