"""Which nets are tested, and what to call them."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from ringsmith.gates.netlists import HIGH, LOW, Gate, Netlist, driven, used


def watched(
    netlist: Netlist, secret_inputs: Collection[int], results: Collection[int]
) -> tuple[Netlist, set[int]]:
    """All nets but those of the ports, where secrets are bare by contract.

    An input port reaches up to the first registers. An output port has its own register, and the
    gates that lead nowhere else. A register is tested at its input, where it has the same values a
    cycle earlier. So one that an input port reaches gets a buffer behind it.
    """
    inner = [each for each in netlist.flip_flops if each.q not in results]
    written = (net for e in netlist.writes for net in (*e.address, *e.data, e.enable))
    at_inputs = netlist.after(secret_inputs)
    nets = netlist.before([*(each.d for each in inner), *written]) - at_inputs

    entries = [each.q for each in inner if each.d in at_inputs]
    buffers = [Gate(net, LOW, LOW, q, LOW) for net, q in enumerate(entries, netlist.nets)]
    whole = replace(netlist, nets=netlist.nets + len(buffers), steps=[*netlist.steps, *buffers])
    return whole, {*nets, *(each.out for each in buffers)} - {LOW, HIGH}


def names(netlist: Netlist) -> dict[int, str]:
    """Synthesis keeps only the names of registers, so a gate is called after a near one."""
    found = {each.d: each.name for each in netlist.flip_flops}
    registers = {each.q: each.name for each in netlist.flip_flops}

    def spread(known: Iterable[int], to: Iterable[int], side: str) -> None:
        if name := next(filter(None, (registers.get(e) or found.get(e) for e in known)), None):
            for net in to:
                found.setdefault(net, name if " " in name else f"a gate {side} {name}")

    for step in reversed(netlist.steps):
        spread(driven(step), (net for net in used(step) if net > HIGH), "before")
    for step in netlist.steps:
        spread((net for net in used(step) if net > HIGH), driven(step), "after")
    return found
