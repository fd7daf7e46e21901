"""Which nets are tested, and what to call them."""

from collections.abc import Collection, Iterable

from ringsmith.gates.netlists import HIGH, Netlist, driven, used


def watched(netlist: Netlist, secret_inputs: Collection[int], results: Collection[int]) -> set[int]:
    """All nets but those of the ports, where secrets are bare by contract.

    An input port reaches up to the first registers. An output port has its own register, and the
    gates that lead nowhere else.
    """
    inner = [each for each in netlist.flip_flops if each.q not in results]
    written = (net for e in netlist.writes for net in e.inputs)
    nets = netlist.before([*(net for each in inner for net in each[1:]), *written])
    made = {*(each.q for each in inner), *(net for step in netlist.steps for net in driven(step))}
    return nets & made - netlist.after(secret_inputs)


def names(netlist: Netlist) -> dict[int, str]:
    """Synthesis keeps only the names of registers, so a gate is called after a near one.

    So is a register that it has inverted, and given a name of its own with a $.
    """
    found = {each.q: each.name for each in netlist.flip_flops if "$" not in each.name}

    def spread(name: str | None, side: str, nets: Iterable[int]) -> None:
        for net in (each for each in nets if each > HIGH):
            if name:
                found.setdefault(net, name if " " in name else f"a gate {side} {name}")

    for each in netlist.flip_flops:
        spread(found.get(each.q), "before", each[1:])
    for step in reversed(netlist.steps):
        spread(found.get(driven(step)[0]), "before", used(step))
    for step in netlist.steps:
        spread(next(filter(None, map(found.get, used(step))), None), "after", driven(step))
    return found
