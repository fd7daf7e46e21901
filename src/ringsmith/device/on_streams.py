"""A device that is a core's RTL in the simulator, driven through its streams."""

import io
from collections.abc import Mapping
from dataclasses import replace
from typing import BinaryIO

from ringsmith.catalogue import protocol
from ringsmith.device.calls import Device, Progress
from ringsmith.device.simulator import Reply, Simulator
from ringsmith.errors import CheckError
from ringsmith.spec import Operation, Outcome, Request
from ringsmith.spec.operations import total_size

_PIECE_BYTES = 1 << 14


class Simulated(Device):
    def __init__(self, simulator: Simulator) -> None:
        super().__init__(simulator.core)
        self._simulator = simulator

    def _perform(
        self, operation: Operation, operands: Mapping[str, bytes], randomness: bytes
    ) -> Outcome:
        if operation.name not in self.build.operations:  # zeroise, of a core without secrets
            self._simulator.reset()
            return Outcome()
        inputs = protocol.offered(self.build, operation, Request(operands, randomness))
        reply = self._simulator.exchange(inputs, protocol.ending_bytes(self.build, operation))
        until_results = self.build.entry.wipes_after_results and reply.result_cycles
        return self._outcome(operation, reply, until_results or reply.cycles)

    def _perform_long(
        self,
        operation: Operation,
        head: Mapping[str, bytes],
        last: bytes | BinaryIO,
        progress: Progress,
    ) -> tuple[Outcome, int]:
        """A piece at a time, so that memory does not grow with it."""
        source = io.BytesIO(last) if isinstance(last, bytes) else last
        shortened = replace(operation, inputs=operation.inputs[:-1])
        inputs = protocol.offered(self.build, shortened, Request(head))
        size = cycles = 0
        piece = source.read(_PIECE_BYTES)
        while True:
            following = source.read(_PIECE_BYTES)
            inputs["in"] += protocol.packet(piece, last=not following, width=self.build.width("in"))
            until = 0 if following else protocol.ending_bytes(self.build, operation)
            reply = self._simulator.exchange(inputs, until)
            cycles += reply.elapsed if cycles else reply.cycles
            size, piece, inputs = size + len(piece), following, {"in": b""}
            if not following:
                return self._outcome(operation, reply, cycles), size
            if progress:
                progress(size)

    def _outcome(self, operation: Operation, reply: Reply, cycles: int) -> Outcome:
        outcome = protocol.outcome_of(operation, reply.outputs)
        expected = 0 if outcome.error else total_size(operation.outputs)
        given = len(reply.outputs["out"]) if "out" in reply.outputs else expected
        if given != expected or (reply.unread_beats and not outcome.error):
            raise CheckError(
                f"the RTL of {self.core} ended {operation.name} with {reply.unread_beats} input "
                f"beats unread, and gave {given:,} bytes of {expected:,}"
            )
        return replace(outcome, cycles=cycles)
