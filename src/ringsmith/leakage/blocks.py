"""A netlist as the tables of copies.h: blocks of nets, worked out only when an input moves."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ringsmith.gates.lanes import listed
from ringsmith.gates.netlists import HIGH, LOW, FlipFlop, Gate, Lut, Netlist, Read, Step

Item = TypeVar("Item")
BLOCK = 16
_STRETCH = 16 * BLOCK
_FLIP_FLOPS, _GATES = -2, -1  # a block's kind, where that is not the RAM that it reads


class _Block(NamedTuple):
    kind: int
    nets: Sequence[int]
    inputs: Sequence[Sequence[int]]  # three for each net, or for a RAM just its address
    tables: Sequence[int] = ()
    first_bit: int = 0  # of that RAM's word


class Blocks:
    """Block 0 has the constants and the reset, the next ones flip-flops, and the rest gates."""

    def __init__(self, netlist: Netlist, outputs: Sequence[int]) -> None:
        self._netlist, self._outputs, fresh = netlist, outputs, itertools.count(netlist.nets)
        flip_flops, buffers = _in_place(netlist.flip_flops, fresh)
        registers = [
            _Block(_FLIP_FLOPS, [e.q for e in each], [(e.enable, e.d, e.clear) for e in each])
            for each in _in_blocks(flip_flops)
        ]
        self._first_gates = 1 + len(registers)
        self._blocks = [
            _Block(_GATES, [LOW, HIGH, *netlist.ports["rst_i"]], []),
            *registers,
            *_settling([*netlist.steps, *buffers]),
        ]
        self.nets = [net for e in self._blocks for net in (*e.nets, *[LOW] * BLOCK)[:BLOCK]]
        self._slots = defaultdict(int, {net: at for at, net in enumerate(self.nets) if net})

    def tables(self, watched: Collection[int]) -> list[int]:
        readers = [defaultdict[int, int](int) for _ in self._blocks]  # a bit for each net it reads
        for at, block in enumerate(self._blocks):
            for net in itertools.chain(*block.inputs):
                source, place = divmod(self._slots[net], BLOCK)
                if source != at or block.kind == _FLIP_FLOPS:
                    readers[source][at] |= 1 << place

        def slots(nets: Sequence[int]) -> list[int]:
            return [len(nets), *(self._slots[each] for each in nets)]

        blocks = [
            [
                each.kind - _FLIP_FLOPS,
                each.first_bit,
                sum((net not in watched) << at for at, net in enumerate(each.nets)),
                *slots([*itertools.chain(*each.inputs)]),
                *listed([[table] for table in each.tables]),
                *listed([*readers[number].items()]),
            ]
            for number, each in enumerate(self._blocks)
        ]
        writes = [
            [each.ram, self._slots[each.enable], *slots(each.address), *slots(each.data)]
            for each in self._netlist.writes
        ]
        return [self._first_gates, *slots(self._outputs), *listed(blocks), *listed(writes)]


def _in_blocks(items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[at : at + BLOCK] for at in range(0, len(items), BLOCK)]


def _settling(steps: Sequence[Step]) -> Iterator[_Block]:
    for _, alike in itertools.groupby(map(_in_a_lut, steps), type):
        run = list(alike)
        for luts in _in_blocks(_by_level([each for each in run if isinstance(each, Lut)])):
            inputs = [(*each.inputs, LOW, LOW)[:3] for each in luts]
            yield _Block(_GATES, [e.out for e in luts], inputs, [e.table for e in luts])
        for read in (each for each in run if isinstance(each, Read)):
            for at, data in enumerate(_in_blocks(read.data)):
                yield _Block(read.ram, data, [read.address], first_bit=BLOCK * at)


def _in_a_lut(step: Step) -> Lut | Read:
    """A gate as a LUT. The host's gates have three inputs at most."""
    if not isinstance(step, Gate):
        return step
    inputs = sorted({net for net in step[1:] if net > HIGH}) or [LOW]
    columns = {**dict(zip(inputs, (0xAA, 0xCC, 0xF0), strict=False)), LOW: 0, HIGH: 0xFF}
    select, high, low, flip = (columns[net] for net in step[1:])
    return Lut(step.out, inputs, (select & high | ~select & low) ^ flip)


def _by_level(luts: Sequence[Lut]) -> list[Lut]:
    """Sorts each stretch of gates by depth, so that neighbours seldom wait for one another."""
    found = list[Lut]()
    for start in range(0, len(luts), _STRETCH):
        stretch, levels = luts[start : start + _STRETCH], dict[int, int]()
        for each in stretch:
            levels[each.out] = 1 + max((levels.get(net, 0) for net in each.inputs), default=0)
        found += sorted(stretch, key=lambda each: levels[each.out])
    return found


def _in_place(
    flip_flops: Sequence[FlipFlop], fresh: Iterator[int]
) -> tuple[list[FlipFlop], list[Gate]]:
    """In an order in which each is clocked before the one that it copies, and any buffers needed.

    Those that copy from equally far down a chain keep their order, and so stay beside their like.
    """
    by_output, buffers = {each.q: each for each in flip_flops}, dict[int, int]()

    def buffered(net: int) -> int:
        return buffers.setdefault(net, next(fresh)) if net in by_output else net

    depths: dict[int, int] = {}
    for start in flip_flops:
        chain, net = dict[int, None](), start.q
        while net in by_output and net not in depths and net not in chain:
            chain[net], net = None, by_output[net].d
        if net in chain:  # a ring
            last = by_output[next(reversed(chain))]
            by_output[last.q] = last._replace(d=buffered(net))
        for each in reversed(chain):
            depths[each] = depths.get(by_output[each].d, -1) + 1

    ordered = sorted(by_output.values(), key=lambda each: -depths[each.q])
    controlled = [e._replace(enable=buffered(e.enable), clear=buffered(e.clear)) for e in ordered]
    return controlled, [Gate(out, LOW, LOW, net, LOW) for net, out in buffers.items()]
