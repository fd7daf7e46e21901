"""What a core can be asked to do, on bytes."""

import enum
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple, Protocol

from ringsmith.model.sampling import RandomBytes
from ringsmith.spec.codes import Error

DEVICE_SEED = "device_seed"


class Form(NamedTuple):
    """How a field is written in the records of `run`."""

    read: Callable[[str, object], bytes]  # from the field's place, for errors, and its value
    write: Callable[[bytes], object]


@dataclass(frozen=True)
class Field:
    """An operand, a result, or randomness.

    It travels on the stream of its own name if the core has one, and else on `in`, `out` or
    `random`. A size of 0 stands for an operand that this build has no use for.
    """

    name: str
    size: int | None  # in bytes; None for any length
    _: KW_ONLY
    secret: bool = False
    public_parts: Sequence[range] = ()  # of a secret field, as places of bytes
    typical: int = 0  # the bytes to plan a buffer for, where any length is allowed
    form: Form | None = None  # None for hex
    sample: Callable[[RandomBytes], bytes] | None = None  # where not all bytes make a valid value

    def drawn(self, random_bytes: RandomBytes) -> bytes:
        if self.sample:
            return self.sample(random_bytes)
        return random_bytes(self.typical if self.size is None else self.size)


class Key(enum.Enum):
    """What an operation has to do with the secret key that the core holds."""

    IGNORES = enum.auto()
    SETS = enum.auto()
    NEEDS = enum.auto()


class Request(NamedTuple):
    operands: Mapping[str, bytes]
    randomness: bytes = b""  # what the core takes from `random`
    key: bytes = b""  # the one that it holds
    length: int = 0  # of the result, where the caller chooses that
    device_seed: bytes = b""  # what its seed port carries, if anything
    masks: bytes = b""  # their seed, which a masked core takes before `randomness`


@dataclass(frozen=True)
class Outcome:
    results: Mapping[str, bytes] = field(default_factory=dict)
    error: int = Error.NONE
    reason: int = 0  # for a verdict
    # From a model: the key held from now on, as `load_key` takes it. Empty forgets the key.
    key: bytes | None = field(default=None, compare=False, repr=False)
    cycles: int | None = field(default=None, compare=False)  # None where no RTL did the work


Given = Callable[[str], bytes | None]  # a record's field of that name, if it has one


@dataclass(frozen=True)
class Operation:
    name: str
    code: int
    model: Callable[[Request], Outcome]
    _: KW_ONLY
    inputs: Sequence[Field] = ()  # in the order that they travel, as are the next two
    outputs: Sequence[Field] = ()
    draws: Sequence[Field] = ()  # from `random`
    # From uniform bytes to all that `random` carries, where the sizes of `draws` do not say.
    sampler: Callable[[RandomBytes], bytes] | None = None
    mask_bytes: int = 0  # taken from `random` first; no result depends on them
    key: Key = Key.IGNORES
    spends_key: bool = False  # the core wipes the key before it reports this operation as done
    reads_device_seed: bool = False  # from the stream of that name, which no bus reaches
    judges: bool = False  # it is a verification, and ends with a verdict
    built: bool = True
    timed: bool = False  # `measure` reports its cycles; the last such operation is the headline
    # How a record's operands for it disagree with the record's other fields, if they do.
    contradiction: Callable[[Given], str | None] = lambda _: None
    asked: int | None = None  # set by `giving`

    @property
    def takes_length(self) -> bool:
        """The caller chooses how long its result is."""
        return any(each.size is None for each in self.outputs)

    @property
    def all_draws(self) -> list[Field]:
        masks = [Field("masks' seed", self.mask_bytes, secret=True)] if self.mask_bytes else []
        return [*masks, *self.draws]

    def giving(self, length: int) -> "Operation":
        (result,) = self.outputs
        return replace(self, outputs=[replace(result, size=length)], asked=length)

    def randomness(self, random_bytes: RandomBytes) -> bytes:
        if self.sampler:
            return self.sampler(random_bytes)
        return random_bytes(total_size(self.draws)) if self.draws else b""


class Attempt(Protocol):
    """Carries an operation out, wherever that may be. A refusal is an outcome too."""

    def __call__(
        self,
        operation: str,
        operands: Mapping[str, bytes],
        randomness: bytes | None = None,
        *,
        length: int | None = None,
    ) -> Outcome: ...


class Recipe(NamedTuple):
    """What one record of `run` must hold, and how its result comes about."""

    fields: Sequence[Field]
    play: Callable[[Attempt, Mapping[str, bytes]], dict[str, object]]


def total_size(fields: Sequence[Field]) -> int:
    """The bytes of those fields whose size is fixed."""
    return sum(each.size or 0 for each in fields)


def split(data: bytes, fields: Sequence[Field]) -> dict[str, bytes]:
    """`data` holds these fields, of fixed sizes, one after the other."""
    ends = itertools.pairwise(itertools.accumulate((f.size or 0 for f in fields), initial=0))
    return {each.name: data[start:end] for each, (start, end) in zip(fields, ends, strict=True)}
