"""What travels on a core's streams.

A stream's contents are bytes. Each beat has whole bytes for each of its signals, the lowest first.
Only a binary operand that is narrower than a byte is packed tighter, bit after bit.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ringsmith.model import ring
from ringsmith.spec import Core, Error, Field, Job, Operation, Outcome, Request, Stream
from ringsmith.spec.operations import DEVICE_SEED, split

# A core that ends a command with one of these has taken none of its data.
AT_ONCE = (Error.UNKNOWN_COMMAND, Error.NO_KEY, Error.LEFT_OUT)
LONGEST_RESULT = 1 << 20  # in bytes, where a caller chooses: results are held in memory


def whole_beats(stream: Stream, data: bytes) -> bytes:
    """The contents with `stream.beat_bytes` bytes for each beat."""
    if stream.name != "g" or stream.width >= 8:
        return data
    return ring.pack_bytes(
        ring.unpack_bits(data).reshape(-1, stream.width) @ (1 << np.arange(stream.width))
    )


def beat_values(stream: Stream, data: bytes) -> list[int]:
    """Each beat as one number: its signals side by side, the first in the low bits."""
    beats, values = whole_beats(stream, data), []
    for start in range(0, len(beats), stream.beat_bytes):
        value = place = 0
        for _, width in stream.signals:
            end = start + -(-width // 8)
            value |= int.from_bytes(beats[start:end], "little") << place
            start, place = end, place + width
        values.append(value)
    return values


def queued(jobs: Sequence[Job]) -> Job:
    """The jobs back to back."""
    names = dict.fromkeys(name for job in jobs for name in job.streams)
    return Job({name: b"".join(job.streams.get(name, b"") for job in jobs) for name in names})


def job(core: Core, operation: Operation, request: Request, outcome: Outcome) -> Job:
    """The job in which this request gets this outcome."""
    if outcome.error in AT_ONCE:
        status = _beat(core.stream("status"), data=outcome.error)
        return Job({**command(0).streams, "cmd": _command(core, operation), "status": status})
    results = () if outcome.error else operation.outputs
    streams = {
        **offered(core, operation, request),
        **_laid_out(core, "out", results, outcome.results),
    }
    if core.has("status"):
        streams["status"] = _beat(core.stream("status"), data=outcome.error, reason=outcome.reason)
    if core.has("verdict"):
        streams["verdict"] = bytes([not outcome.error, outcome.reason])
    timed = operation.timed and outcome.error in (Error.NONE, Error.REJECTED)
    packets = _packets(operation, request) if takes_packets(core) else ()
    return Job(streams, operation.name if timed else None, packets)


def offered(core: Core, operation: Operation, request: Request) -> dict[str, bytes]:
    """The contents of the core's input streams."""
    if takes_packets(core):
        width = core.width("in")
        streams = {"in": b"".join(packet(p, width=width) for p in _packets(operation, request))}
    else:
        streams = _laid_out(core, "in", operation.inputs, request.operands)
    if core.has("cmd"):
        drawn = request.masks + request.randomness
        streams = {"cmd": _command(core, operation), "random": drawn, **streams}
    return streams | ({DEVICE_SEED: request.device_seed} if operation.reads_device_seed else {})


def ending_bytes(core: Core, operation: Operation) -> int:
    """What the core's last stream has delivered once the operation is over."""
    last = core.streams[-1]
    return next((f.size or 0 for f in operation.outputs if f.name == last.name), last.beat_bytes)


def outcome_of(operation: Operation, given: Mapping[str, bytes]) -> Outcome:
    """From the contents of the core's output streams."""
    error, reason, *_ = given.get("status", b"\0") + b"\0"
    if "verdict" in given:
        accepted, reason = given["verdict"]
        error = Error.NONE if accepted else Error.REJECTED
    own = {each.name: given[each.name] for each in operation.outputs if each.name in given}
    results = own or results_in(given.get("out", b""), operation.outputs)
    return Outcome({} if error else results, error, reason)


def command_of(core: Core, job: Job) -> dict[str, int]:
    """The signals of its beat on `cmd`. A core without that stream has just one operation."""
    if not core.has("cmd"):
        return {"data": core.algorithm.operations[0].code}
    stream, signals = core.stream("cmd"), {}
    (beat,) = beat_values(stream, job.streams["cmd"])
    for name, width in stream.signals:
        beat, signals[name] = divmod(beat, 1 << width)
    return signals


def whole_words(size: int) -> int:
    """Each result on `out` starts a 32-bit word, and zeros fill its last."""
    return size + -size % 4


def filled_up(result: bytes) -> bytes:
    return result.ljust(whole_words(len(result)), b"\0")


def result_bytes(operation: Operation) -> int:
    """What `out` carries when it succeeds."""
    return sum(whole_words(each.size or 0) for each in operation.outputs)


def results_in(data: bytes, fields: Sequence[Field]) -> dict[str, bytes]:
    padded = split(data, [replace(each, size=whole_words(each.size or 0)) for each in fields])
    return {each.name: padded[each.name][: each.size] for each in fields}


def takes_packets(core: Core) -> bool:
    return core.has("in") and bool(core.stream("in").sidebands)


def command(
    code: int, randomness: bytes = b"", data: bytes = b"", out: bytes = b"", status: int = 0
) -> Job:
    """A job from raw contents, for a core with the streams `cmd` and `status`."""
    streams = {"random": randomness, "in": data, "out": out}
    return Job({"cmd": bytes([code]), **streams, "status": bytes([status])})


def packet(data: bytes, *, last: bool = True, width: int = 32) -> bytes:
    """The beats of a stream with keep and last. Without `last`, the data must fill its beats."""
    size = width // 8
    count = max(-(-len(data) // size), 1)
    beats = np.zeros((count, size + 2), np.uint8)
    beats[:, :size] = np.frombuffer(data.ljust(count * size, b"\0"), np.uint8).reshape(count, size)
    beats[:, size] = 2**size - 1
    beats[-1, size:] = 2 ** (len(data) - (count - 1) * size) - 1, last
    return beats.tobytes()


def verification(
    core: Core,
    public_key: bytes,
    signature: bytes,
    message: bytes,
    *,
    timed: bool = False,
    **further: bytes,
) -> Job:
    operation = core.operations["verify"]
    operands = {"public_key": public_key, "signature": signature, "message": message, **further}
    request = Request({each.name: operands.get(each.name, b"") for each in operation.inputs})
    made = job(core, operation, request, operation.model(request))
    return made if timed else replace(made, timed_as=None)


def _command(core: Core, operation: Operation) -> bytes:
    signals = {"algorithm": core.algorithm.code, "length": operation.asked or 0}
    return _beat(core.stream("cmd"), data=operation.code, **signals)


def _beat(stream: Stream, **values: int) -> bytes:
    """Values that the stream has no signal for are left out."""
    sizes = {name: -(-width // 8) for name, width in stream.signals}
    return b"".join(values.get(name, 0).to_bytes(size, "little") for name, size in sizes.items())


def _packets(operation: Operation, request: Request) -> tuple[bytes, ...]:
    return tuple(request.operands[each.name] for each in operation.inputs if each.size != 0)


def _laid_out(
    core: Core, shared: str, fields: Sequence[Field], values: Mapping[str, bytes]
) -> dict[str, bytes]:
    own = {each.name: values[each.name] for each in fields if core.has(each.name)}
    rest = b"".join(filled_up(values[each.name]) for each in fields if each.name not in own)
    return {**own, shared: rest} if core.has(shared) else own
