"""An algorithm, such as ML-KEM-768, apart from any core that runs it."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from ringsmith.spec.files import Files
from ringsmith.spec.operations import Operation

USERS_OWN = 30  # this code and the next will never be assigned


@dataclass(frozen=True, kw_only=True)
class Verifier:
    """What an algorithm that checks signatures adds.

    Its operation `verify` has the operands `public_key`, `signature` and, last, `message`.
    """

    reasons: Mapping[Any, str]  # the meaning of each member of an IntEnum
    test_signature: Callable[[bytes, random.Random], tuple[bytes, bytes]]  # with its key
    # For `faults`: by their names, keys and invalid signatures that are one fault from passing
    forgeries: Callable[[bytes, random.Random], Mapping[str, tuple[bytes, bytes]]]
    advice: Mapping[str, str] = field(default_factory=dict)  # on a rejection, by its reason

    def reason(self, code: int) -> str:
        member: IntEnum = next(each for each in self.reasons if each == code)
        return member.name.lower()

    def meaning(self, reason: str) -> str:
        return next(text for each, text in self.reasons.items() if each.name.lower() == reason)


@dataclass(frozen=True)
class Algorithm:
    """Two are equal if their names and codes are, whichever operations a core builds of them."""

    family: str  # a core holds one key for each family
    size: int  # its parameter set or n; 0 if it has neither
    code: int = USERS_OWN  # in the register COMMAND
    operations: Sequence[Operation] = field(default=(), compare=False, repr=False)
    files: Files | None = field(default=None, compare=False, repr=False)
    verifier: Verifier | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.family}-{self.size}" if self.size else self.family

    @property
    def with_article(self) -> str:
        """The name with "a" or "an". An initialism is read letter by letter."""
        return f"{'an' if re.match('[AEFHILMNORSX][A-Z]|[AEIOU]', str(self)) else 'a'} {self}"

    def has(self, operation: str) -> bool:
        return any(each.name == operation for each in self.operations)

    def only(self, *names: str) -> "Algorithm":
        """The algorithm with only these operations, for a core that lacks the others."""
        return replace(self, operations=[each for each in self.operations if each.name in names])

    def changed(self, name: str, **changes: Any) -> "Algorithm":
        """The algorithm with one operation altered, as some core has it."""
        operations = [replace(e, **changes) if e.name == name else e for e in self.operations]
        return replace(self, operations=operations)
