"""A host that never stalls, as further gates around a core's netlist."""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import replace

from ringsmith import hdl
from ringsmith.catalogue.protocol import beat_values
from ringsmith.faults.netlists import HIGH, LOW, FlipFlop, Gate, Netlist, Read, add_ram, ordered
from ringsmith.spec import Core, Job, Stream
from ringsmith.spec.codes import ReasonCode


def verdict_nets(core: Core, netlist: Netlist) -> list[int]:
    last = core.streams[-1].name
    return [*netlist.ports[f"{last}_valid_o"], *netlist.ports[f"{last}_data_o"]]


def hosted(core: Core, netlist: Netlist, job: Job) -> tuple[Netlist, dict[str, int]]:
    """With the nets that tell the job's outcome. It ends with its first verdict or status.

    The host's flip-flops come after the core's.
    """
    host = _Host(netlist)
    for stream in core.streams:
        if stream.direction == "in":
            host.offer(stream, job.streams.get(stream.name, b""))
        else:
            (ready,) = netlist.ports[f"{stream.name}_ready_i"]
            host.steps.append(Gate(ready, LOW, LOW, HIGH, LOW))

    last, (ending, *data) = core.streams[-1].name, verdict_nets(core, netlist)
    # A design may wire a verdict's level straight to a processor's reset.
    accepting = data[0] if last == "verdict" else host.equal([ending, *data], 1)
    alarming = host.equal([ending, *netlist.ports[f"{last}_reason_o"]], ReasonCode.ALARM << 1 | 1)
    whole = replace(
        netlist,
        nets=next(host.fresh),
        steps=ordered(host.steps),
        rams=host.rams,
        flip_flops=host.flip_flops,
    )
    return whole, {"Accepting": accepting, "Alarming": alarming, "Ending": ending}


class _Host:
    def __init__(self, netlist: Netlist) -> None:
        self._ports, self.fresh = netlist.ports, itertools.count(netlist.nets)
        self.steps, self.rams = [*netlist.steps], [*netlist.rams]
        self.flip_flops = [*netlist.flip_flops]

    def offer(self, stream: Stream, contents: bytes) -> None:
        """From a ROM of its beats, with a counter for the address."""
        if not (beats := beat_values(stream, contents)):
            return
        (valid,), (ready,), *signals = (self._ports[e.name] for e in hdl.ports([stream])[2:])
        count = [next(self.fresh) for _ in range(len(beats).bit_length())]
        offered = [valid, *itertools.chain(*signals)]
        for ram, bits in add_ram(self.rams, [beat << 1 | 1 for beat in beats], len(offered)):
            self.steps.append(Read(ram, count, offered[bits]))

        (reset,) = self._ports["rst_i"]
        carry = self.equal([valid, ready, reset], 0b011)
        for bit in count:
            self.flip_flops.append(FlipFlop("the host's", self._gate(LOW, LOW, bit, carry), bit))
            carry = self._gate(bit, carry, LOW, LOW)

    def equal(self, nets: Sequence[int], value: int) -> int:
        def also(so_far: int, bit: tuple[int, int]) -> int:
            place, net = bit
            high, low = (so_far, LOW) if value >> place & 1 else (LOW, so_far)
            return self._gate(net, high, low, LOW)

        return functools.reduce(also, enumerate(nets), HIGH)

    def _gate(self, select: int, high: int, low: int, flip: int) -> int:
        self.steps.append(Gate(out := next(self.fresh), select, high, low, flip))
        return out
