"""The calls that every device offers. The bytes are those of `ringsmith.model`."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import BinaryIO

from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE
from ringsmith.catalogue.names import schemes_with
from ringsmith.catalogue.verifiers import verifier_of
from ringsmith.errors import DeviceError, InputError
from ringsmith.spec import Core, Error, Operation, Outcome
from ringsmith.spec.codes import ERROR_MEANINGS
from ringsmith.spec.operations import split, total_size
from ringsmith.spec.parameters import one_of

Progress = Callable[[int], object] | None


@dataclass(frozen=True)
class Verdict:
    core: str
    valid: bool
    reason: str | None  # None when valid
    size: int  # of the message, in bytes
    cycles: int

    def __bool__(self) -> bool:
        return self.valid


class Device(ABC):
    """`core` is the full name of what it runs, and `cycles` how long the last operation kept that
    busy. On a board this includes waiting for the link and for a seed. On the model it is 0.

    A call raises `DeviceError` if the core refused it, and on a board `LinkError` if a byte was
    lost or damaged. The next one works again, but the key may have been wiped.
    """

    takes_randomness = True  # from its caller; a board makes its own

    def __init__(self, build: Core) -> None:
        self.build, self.core, self.cycles = build, build.name, 0

    def call(self, operation: str, **operands: bytes) -> dict[str, bytes]:
        """Any operation, with operands and results named as in the datasheet."""
        return dict(unless_refused(operation, self.attempt(operation, operands)).results)

    def attempt(
        self, operation: str, operands: Mapping[str, bytes], randomness: bytes | None = None
    ) -> Outcome:
        """As `call`, but a refusal is an outcome. `randomness` replaces the operating system's."""
        chosen = self._operation(operation)
        for field in chosen.inputs:
            if field.name not in operands:
                raise InputError(f"{operation} needs {field.name}")
            if field.size not in (None, size := len(operands[field.name])):
                raise InputError(
                    f"{operation}'s {field.name} has {field.size:,} bytes, not {size:,}"
                )
        if randomness is None:
            randomness = chosen.randomness(os.urandom) if self.takes_randomness else b""
        elif randomness and not self.takes_randomness:
            raise InputError("a board makes its own randomness; give it none")
        given = {field.name: operands[field.name] for field in chosen.inputs}
        return self._counted(self._perform(chosen, given, randomness))

    def keygen(self, a: bytes | None = None) -> bytes:
        """Gives the public key. The secret key stays inside. `a` is drawn unless it is given."""
        inputs = self._operation("keygen").inputs
        if a is not None and not inputs:
            raise InputError(f"{self.build.architecture}'s keygen takes no a; leave it out")
        operands = {each.name: each.drawn(os.urandom) if a is None else a for each in inputs}
        return b"".join([*operands.values(), *self.call("keygen", **operands).values()])

    def encrypt(self, public_key: bytes, message: bytes) -> bytes:
        """One block of n/8 bytes."""
        self._operation("encrypt")
        return self.call("encrypt", **self._key_parts(public_key), message=message)["ciphertext"]

    def decrypt(self, ciphertext: bytes) -> bytes:
        return self.call("decrypt", ciphertext=ciphertext)["message"]

    def encaps(self, public_key: bytes) -> tuple[bytes, bytes]:
        """Gives the ciphertext and the shared secret."""
        ciphertext, secret = self._in_order("encaps", public_key)
        return ciphertext, secret

    def decaps(self, ciphertext: bytes) -> bytes:
        """Gives the shared secret. A wrong ciphertext gives an unrelated one, and no error."""
        return self._in_order("decaps", ciphertext)[0]

    def load_seed(self, seed: bytes) -> bytes:
        """Makes the secret key from its seed, and gives the public key."""
        parts = self._operation("load_seed").inputs
        if len(seed) != (size := total_size(parts)):
            raise InputError(f"a seed has {size} bytes, not {len(seed):,}")
        return self._in_order("load_seed", *split(seed, parts).values())[0]

    def load_key(self, secret_key: bytes) -> None:
        self._in_order(LOAD_KEY, secret_key)

    def export_key(self) -> bytes:
        return b"".join(self.call(EXPORT_KEY).values())

    def zeroise(self) -> None:
        unless_refused(ZEROISE.name, self._perform(ZEROISE, {}, b""))

    def verify(
        self,
        public_key: bytes,
        signature: bytes,
        message: bytes | BinaryIO,
        *,
        context: bytes = b"",
        progress: Progress = None,
    ) -> Verdict:
        """`message` may be an open file. `progress` is called with the number of bytes done."""
        given = {"public_key": public_key, "signature": signature, "context": context}
        return self._judge("verify", given, message, progress)

    def verify_mu(self, public_key: bytes, signature: bytes, mu: bytes) -> Verdict:
        """For a caller that has itself hashed the key, the context and the message into `mu`."""
        return self._judge("verify_mu", {"public_key": public_key, "signature": signature}, mu)

    def _judge(
        self,
        name: str,
        given: Mapping[str, bytes],
        last: bytes | BinaryIO,
        progress: Progress = None,
    ) -> Verdict:
        operation = self._operation(name)
        head = {each.name: given.get(each.name, b"") for each in operation.inputs[:-1]}
        if unused := [each for each, data in given.items() if data and each not in head]:
            raise InputError(f"{self.build.architecture} takes no {unused[0]}; leave it out")
        outcome, size = self._perform_long(operation, head, last, progress)
        if self._counted(outcome).error != Error.REJECTED:
            unless_refused(name, outcome)
        reason = verifier_of(self.build).reason(outcome.reason) if outcome.error else None
        return Verdict(self.core, not outcome.error, reason, size, self.cycles)

    def _in_order(self, name: str, *operands: bytes) -> list[bytes]:
        """Operands and results by their places, whatever a scheme calls them."""
        names = [each.name for each in self._operation(name).inputs]
        return list(self.call(name, **dict(zip(names, operands, strict=True))).values())

    @abstractmethod
    def _perform(
        self, operation: Operation, operands: Mapping[str, bytes], randomness: bytes
    ) -> Outcome: ...

    def _perform_long(
        self,
        operation: Operation,
        head: Mapping[str, bytes],
        last: bytes | BinaryIO,
        progress: Progress,
    ) -> tuple[Outcome, int]:
        """For a last operand of any length, whose size comes back too."""
        data = last if isinstance(last, bytes) else last.read()
        return self._perform(operation, {**head, operation.inputs[-1].name: data}, b""), len(data)

    def _operation(self, name: str) -> Operation:
        if name not in self.build.operations:
            able = schemes_with(name)
            mend = f"build it with {one_of(able)}" if able else "no scheme has that operation"
            raise InputError(f"{self.core} cannot {name}; {mend}")
        return self.build.operations[name]

    def _key_parts(self, public_key: bytes) -> dict[str, bytes]:
        """A public key is what `keygen` takes, and then what it gives."""
        keygen = self._operation("keygen")
        parts = [*keygen.inputs, *keygen.outputs]
        if len(public_key) != (size := total_size(parts)):
            raise InputError(f"a public key has {size:,} bytes, not {len(public_key):,}")
        return split(public_key, parts)

    def _counted(self, outcome: Outcome) -> Outcome:
        self.cycles = outcome.cycles or 0
        return outcome


def unless_refused(operation: str, outcome: Outcome) -> Outcome:
    if outcome.error:
        error = Error(outcome.error)
        raise DeviceError(f"{operation.upper()} ended with {error.name}: {ERROR_MEANINGS[error]}")
    return outcome
