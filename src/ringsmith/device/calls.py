"""The calls that every device offers. The bytes are those of `ringsmith.model`."""

import functools
import io
import os
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import BinaryIO, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from ringsmith import files
from ringsmith.catalogue.modelling import EXPORT_KEY, LOAD_KEY, ZEROISE
from ringsmith.catalogue.names import schemes_with
from ringsmith.catalogue.protocol import LONGEST_RESULT
from ringsmith.catalogue.verifiers import verifier_of
from ringsmith.errors import DeviceError, InputError
from ringsmith.spec import Core, Error, Key, Operation, Outcome
from ringsmith.spec.codes import ERROR_MEANINGS
from ringsmith.spec.operations import split, total_size
from ringsmith.spec.parameters import one_of

Progress = Callable[[int], object] | None
Bytes = bytes | bytearray | memoryview
PIECE_BYTES = 1 << 14  # of a message, as it is read

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Verdict:
    core: str
    valid: bool
    reason: str | None  # None when valid
    size: int  # of the message, in bytes
    cycles: int

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Explained(Outcome):
    """A refusal of which the device knows more than its code says."""

    meaning: str = ""


class Order(NamedTuple):
    """One operation for a transport to carry out. `core` is running the operation's algorithm."""

    core: Core
    operation: Operation
    operands: Mapping[str, bytes]
    randomness: bytes = b""

    @property
    def changed_keys(self) -> set[str]:
        """The families of those that it replaces or wipes."""
        if self.operation.spends_key or self.operation is ZEROISE:
            return {each.family for each in self.core.algorithms}
        return {self.core.algorithm.family} if self.operation.key is Key.SETS else set()


@dataclass
class _Calls:
    """What a device shares with those that `using` makes of it. Keys go by their families."""

    begun: int = 0
    key_changes: Counter[str] = field(default_factory=Counter)
    keys_in_doubt: set[str] = field(default_factory=set)


def _may_change_the_key(
    method: Callable[Concatenate["Device", _Arguments], _Result],
) -> Callable[Concatenate["Device", _Arguments], _Result]:
    """An interrupt can come after the key has changed, and before the caller is told so."""

    @functools.wraps(method)
    def guarded(
        device: "Device", /, *arguments: _Arguments.args, **named: _Arguments.kwargs
    ) -> _Result:
        changes = device._calls.key_changes.copy()
        try:
            return method(device, *arguments, **named)
        except BaseException:
            device._calls.keys_in_doubt.update(device._calls.key_changes - changes)
            raise

    return guarded


class Device(ABC):
    """`core` is the full name of what it runs, and `cycles` how long the last operation kept that
    busy. On a board this includes waiting for the link and for a seed. On the model it is 0.

    A call raises `DeviceError` if the core refused it, and on a board `LinkError` if a byte was
    lost or damaged. The next one works again, but the key may have been wiped.

    The same goes for a call that Ctrl-C or any exception cuts short. If that one was changing the
    key, calls that need the key raise `DeviceError` until one is made or loaded.
    """

    takes_randomness = True  # from its caller; a board makes its own, unless it is a lab's

    def __init__(self, build: Core) -> None:
        self.build, self.core, self.cycles = build, build.name, 0
        self._calls = _Calls()

    @property
    def algorithm(self) -> str:
        """The one that this device's calls are of, as in "ML-KEM-768"."""
        return str(self.build.algorithm)

    @property
    def algorithms(self) -> list[str]:
        """All that its core offers."""
        return [str(each) for each in self.build.algorithms]

    def using(self, algorithm: str) -> "Device":
        """The same core and keys, as a device for another of its algorithms."""
        for each in self.build.algorithms:
            if str(each).lower() == algorithm.lower():
                return (
                    self if each == self.build.algorithm else _View(self, self.build.running(each))
                )
        raise InputError(f"{self.core} does not run {algorithm!r}; use {one_of(self.algorithms)}")

    @_may_change_the_key
    def call(
        self, /, operation: str, *, length: int | None = None, **operands: Bytes
    ) -> dict[str, bytes]:
        """Any operation, with operands and results named as in the datasheet.

        `length` is that of a result that can have any.
        """
        outcome = self.attempt(operation, operands, length=length)
        return dict(unless_refused(operation, outcome).results)

    @_may_change_the_key
    def attempt(
        self,
        operation: str,
        operands: Mapping[str, Bytes],
        randomness: Bytes | None = None,
        *,
        length: int | None = None,
    ) -> Outcome:
        """As `call`, but a refusal is an outcome. `randomness` replaces the operating system's."""
        chosen, given = self._with_length(self._operation(operation), length), {}
        for each in chosen.inputs:
            if each.name not in operands:
                raise InputError(f"{operation} needs {each.name}")
            given[each.name] = _as_bytes(each.name, operands[each.name])
            if each.size not in (None, size := len(given[each.name])):
                raise InputError(f"{operation}'s {each.name} has {each.size:,} bytes, not {size:,}")
        if randomness is None:
            randomness = chosen.randomness(os.urandom) if self.takes_randomness else b""
        elif randomness and not self.takes_randomness:
            raise InputError("a board makes its own randomness; give it none")
        order = Order(self.build, chosen, given, _as_bytes("randomness", randomness))
        return self._counted(self._run(order))

    @_may_change_the_key
    def keygen(self, a: Bytes | None = None) -> bytes:
        """Gives the public key. The secret key stays inside. `a` is drawn unless it is given."""
        inputs = self._operation("keygen").inputs
        if a is not None and not inputs:
            raise InputError(
                f"{self.build.architecture}'s keygen takes no polynomial a; leave it out"
            )
        operands = {
            each.name: each.drawn(os.urandom) if a is None else _as_bytes("a", a) for each in inputs
        }
        return b"".join([*operands.values(), *self._results("keygen", operands).values()])

    def encrypt(self, public_key: Bytes, message: Bytes) -> bytes:
        """One block of n/8 bytes."""
        self._operation("encrypt")
        operands = {**self._key_parts(public_key), "message": message}
        return self._results("encrypt", operands)["ciphertext"]

    def decrypt(self, ciphertext: Bytes) -> bytes:
        return self.call("decrypt", ciphertext=ciphertext)["message"]

    def encaps(self, public_key: Bytes) -> tuple[bytes, bytes]:
        """Gives the ciphertext and the shared secret."""
        ciphertext, secret = self._in_order("encaps", public_key)
        return ciphertext, secret

    def decaps(self, ciphertext: Bytes) -> bytes:
        """Gives the shared secret. A wrong ciphertext gives an unrelated one, and no error."""
        return self._in_order("decaps", ciphertext)[0]

    @_may_change_the_key
    def load_seed(self, seed: Bytes) -> bytes:
        """Makes the secret key from its seed, and gives the public key."""
        parts, seed = self._operation("load_seed").inputs, _as_bytes("seed", seed)
        if len(seed) != (size := total_size(parts)):
            raise InputError(f"a seed has {size} bytes, not {len(seed):,}")
        return self._in_order("load_seed", *split(seed, parts).values())[0]

    @_may_change_the_key
    def load_key(self, secret_key: Bytes) -> None:
        self._in_order(LOAD_KEY, secret_key)

    def export_key(self) -> bytes:
        return b"".join(self.call(EXPORT_KEY).values())

    @_may_change_the_key
    def zeroise(self) -> None:
        unless_refused(ZEROISE.name, self._run(Order(self.build, ZEROISE, {})))

    def self_test(self) -> None:
        """A board's known-answer tests, which wipe every key. They run before its first use too."""
        raise InputError("self-tests run through a peripheral's registers; connect to a board")

    @_may_change_the_key
    def derive_key(self, label: Bytes) -> bytes:
        """Makes the signing key of the device's own seed and this label. Gives the public key."""
        return self._in_order("derive_key", label)[0]

    def sign(
        self,
        message: Bytes | BinaryIO,
        *,
        context: Bytes = b"",
        deterministic: bool = False,
        progress: Progress = None,
    ) -> bytes:
        """`message` may be an open file. `progress` is called with the number of bytes done."""
        operation = self._operation("sign_deterministic" if deterministic else "sign")
        randomness = operation.randomness(os.urandom) if self.takes_randomness else b""
        order = Order(self.build, operation, {"context": _as_bytes("context", context)}, randomness)
        self._require_known_key(order)
        source = _as_file("message", message)
        outcome, _ = self._alone(lambda: self._perform_long(order, source, progress))
        return unless_refused(operation.name, self._counted(outcome)).results["signature"]

    def sign_mu(self, mu: Bytes, *, deterministic: bool = False) -> bytes:
        """Signs `mu`, which the caller has hashed from the key, the context and the message."""
        return self._in_order("sign_mu_deterministic" if deterministic else "sign_mu", mu)[0]

    def verify(
        self,
        public_key: Bytes,
        signature: Bytes,
        message: Bytes | BinaryIO,
        *,
        context: Bytes = b"",
        progress: Progress = None,
    ) -> Verdict:
        """`message` may be an open file. `progress` is called with the number of bytes done."""
        given = {"public_key": public_key, "signature": signature, "context": context}
        return self._judge("verify", given, message, progress)

    def verify_mu(self, public_key: Bytes, signature: Bytes, mu: Bytes) -> Verdict:
        """Checks a signature of `mu`, the caller's hash of the key, the context and the message."""
        return self._judge("verify_mu", {"public_key": public_key, "signature": signature}, mu)

    def _judge(
        self,
        name: str,
        given: Mapping[str, Bytes],
        last: Bytes | BinaryIO,
        progress: Progress = None,
    ) -> Verdict:
        operation = self._operation(name)
        *names, final = (each.name for each in operation.inputs)
        head = {each: _as_bytes(each, given.get(each, b"")) for each in names}
        if unused := [each for each, data in given.items() if data and each not in head]:
            raise InputError(f"{self.build.architecture} takes no {unused[0]}; leave it out")
        source = _as_file(final, last)
        order = Order(self.build, operation, head)
        outcome, size = self._alone(lambda: self._perform_long(order, source, progress))
        if self._counted(outcome).error != Error.REJECTED:
            unless_refused(name, outcome)
        reason = verifier_of(self.build).reason(outcome.reason) if outcome.error else None
        return Verdict(self.core, not outcome.error, reason, size, self.cycles)

    def _results(self, name: str, operands: Mapping[str, Bytes]) -> Mapping[str, bytes]:
        return unless_refused(name, self.attempt(name, operands)).results

    def _in_order(self, name: str, *operands: Bytes) -> list[bytes]:
        """Operands and results by their places, whatever a scheme calls them."""
        names = [each.name for each in self._operation(name).inputs]
        return list(self._results(name, dict(zip(names, operands, strict=True))).values())

    def _run(self, order: Order) -> Outcome:
        """`_perform`, but never with a key that the caller may not know of."""
        calls, changing = self._calls, order.changed_keys
        in_doubt = set(calls.keys_in_doubt)
        self._require_known_key(order)
        calls.keys_in_doubt |= changing
        outcome = self._alone(lambda: self._perform(order))
        changed = set() if outcome.error else changing
        calls.key_changes += Counter(changed)
        calls.keys_in_doubt = in_doubt - changed
        return outcome

    def _require_known_key(self, order: Order) -> None:
        family = order.core.algorithm.family
        if order.operation.key is Key.NEEDS and family in self._calls.keys_in_doubt:
            raise DeviceError(
                f"{order.operation.name.upper()} needs the key, and a call that was changing it "
                "was cut short; make or load a key again"
            )

    def _alone(self, perform: Callable[[], _Result]) -> _Result:
        """A call from a callback or a signal handler takes the core, and may leave its answer."""
        self._calls.begun = ours = self._calls.begun + 1
        result = perform()
        if self._calls.begun != ours:
            raise DeviceError("another call came in the middle of this one; make one at a time")
        return result

    @abstractmethod
    def _perform(self, order: Order) -> Outcome: ...

    def _perform_long(
        self, order: Order, last: BinaryIO, progress: Progress
    ) -> tuple[Outcome, int]:
        """Runs an operation whose last operand has any length, and also gives that length."""
        data = b"".join(files.pieces(last, PIECE_BYTES))
        operands = {**order.operands, order.operation.inputs[-1].name: data}
        return self._perform(order._replace(operands=operands)), len(data)

    def _with_length(self, operation: Operation, length: int | None) -> Operation:
        most = longest_result(self.build)
        if not operation.takes_length:
            if length is not None:
                raise InputError(f"{operation.name}'s results have fixed sizes; give no length")
            return operation
        if not isinstance(length, int) or not 0 <= length <= most:
            raise InputError(f"{operation.name} needs its result's length, from 0 to {most:,}")
        return operation.giving(length)

    def _operation(self, name: str) -> Operation:
        if name not in self.build.operations:
            if others := [str(each) for each in self.build.algorithms if each.has(name)]:
                raise InputError(f"{self.algorithm} cannot {name}; call using({others[0]!r}) first")
            able = schemes_with(name)
            mend = f"build it with {one_of(able)}" if able else "no scheme has that operation"
            raise InputError(f"{self.core} cannot {name}; {mend}")
        return self.build.operations[name]

    def _key_parts(self, public_key: Bytes) -> dict[str, bytes]:
        """A public key is what `keygen` takes, and then what it gives."""
        keygen, public_key = self._operation("keygen"), _as_bytes("public_key", public_key)
        parts = [*keygen.inputs, *keygen.outputs]
        if len(public_key) != (size := total_size(parts)):
            raise InputError(f"a public key has {size:,} bytes, not {len(public_key):,}")
        return split(public_key, parts)

    def _counted(self, outcome: Outcome) -> Outcome:
        self.cycles = outcome.cycles or 0
        return outcome


class _View(Device):
    def __init__(self, whole: Device, build: Core) -> None:
        super().__init__(build)
        self._whole, self._calls, self.takes_randomness = (
            whole,
            whole._calls,
            whole.takes_randomness,
        )

    def self_test(self) -> None:
        self._whole.self_test()

    def _perform(self, order: Order) -> Outcome:
        return self._whole._perform(order)

    def _perform_long(
        self, order: Order, last: BinaryIO, progress: Progress
    ) -> tuple[Outcome, int]:
        return self._whole._perform_long(order, last, progress)


def longest_result(core: Core) -> int:
    """The most bytes that a caller may ask for, where it chooses a result's length."""
    return min((1 << core.length_bits) - 1, LONGEST_RESULT)


def unless_refused(operation: str, outcome: Outcome) -> Outcome:
    if outcome.error:
        error = Error(outcome.error)
        meaning = outcome.meaning if isinstance(outcome, Explained) else ERROR_MEANINGS[error]
        raise DeviceError(f"{operation.upper()} ended with {error.name}: {meaning}")
    return outcome


def _as_file(name: str, data: Bytes | BinaryIO) -> BinaryIO:
    return cast(BinaryIO, data) if hasattr(data, "read") else io.BytesIO(_as_bytes(name, data))


def _as_bytes(name: str, data: Bytes) -> bytes:
    try:
        return data if type(data) is bytes else bytes(memoryview(data))
    except TypeError:
        raise InputError(f"{name} must be bytes, not {type(data).__name__}") from None
