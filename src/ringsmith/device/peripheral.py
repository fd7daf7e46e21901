"""A peripheral's commands, through its data windows and over the link.

A reset or a zeroise can come between any two accesses, and leaves registers that read like success.
So each command is followed by a write that is sure to be refused. ERROR.refused then stays set
until the next command or reset, and is read last of all.
"""

import os
import struct
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ringsmith.bus.jobs import words
from ringsmith.bus.registers import OPERAND_SLOTS, RESULT_SLOTS, register_map
from ringsmith.catalogue.entropy import PERIODS
from ringsmith.catalogue.protocol import beat_values, result_bytes, results_in
from ringsmith.device import self_tests
from ringsmith.device.calls import Explained, Order, Progress
from ringsmith.device.link import (
    INJECTOR_OFFSET,
    MOST_READ,
    MOST_WRITTEN,
    Access,
    Link,
    RefusedError,
    injected,
)
from ringsmith.errors import DeviceError
from ringsmith.model.entropy import SEED_SAMPLES
from ringsmith.spec import AlgorithmCode, Command, Core, Error, Operation, Outcome

# A job waits for four seeds' samples at most, and a board may sample as seldom as this.
_NOISE_CYCLES = 4 * SEED_SAMPLES * PERIODS[-1]
_ALARM = "The board's noise source has failed a health test. {}; reset the board for new randomness"
_STATE = ("STATUS", "CYCLES", "ERROR")  # in the order that they are read


class Peripheral:
    def __init__(self, link: Link, core: Core) -> None:
        self._link, self._core, self._map = link, core, register_map()
        self._patience = core.patience + _NOISE_CYCLES * core.has("noise")
        self._state: dict[str, int] = {}  # the fields of the registers in _STATE

    def run(self, order: Order, progress: Progress = None) -> Outcome:
        """Runs the order, after any known-answer tests that are due.

        A new key gets its pairwise test.
        """
        core, operation, operands, randomness = order
        self._end_any_earlier_job()
        if self._state["untested"] and not self._state["failed"]:
            self.self_test()
        self._inject(operation, randomness)
        outcome = self._command(core, operation, operands, progress)
        if not outcome.error and self_tests.owes_a_pair_test(core, operation):
            self._inject(operation, os.urandom(len(randomness)))
            (public_key,) = outcome.results.values()
            if not self_tests.pair_holds(core, public_key, self._command):
                raise self._failure("the pairwise test of the new key")
        return outcome

    def self_test(self) -> None:
        self.zeroise("test")
        if not self_tests.known_answers_hold(self._core, partial(self._command, testing=True)):
            raise self._failure("a known-answer test")
        self.zeroise("passed")
        if self._state["untested"]:
            raise _cut_short("the self-test")

    def _failure(self, test: str) -> DeviceError:
        self.zeroise("failed")
        return DeviceError(f"the board has failed {test}, and refuses all until it is reset")

    def _inject(self, operation: Operation, randomness: bytes) -> None:
        """Sends the randomness to a lab's build, which takes a beat of `random` in each access."""
        if self._core.has("random") and (drawn := os.urandom(operation.mask_bytes) + randomness):
            stream, padded = self._core.stream("random"), drawn.ljust(injected(self._core), b"\0")
            self._exchange(Access(INJECTOR_OFFSET, beat_values(stream, padded)))

    def _command(
        self,
        core: Core,
        operation: Operation,
        operands: Mapping[str, bytes],
        progress: Progress = None,
        *,
        testing: bool = False,
    ) -> Outcome:
        """`core` is running the operation's algorithm."""
        named = core.algorithm.code if len(core.algorithms) > 1 else AlgorithmCode.FIRST
        command = self._map.command(operation.code, named) | self._flags(*["test"] * testing)
        in_order = [operands[each.name] for each in operation.inputs]
        alarmed = self._state["alarm"]
        try:
            results = self._results(command, operation, in_order, progress)
        except RefusedError:
            results = None
            self._exchange()

        state, code = self._state, self._state["code"]
        if code == Error.NO_ENTROPY and state["alarm"]:
            key = "The key is kept" if alarmed else "That was in mid-job, so the key may be gone"
            return Explained(error=code, cycles=state["count"], meaning=_ALARM.format(key))
        if code not in (Error.NONE, Error.REJECTED):
            return Outcome(error=code, cycles=state["count"])
        agrees = state["accepted"] == (operation.judges and code == Error.NONE)
        agrees &= state["untested"] == testing
        if results is None or not (agrees and state["count"] and state["refused"]):
            raise _cut_short(operation.name)
        return Outcome(
            results_in(results, operation.outputs), code, state["reason"], cycles=state["count"]
        )

    def zeroise(self, *flags: str) -> Outcome:
        self._exchange(self._write("COMMAND", [Command.ZEROISE | self._flags(*flags)]))
        self._await()
        if not self._state["count"]:  # a reset leaves no error either, but it clears the count
            raise _cut_short("zeroise")
        return Outcome(cycles=self._state["count"])

    def _end_any_earlier_job(self) -> None:
        """Lets a job that has all its operands run to its end, which keeps the key."""
        self._exchange()
        if not self._ends_or(self._has_room) or self._state["busy"]:
            self.zeroise()

    def _results(
        self, command: int, operation: Operation, operands: Sequence[bytes], progress: Progress
    ) -> bytes | None:
        """The job's results, or None unless it took all its operands and gave all its results."""
        lengths = [
            Access(self._map.slot("LENGTH", slot), [len(data)])
            for slot, data in zip(OPERAND_SLOTS, operands, strict=False)
        ]
        if operation.asked is not None:
            lengths.append(Access(self._map.slot("LENGTH", RESULT_SLOTS[0]), [operation.asked]))
        witness = self._write("IDENTITY", [0])._replace(may_be_refused=True)
        self._exchange(*lengths, self._write("COMMAND", [command]), witness)

        data, sent = [word for operand in operands for word in words(operand)], 0
        while sent < len(data) and self._await(self._has_room)["busy"]:
            piece = data[sent : sent + min(self._state["room"], MOST_WRITTEN)]
            self._exchange(self._write("DATA_IN", piece))
            sent += len(piece)
            if progress:
                progress(4 * sent)

        # A result whose length was chosen can be longer than the buffer, so it is read as it comes.
        read: list[int] = []
        while operation.asked and self._await(self._has_results)["busy"]:
            read += self._popped()
        if sent < len(data) or 4 * (len(read) + self._await()["waiting"]) != result_bytes(
            operation
        ):
            return None
        while 4 * len(read) < result_bytes(operation) and self._has_results():
            read += self._popped()
        whole = 4 * len(read) == result_bytes(operation)
        return struct.pack(f"<{len(read)}I", *read) if whole else None

    def _popped(self) -> list[int]:
        count = min(self._state["waiting"], MOST_READ)
        return self._exchange(Access(self._map.registers["DATA_OUT"].offset, reads=count))

    def _has_results(self) -> bool:
        return self._state["waiting"] > 0

    def _has_room(self) -> bool:
        return self._state["room"] > 0

    def _await(self, enough: Callable[[], bool] = bool) -> dict[str, int]:
        if not self._ends_or(enough):
            raise DeviceError(
                f"the core has hung, with no progress in {self._patience:,} cycles; "
                "load the bitstream again"
            )
        return self._state

    def _ends_or(self, enough: Callable[[], bool]) -> bool:
        """Waits until the command has ended or `enough` holds. The board's own cycles time it."""
        waited = 0
        while self._state["busy"] and not enough():
            if waited > self._patience:
                return False
            before = self._state["count"]
            self._exchange()
            waited += (
                self._state["count"] - before
            ) % 2**32 or self._patience  # if it stands still
        return True

    def _exchange(self, *accesses: Access) -> list[int]:
        """Makes the accesses and returns what they read. It then reads the state."""
        registers = [self._map.registers[name] for name in _STATE]
        read = self._link.transact(*accesses, *(Access(each.offset, reads=1) for each in registers))
        self._state = {
            name: (value & field.mask) >> field.low
            for register, value in zip(registers, read[-len(_STATE) :], strict=True)
            for name, field in register.fields.items()
        }
        return read[: -len(_STATE)]

    def _flags(self, *names: str) -> int:
        return sum(self._map.registers["COMMAND"].fields[each].mask for each in names)

    def _write(self, register: str, values: Sequence[int]) -> Access:
        return Access(self._map.registers[register].offset, values)


def _cut_short(operation: str) -> DeviceError:
    return DeviceError(
        f"{operation.upper()} was cut short; the board may have been reset or zeroised"
    )
