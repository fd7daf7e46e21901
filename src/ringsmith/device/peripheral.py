"""A peripheral's commands, through its data windows and over the link."""

import struct
import time
from collections.abc import Callable, Sequence

from ringsmith.bus.jobs import words
from ringsmith.bus.registers import OPERAND_SLOTS, register_map
from ringsmith.device.link import MOST_WRITTEN, Access, Link
from ringsmith.errors import DeviceError
from ringsmith.spec import Command, Error, Operation, Outcome
from ringsmith.spec.operations import split, total_size

_PATIENCE = 10  # a job may go without progress for this many of the link's time-outs


class Peripheral:
    def __init__(self, link: Link) -> None:
        self._link, self._map = link, register_map()
        self._state: dict[str, int] = {}  # the fields of STATUS, ERROR and CYCLES

    def run(
        self,
        operation: Operation,
        operands: Sequence[bytes],
        progress: Callable[[int], object] | None = None,
    ) -> Outcome:
        self._exchange()
        if self._state["busy"]:  # with a job that an error or an earlier program has left
            self.zeroise()

        lengths = [
            Access(self._map.slot("LENGTH", slot), [len(data)])
            for slot, data in zip(OPERAND_SLOTS, operands, strict=False)
        ]
        self._exchange(*lengths, self._write("COMMAND", [operation.code]))
        data, sent = [word for operand in operands for word in words(operand)], 0
        while sent < len(data) and self._await(lambda: self._state["room"] > 0)["busy"]:
            piece = data[sent : sent + min(self._state["room"], MOST_WRITTEN)]
            self._exchange(self._write("DATA_IN", piece))
            sent += len(piece)
            if progress:
                progress(4 * sent)

        state = self._await()
        if state["code"] not in (Error.NONE, Error.REJECTED):
            return Outcome(error=state["code"], cycles=state["count"])
        whole = sent == len(data) and 4 * state["waiting"] == total_size(operation.outputs)
        self._require_ended(operation.name, whole and not state["refused"])

        window = Access(self._map.registers["DATA_OUT"].offset, reads=state["waiting"])
        read = self._link.transact(window) if operation.outputs else []
        results = split(struct.pack(f"<{len(read)}I", *read), operation.outputs)
        return Outcome(results, state["code"], state["reason"], cycles=state["count"])

    def zeroise(self) -> Outcome:
        self._exchange(self._write("COMMAND", [Command.ZEROISE]))
        self._await()
        self._require_ended("zeroise")
        return Outcome(cycles=self._state["count"])

    def _require_ended(self, name: str, whole: bool = True) -> None:
        """A reset leaves no error either, but only a command leaves a count of cycles."""
        if not (whole and self._state["count"]):
            raise DeviceError(f"{name.upper()} was cut short; the board may have been reset")

    def _await(self, enough: Callable[[], bool] = bool) -> dict[str, int]:
        """Until the command has ended, or `enough` holds."""
        deadline = time.monotonic() + _PATIENCE * self._link.timeout
        while self._state["busy"] and not enough():
            if time.monotonic() > deadline:
                raise DeviceError("the core stays busy; load the bitstream again")
            self._exchange()
        return self._state

    def _exchange(self, *writes: Access) -> None:
        registers = [self._map.registers[name] for name in ("STATUS", "ERROR", "CYCLES")]
        read = self._link.transact(*writes, *(Access(each.offset, reads=1) for each in registers))
        self._state = {
            name: (value & field.mask) >> field.low
            for register, value in zip(registers, read, strict=True)
            for name, field in register.fields.items()
        }

    def _write(self, register: str, values: Sequence[int]) -> Access:
        return Access(self._map.registers[register].offset, values)
