"""A device that is a core's RTL in the simulator, driven through its streams."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import BinaryIO

from ringsmith import files
from ringsmith.catalogue import protocol
from ringsmith.catalogue.random.declaration import ALARM, NOISE
from ringsmith.device.calls import PIECE_BYTES, Device, Order, Progress
from ringsmith.device.simulator import Reply, Simulator, StreamError, Traffic
from ringsmith.errors import CheckError, DeviceError
from ringsmith.model.sampling import RandomBytes
from ringsmith.spec import Key, Operation, Outcome, Request

_PIECE_CYCLES = 32 * PIECE_BYTES  # several times what the slowest signer needs for one
_MOST_SAMPLES = 1 << 20  # of noise for one job, which draws before its long part


class Simulated(Device):
    """After a call that was cut short, it starts afresh and makes the same key again.

    `noise` gives the samples for a core that makes its own randomness, in the low bit of each byte.
    """

    def __init__(
        self, simulator: Simulator, noise: RandomBytes = os.urandom, device_seed: bytes = b""
    ) -> None:
        super().__init__(simulator.core)
        self._simulator, self._noise, self._device_seed = simulator, noise, device_seed
        self.takes_randomness = not self.build.has(NOISE.name)
        self._in_step = True
        self._keyings: dict[str, Order] = {}  # the command that made each family's key

    def _perform(self, order: Order) -> Outcome:
        operation = order.operation
        self._begin()
        for family in order.changed_keys if operation.built else ():
            self._keyings.pop(family, None)
        outcome = self._carried_out(order)
        repeatable = self.takes_randomness or not operation.draws
        if operation.key is Key.SETS and repeatable and not outcome.error:
            self._keyings[order.core.algorithm.family] = order
        self._in_step = True
        return outcome

    def _begin(self) -> None:
        if not self._in_step:
            self._simulator.restart()
            for keying in self._keyings.values():
                self._carried_out(keying)
        self._in_step = False

    def _carried_out(self, order: Order) -> Outcome:
        core, operation, operands, randomness = order
        if operation.name not in core.operations:  # zeroise, of a core without secrets
            self._simulator.reset()
            return Outcome()
        masks = os.urandom(operation.mask_bytes) if self.takes_randomness else b""
        request = Request(operands, randomness, device_seed=self._device_seed, masks=masks)
        reply = self._ended(operation, protocol.offered(core, operation, request))
        return self._outcome(operation, reply, reply.cycles)

    def _ended(self, operation: Operation, inputs: dict[str, bytes]) -> Reply:
        if not self.takes_randomness:
            inputs[NOISE.name] = self._noise(min(self.build.patience, _MOST_SAMPLES))
        try:
            reply = self._simulator.exchange(inputs, protocol.ending_bytes(self.build, operation))
        except StreamError as error:
            if ALARM not in error.reply.flags:
                raise
            raise DeviceError(
                f"{operation.name.upper()} got no randomness: the noise failed a health test"
            ) from None
        # More noise is on offer than any job takes.
        return reply if self.takes_randomness else replace(reply, unread_beats=0)

    def _perform_long(
        self, order: Order, last: BinaryIO, progress: Progress
    ) -> tuple[Outcome, int]:
        """A piece at a time, so that memory does not grow with it."""
        operation, pieces = order.operation, files.pieces(last, PIECE_BYTES)
        shortened = replace(operation, inputs=operation.inputs[:-1])
        inputs = protocol.offered(order.core, shortened, Request(order.operands))
        width, size, cycles = self.build.width("in"), 0, 0
        piece = next(pieces, b"")
        self._begin()
        for following in pieces:
            inputs["in"] += protocol.packet(piece, last=False, width=width)
            reply = self._taken(operation, inputs)
            if reply.outputs[self.build.streams[-1].name]:  # refused at once
                break
            cycles += reply.elapsed if cycles else reply.cycles
            size, piece, inputs = size + len(piece), following, {"in": b""}
            if progress:
                progress(size)
        else:
            inputs["in"] += protocol.packet(piece, width=width)
            reply = self._ended(operation, {**inputs, "random": order.randomness})
            cycles += reply.elapsed if cycles else reply.cycles
        outcome = self._outcome(operation, reply, cycles)
        self._in_step = True
        return outcome, size + len(piece)

    def _taken(self, operation: Operation, inputs: Mapping[str, bytes]) -> Reply:
        """A core that lacks the key takes nothing, and gives its status instead."""
        limit = Traffic(cycle_limit=_PIECE_CYCLES) if operation.key is Key.NEEDS else Traffic()
        reply = self._simulator.exchange(inputs, 0, limit)
        if reply.unread_beats and not reply.outputs["status"]:
            raise CheckError(f"the RTL of {self.core} stopped in the middle of a message")
        return reply

    def _outcome(self, operation: Operation, reply: Reply, cycles: int) -> Outcome:
        if self.build.entry.wipes_after_results and reply.result_cycles:
            cycles -= reply.cycles - reply.result_cycles
        outcome = protocol.outcome_of(operation, reply.outputs)
        expected = 0 if outcome.error else protocol.result_bytes(operation)
        given = len(reply.outputs["out"]) if "out" in reply.outputs else expected
        if given != expected or (reply.unread_beats and not outcome.error):
            raise CheckError(
                f"the RTL of {self.core} ended {operation.name} with {reply.unread_beats} input "
                f"beats unread, and gave {given:,} bytes of {expected:,}"
            )
        return replace(outcome, cycles=cycles)
