"""What the answers of the three families share: a device that can do what a group asks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ringsmith.acvp.prompts import Fields, Unsupported
from ringsmith.device.calls import Device, unless_refused
from ringsmith.spec.operations import total_size

# Reading a test only returns a function that runs it, so all tests are validated before any runs.
Work = Callable[[], Mapping[str, object]]


@dataclass(frozen=True)
class Bench:
    device: Device
    tick: Callable[[], object]  # called within a long test

    def running(self, algorithm: str, *operations: str) -> Device:
        if algorithm not in self.device.algorithms:
            raise Unsupported(
                f"this {self.device.build.architecture} does not run {algorithm[:40]}"
            )
        device = self.device.using(algorithm)
        for name in operations:
            if name not in device.build.operations or not device.build.operations[name].built:
                mend = "; build the board with --lab" if name == "export_key" else ""
                raise Unsupported(f"this build has no {name}{mend}")
        return device

    def for_group(self, group: Fields, family: str, *operations: str) -> Device:
        if not (algorithm := group.get("parameterSet", str)).startswith(family):
            raise Unsupported(f"its parameterSet is not one of {family}")
        return self.running(algorithm, *operations)


def operand_bytes(device: Device, operation: str) -> int:
    return total_size(device.build.operations[operation].inputs)


def require_given_randomness(device: Device) -> None:
    if not device.takes_randomness:
        raise Unsupported(
            "it gives the randomness, and this board makes its own; build it with --lab"
        )


def results(device: Device, operation: str, randomness: bytes, **operands: bytes) -> list[bytes]:
    outcome = device.attempt(operation, operands, randomness)
    return list(unless_refused(operation, outcome).results.values())
