"""A netlist as C++ for flips.cpp.

`clock(q, d, n, rams)` runs one cycle from the state `q` to the state `d`. `n` has the named nets,
and those that pass between its parts. A compiler is slow on one long function.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ringsmith.gates.netlists import HIGH, LOW, Gate, Netlist, Read, Step, Write, driven, used

_STEPS_A_PART = 256
_ARGUMENTS = "const Lanes* __restrict q, Lanes* __restrict d, Lanes* __restrict n, Ram* rams"


def as_cpp(netlist: Netlist, outputs: Mapping[str, int]) -> str:
    """`kReset`, and `kNAME` for each of these outputs, are places in `n`."""
    starts = range(0, len(netlist.steps), _STEPS_A_PART)
    parts = [netlist.steps[at : at + _STEPS_A_PART] for at in starts]
    copies = {f"n[k{name}]": net for name, net in outputs.items()}
    copies |= {f"d[{place}]": each.d for place, each in enumerate(netlist.flip_flops)}
    homes, size = _homes(netlist, parts, copies)

    bodies = [[*_statements(part, homes)] for part in parts]
    ending = [f"{home} = {homes[net]};" for home, net in copies.items() if homes[net] != home]
    ending += [_write(each, homes) for each in netlist.writes]
    bodies += [ending[at : at + _STEPS_A_PART] for at in range(0, len(ending), _STEPS_A_PART)]
    lines = [
        f"constexpr size_t kFlipFlops = {len(netlist.flip_flops)}, kNets = {size};",
        f"enum {{ kReset, {', '.join(f'k{name}' for name in outputs)} }};",
    ]
    for number, body in enumerate(bodies):
        lines += [f"__attribute__((noinline)) void part{number}({_ARGUMENTS}) {{", *body, "}"]
    calls = [f"part{number}(q, d, n, rams);" for number in range(len(bodies))]
    return "\n".join([*lines, f"void clock({_ARGUMENTS}) {{", *calls, "}\n"])


def _homes(
    netlist: Netlist, parts: Sequence[Sequence[Step]], copies: Mapping[str, int]
) -> tuple[dict[int, str], int]:
    """Where each net is kept, and the size of `n`. An input that nothing drives is low."""
    part_of = {net: at for at, part in enumerate(parts) for step in part for net in driven(step)}
    shared = {n for at, p in enumerate(parts) for s in p for n in used(s) if part_of.get(n) != at}
    shared.update(net for e in netlist.writes for net in e.inputs)
    copied = {net: home for home, net in copies.items()}

    homes = dict.fromkeys((LOW, *range(netlist.nets)), "kLow") | {HIGH: "~kLow"}
    homes |= {each.q: f"q[{place}]" for place, each in enumerate(netlist.flip_flops)}
    homes[netlist.ports["rst_i"][0]] = "n[kReset]"
    size = 1 + sum(home.startswith("n") for home in copies)
    for step in netlist.steps:
        for net in driven(step):
            if isinstance(step, Gate) and (net in copied or net not in shared):
                homes[net] = copied.get(net, f"t{net}")
            else:
                homes[net], size = f"n[{size}]", size + 1
    return homes, size


def _statements(steps: Iterable[Step], homes: Mapping[int, str]) -> Iterator[str]:
    for step in steps:
        if isinstance(step, Read):
            data = f"&{homes[step.data[0]]}, {len(step.data)}"
            yield f"rams[{step.ram}].read({_square(step.address, homes)}, {data});"
        else:
            assert isinstance(step, Gate)
            out, select, high, low, flip = (homes[net] for net in step)
            declared = "const Lanes " * out.startswith("t")
            yield f"{declared}{out} = (({select} & {high}) | (~{select} & {low})) ^ {flip};"


def _write(port: Write, homes: Mapping[int, str]) -> str:
    enable, address, data = homes[port.enable], *(_square(e, homes) for e in port[1:3])
    return f"if (any({enable})) rams[{port.ram}].write({enable}, {address}, {data});"


def _square(nets: Sequence[int], homes: Mapping[int, str]) -> str:
    return f"{{{{{', '.join(homes[net] for net in nets)}}}}}"
