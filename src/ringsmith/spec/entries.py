"""What the catalogue holds: multipliers, schemes and units."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ringsmith.microcode import Microcode
from ringsmith.spec.algorithms import Algorithm
from ringsmith.spec.chips import Fabric, ForFabric
from ringsmith.spec.cores import Core, Job, Stream
from ringsmith.spec.operations import Operation, Recipe
from ringsmith.spec.parameters import Parameter, Value, Values


@dataclass(frozen=True, kw_only=True)
class Published:
    """A paper's figures. They come from vendor tools and that paper's own way of counting."""

    design: str
    paper: str
    device: str = "Virtex-7"
    cycles: int | Mapping[str, int]
    luts: int | None = None  # a paper gives some of these five
    ffs: int | None = None
    slices: int | None = None
    alms: int | None = None
    dsps: int | None = None
    fmax_mhz: int | None = None  # of the rows that give LUTs
    counted: str  # what the paper's count includes and leaves out


@dataclass(frozen=True, kw_only=True, eq=False)
class Entry:
    name: str
    summary: str = ""
    parameters: tuple[Parameter, ...] = ()  # n, or the parameter set, comes first
    sized: bool = True  # False if it has no such parameter, as each command names its algorithm
    # Give one of these two. Bare operations make one algorithm, with the code for a user's own.
    algorithms: Callable[[Core], Sequence[Algorithm]] | None = None
    operations: Callable[[Core], Sequence[Operation]] = lambda _: ()
    # An upper estimate of a job's cycles, without its multiplier's, where no formula gives them.
    # The default allows for a product in every second cycle, and for cores of unknown design.
    longest_job: Callable[[Core], int] = lambda core: max(2 * core.n**2, 2**19)

    # Where these two are left out, they follow from the operations.
    known_answers: Callable[[Core, random.Random], list[Job]] | None = None
    recipe: Callable[[Core], Recipe] | None = None
    for_records: Callable[[Core], Core] = lambda core: core  # the build that `run` uses instead
    timed_seeds: int = 1  # cycles are the mean over the known answers of so many seeds
    wipes_after_results: bool = False  # its cycles then end with the results, not the status

    datasheet: Path | None = None  # a template that extends one of `generate`'s
    facts: Callable[[Core], Mapping[str, object]] = lambda _: {}  # what else that template uses
    # Assertions about the reachable states, which induction needs.
    invariants: str | Callable[[Core], str] = ""
    published: Callable[[Core], Published | None] = lambda _: None  # the row to compare with
    rebuilt: Mapping[str, Published] = field(default_factory=dict)  # papers' rows, by our build

    rtl: Path | None = None  # a further folder of rs_*.sv, for an entry outside the package
    sources: Mapping[str, str] = field(default_factory=dict)  # of a user's own, in compile order


@dataclass(frozen=True, kw_only=True, eq=False)
class Unit(Entry):
    """A core that works on no polynomials, and so has no n."""

    core: Callable[[Values], Core]


@dataclass(frozen=True, kw_only=True, eq=False)
class Multiplier(Entry):
    """An architecture that meets the multiplier contract."""

    module: str | Callable[[Values], str]  # the other source files follow from what it names
    module_parameters: Callable[[Values], Mapping[str, Value]]
    widths: Callable[[Values], tuple[int, int, int]]  # of g, of d, and of c and w
    cycles: Callable[[Values], int | None]
    may_fit: Callable[[Fabric, int], bool] = lambda fabric, n: True  # else sweeps leave it out
    swept_in_schemes: Callable[[Values], bool] = lambda _: True  # else only when keys ask for it

    def moduli(self, n: int) -> Sequence[Value]:
        return next((p.allowed({"n": n}) for p in self.parameters if p.name == "q"), (256,))

    def core(self, values: Values) -> Core:
        g, d, c = self.widths(values)
        n, q = values["n"], values.get("q", 256)
        size = "a byte a coefficient" if q == 256 else "16 bits a coefficient, in 0..q-1"
        first = "the binary operand, a bit a coefficient" if q == 256 else f"one operand, {size}"
        streams = (
            Stream("g", "in", g, first),
            Stream("d", "in", d, f"the other operand, {size}"),
            Stream("c", "in", c, f"the addend, {size}"),
            Stream("w", "out", c, f"g·d + c, {size}"),
        )
        parameters, cycles = self.module_parameters(values), self.cycles(values)
        module = self.module(values) if callable(self.module) else self.module
        return Core(self, values, module, parameters, streams, n=n, q=q, cycles=cycles)


# An architecture, and the values that it, or a scheme around it, is tuned to.
Tuned = tuple[Multiplier, Mapping[str, Value]]


@dataclass(frozen=True)
class Preset:
    values: Mapping[str, Value]  # of the scheme's own parameters
    by_size: Mapping[int, Mapping[str, Value]] = field(default_factory=dict)  # further ones
    otherwise: Mapping[str, Value] = field(default_factory=dict)  # where given keys forbid those
    multipliers: Mapping[int, Sequence[Tuned]] = field(default_factory=dict)  # the best first

    # On a named part: values that override the others, the multiplier's too, and other multipliers.
    for_fabric: ForFabric = lambda fabric, size: {}
    multipliers_for: Callable[[Fabric, int], Sequence[Tuned]] | None = None

    def multipliers_on(self, fabric: Fabric | None, n: int) -> Sequence[Tuned]:
        if fabric and self.multipliers_for:
            return self.multipliers_for(fabric, n)
        return self.multipliers[n]


@dataclass(frozen=True, kw_only=True, eq=False)
class Scheme(Entry):
    """A whole scheme. If it has `multiplier_q`, it is built around any multiplier for that modulus.

    Its parameters and `core` then see the multiplier as the value `mac`.
    """

    code: int  # in the register PARAMETERS
    core: Callable[[Values], Core]
    multiplier_q: int | None = None
    resets_multiplier: bool = False  # through its port `multiplier_rst_o`
    presets: Mapping[str, Preset] = field(default_factory=dict)  # the smallest first
    default_preset: str = ""
    for_fabric: ForFabric = lambda fabric, size: {}  # as a preset's, which overrides it

    with_noise: Callable[[Core], Core] | None = None  # one that takes `noise` in place of `random`
    with_public_key: Callable[[Core, bytes], Core] | None = None  # one with this key in ROM
    with_trusted_keys: Callable[[Core, Sequence[bytes]], Core] | None = None  # or their hashes
    # For `faults`: a decapsulation compares its ciphertext within so many cycles before its key.
    comparing_cycles: Callable[[Core], int] | None = None
    microcodes: Sequence[Microcode] = ()
    failure_bound: Callable[[Core], float] = lambda _: 0  # on the chance of a wrong decryption

    @property
    def sizes(self) -> list[int]:
        return [int(choice) for choice in self.parameters[0].allowed({})] if self.sized else [0]

    @property
    def at_each_size(self) -> list[str]:
        return [self.at(size) for size in self.sizes]

    def at(self, size: int | str, *settings: str) -> str:
        """The name of its default build at that n, or for that set, with any further keys."""
        keys = [f"{self.parameters[0].name}={size}"] * self.sized + [*settings]
        return f"{self.name}:{','.join(keys)}".rstrip(":")
