"""A host that never stalls, as further gates around a core's netlist."""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import replace

from ringsmith import hdl
from ringsmith.gates.netlists import HIGH, LOW, FlipFlop, Gate, Netlist, Read, add_ram, ordered
from ringsmith.spec import Stream


class Host:
    """The host's gates. Its flip-flops and RAMs are numbered after the core's."""

    def __init__(self, netlist: Netlist) -> None:
        self._core, self._fresh = netlist, itertools.count(netlist.nets)
        self._steps, self._rams = [*netlist.steps], [*netlist.rams]
        self._flip_flops = [*netlist.flip_flops]

    def with_the_core(self) -> Netlist:
        steps, flip_flops = ordered(self._steps), self._flip_flops
        return replace(
            self._core, nets=next(self._fresh), steps=steps, rams=self._rams, flip_flops=flip_flops
        )

    def nets(self, count: int) -> list[int]:
        return [*itertools.islice(self._fresh, count)]

    def signals(self, stream: Stream) -> tuple[int, int, list[int]]:
        """Valid, ready, and the rest side by side."""
        (valid,), (ready,), *rest = (self._core.ports[e.name] for e in hdl.ports([stream])[2:])
        return valid, ready, [*itertools.chain(*rest)]

    def take(self, stream: Stream) -> None:
        self._steps.append(Gate(self.signals(stream)[1], LOW, LOW, HIGH, LOW))

    def offer(self, stream: Stream, beats: Sequence[int]) -> None:
        valid, _, signals = self.signals(stream)
        self.follow(stream, [beat << 1 | 1 for beat in beats], [valid, *signals])

    def follow(
        self, stream: Stream, words: Sequence[int], nets: Sequence[int]
    ) -> list[tuple[int, slice]]:
        """Drives these nets with a word for each beat, and then with zeros. Returns its ROMs."""
        count, roms = self.nets(len(words).bit_length()), add_ram(self._rams, words, len(nets))
        self._steps += [Read(rom, count, nets[bits]) for rom, bits in roms]

        valid, ready, _ = self.signals(stream)
        carry = self.equal([valid, ready, *self._core.ports["rst_i"]], 0b011)
        for bit in count:
            self.register(self.gate(LOW, LOW, bit, carry), bit)
            carry = self.gate(bit, carry, LOW, LOW)
        return roms

    def register(self, d: int, q: int) -> None:
        self._flip_flops.append(FlipFlop("the host's", d, q))

    def equal(self, nets: Sequence[int], value: int) -> int:
        def also(so_far: int, bit: tuple[int, int]) -> int:
            place, net = bit
            high, low = (so_far, LOW) if value >> place & 1 else (LOW, so_far)
            return self.gate(net, high, low, LOW)

        return functools.reduce(also, enumerate(nets), HIGH)

    def gate(self, select: int, high: int, low: int, flip: int) -> int:
        self._steps.append(Gate(out := next(self._fresh), select, high, low, flip))
        return out
