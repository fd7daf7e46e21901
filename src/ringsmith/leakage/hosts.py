"""A host that gives each copy of a netlist its own jobs, and checks all their results."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringsmith.catalogue.protocol import beat_values
from ringsmith.gates.hosts import Host
from ringsmith.gates.lanes import LANES
from ringsmith.gates.netlists import LOW, Netlist
from ringsmith.leakage.trials import Trial
from ringsmith.spec import Core, Job, Stream

CLASS_LANES = LANES // 2  # the fixed class has the first half
_Bits = NDArray[np.uint8]


class _Table(NamedTuple):
    """A stream's words for the host's ROMs."""

    bits: _Bits  # by beat, bit and secret. The fixed secret is the first
    masks: NDArray[np.bool_]  # by beat and bit
    roms: Sequence[tuple[int, slice]]


class Hosted:
    def __init__(self, core: Core, netlist: Netlist, trial: Trial) -> None:
        self._host, self._trial, self._tables = Host(netlist), trial, list[_Table]()
        wrong = []
        for stream in core.streams:
            valid, _, signals = self._host.signals(stream)
            if stream.direction == "in":
                self._follow(stream, [valid, *signals])
            else:
                self._host.take(stream)
                due, *expected, last = nets = self._host.nets(len(signals) + 2)
                self._follow(stream, nets)
                pairs = zip(signals, expected, strict=True)
                differences = [self._host.gate(LOW, LOW, *each) for each in pairs]
                right = self._host.equal([due, *differences], 1)
                wrong.append(self._host.equal([valid, right], 0b01))

        # The last stream is an output, and ends each job.
        ending = self._host.equal([valid, last], 0b11)
        self.outputs = [self._host.equal(wrong, 0), due, ending]  # as traces.cpp numbers them
        self.netlist = self._host.with_the_core()
        self.roms = [rom for table in self._tables for rom, _ in table.roms]

    def contents(self, source: np.random.Generator, *, paired: bool = False) -> Iterator[bytes]:
        """The ROMs' contents, for a list of jobs in each copy.

        If `paired`, both classes get the same masks.
        """
        secrets = np.zeros(LANES, np.intp)
        secrets[CLASS_LANES:] = 1 + source.integers(len(self._trial.others), size=CLASS_LANES)
        for bits, masks, roms in self._tables:
            lanes = np.packbits(bits.take(secrets, axis=2), axis=2, bitorder="little")
            drawn = source.integers(256, size=(masks.sum(), 2, CLASS_LANES // 8), dtype=np.uint8)
            lanes[masks] = drawn[:, [0, 0 if paired else 1]].reshape(-1, LANES // 8)
            yield from (lanes[:, part].tobytes() for _, part in roms)

    def _follow(self, stream: Stream, nets: Sequence[int]) -> None:
        lists = [self._trial.fixed, *self._trial.others, self._trial.remasked]
        words = [_words(stream, each) for each in lists]
        if depth := max(map(len, words)):
            bits = np.stack([_bits(each, depth, len(nets)) for each in words], axis=2)
            roms = self._host.follow(stream, [0] * depth, nets)
            self._tables.append(_Table(bits, bits[..., 0] != bits[..., -1], roms))


def _words(stream: Stream, jobs: Sequence[Job]) -> list[int]:
    """A word for each beat: a valid bit, the data, and whether the beat ends its job."""
    width, words = sum(width for _, width in stream.signals), []
    for job in jobs:
        beats = beat_values(stream, job.streams.get(stream.name, b""))
        words += [((at == len(beats)) << width | e) << 1 | 1 for at, e in enumerate(beats, 1)]
    return words


def _bits(words: Sequence[int], depth: int, width: int) -> _Bits:
    size = width // 8 + 1
    data = b"".join(each.to_bytes(size, "little") for each in words).ljust(depth * size, b"\0")
    rows = np.frombuffer(data, np.uint8).reshape(depth, size)
    return np.unpackbits(rows, axis=1, count=width, bitorder="little")
