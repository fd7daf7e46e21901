"""A core's known answers, as a host would run them through the peripheral."""

from dataclasses import dataclass

from ringsmith.bus.registers import register_map
from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import known_answers
from ringsmith.spec import Core, Job, Operation
from ringsmith.spec.operations import split, total_size


@dataclass(frozen=True)
class BusJob:
    command: int
    operands: tuple[bytes, ...]
    results: tuple[bytes, ...] = ()
    error: int = 0  # the whole register
    randomness: bytes = b""

    @property
    def result(self) -> bytes:
        """As it comes through `DATA_OUT`."""
        return b"".join(self.results)


def bus_jobs(core: Core, seed: int = 0) -> list[BusJob]:
    return on_the_bus(core, known_answers(core, seed))


def on_the_bus(core: Core, jobs: list[Job]) -> list[BusJob]:
    """Without those that a core refuses differently on its streams than behind the peripheral."""
    return [bus_job(core, job) for job in jobs if core.has("status") or _is_built(core, job)]


def bus_job(core: Core, job: Job) -> BusJob:
    code, operation = _code(core, job), _operation(core, job)
    if operation is None:
        return BusJob(code, (), error=job.streams["status"][0])

    if protocol.takes_packets(core):
        packets = iter(job.packets)
        operands = tuple(b"" if each.size == 0 else next(packets) for each in operation.inputs)
    else:
        # A job that the core refuses has no data, but the peripheral checks the lengths first.
        data = job.streams["in"].ljust(total_size(operation.inputs), b"\0")
        operands = tuple(split(data, operation.inputs).values())
    outcome = protocol.outcome_of(operation, job.streams)
    error = outcome.error | outcome.reason << register_map().registers["ERROR"].fields["reason"].low
    results = tuple(outcome.results.values())
    return BusJob(code, operands, results, error, job.streams.get("random", b""))


def words(data: bytes) -> list[int]:
    return [int.from_bytes(data[start : start + 4], "little") for start in range(0, len(data), 4)]


def _code(core: Core, job: Job) -> int:
    return job.streams["cmd"][0] if core.has("cmd") else next(iter(core.operations.values())).code


def _operation(core: Core, job: Job) -> Operation | None:
    code = _code(core, job)
    return next((each for each in core.operations.values() if each.code == code), None)


def _is_built(core: Core, job: Job) -> bool:
    operation = _operation(core, job)
    return operation is not None and operation.built
