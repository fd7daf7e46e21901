"""A core's known answers, as a host would run them through the peripheral."""

from dataclasses import dataclass

from ringsmith.bus.registers import register_map
from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import known_answers
from ringsmith.spec import Core, Job, Operation
from ringsmith.spec.operations import split, total_size


@dataclass(frozen=True)
class BusJob:
    command: int  # the whole register
    operands: tuple[bytes, ...]
    results: tuple[bytes, ...] = ()
    error: int = 0  # the whole register
    randomness: bytes = b""
    length: int | None = None  # of the result, where the host chooses it

    @property
    def result(self) -> bytes:
        """The results as `DATA_OUT` gives them, each padded to whole words."""
        return b"".join(map(protocol.filled_up, self.results))


def bus_jobs(core: Core, seed: int = 0) -> list[BusJob]:
    return on_the_bus(core, known_answers(core, seed))


def on_the_bus(core: Core, jobs: list[Job]) -> list[BusJob]:
    """The jobs for a bus. Those that the peripheral refuses otherwise than the core are dropped."""
    return [bus_job(core, job) for job in jobs if core.has("status") or _is_built(core, job)]


def bus_job(core: Core, job: Job) -> BusJob:
    operation, beat = _operation(core, job), protocol.command_of(core, job)
    command = register_map().command(beat["data"], beat.get("algorithm", 0))
    if operation is None:
        return BusJob(command, (), error=job.streams["status"][0])

    if protocol.takes_packets(core):
        refused = [bytes(each.size or 0) for each in operation.inputs]
        packets = iter(job.packets or refused)
        operands = tuple(b"" if each.size == 0 else next(packets) for each in operation.inputs)
    else:
        # A job that the core refuses has no data, but the peripheral checks the lengths first.
        data = job.streams["in"].ljust(total_size(operation.inputs), b"\0")
        operands = tuple(split(data, operation.inputs).values())
    outcome = protocol.outcome_of(operation, job.streams)
    error = outcome.error | outcome.reason << register_map().registers["ERROR"].fields["reason"].low
    results = tuple(outcome.results.values())
    return BusJob(
        command, operands, results, error, job.streams.get("random", b""), operation.asked
    )


def words(data: bytes) -> list[int]:
    return [int.from_bytes(data[start : start + 4], "little") for start in range(0, len(data), 4)]


def _operation(core: Core, job: Job) -> Operation | None:
    beat = protocol.command_of(core, job)
    named = (each for each in core.algorithms if beat.get("algorithm", 0) in (0, each.code))
    operations = (each for algorithm in named for each in algorithm.operations)
    found = next((each for each in operations if each.code == beat["data"]), None)
    return found.giving(beat["length"]) if found and found.takes_length else found


def _is_built(core: Core, job: Job) -> bool:
    operation = _operation(core, job)
    return operation is not None and operation.built
