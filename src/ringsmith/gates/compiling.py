"""A netlist as C++, in parts, since a compiler is slow on one long function.

The parts in `kSettling` and then those in `kClocking` run one cycle, from the state `q` to the state
`d`. `n` has the named nets, and those that pass between parts. A settling part changes no RAM and
reads nothing of `d`. It puts the watched nets that it drives into `seen`, in whole groups.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from ringsmith.gates.netlists import HIGH, LOW, Gate, Netlist, Read, Write, driven, used
from ringsmith.tools import verilator
from ringsmith.tools.process import Tool

Item = TypeVar("Item")
LANES, GROUP = 512, 16  # as lanes.h has them
_STEPS_A_PART = 256
_ARGUMENTS = (
    "const Lanes* __restrict q, Lanes* __restrict d, Lanes* __restrict n, Ram* rams, "
    "Lanes* __restrict seen"
)


def compiled(
    label: str,
    files: Iterable[Path],
    netlist: Netlist,
    outputs: Mapping[str, int],
    watched: Collection[int] = (),
) -> Tool:
    """`files` get the netlist as gates.h. `kReset`, and `kNAME` for each output, index `n`."""
    files = (*files, Path(__file__).with_name("lanes.h"))
    sources = {each.name: each.read_text(encoding="utf-8") for each in files}
    sources["gates.h"] = _as_cpp(netlist, outputs, watched)
    program = verilator.build_program(f"the gates of {label}", sources, native=True)
    return Tool("the netlist's simulator", "", (str(program),))


def as_seen(netlist: Netlist, watched: Collection[int]) -> list[int]:
    """The nets of all groups, in their order."""
    return [net for part in _in_parts(netlist.steps) for net in _seen(part, watched)]


def listed(items: Sequence[Iterable[int]]) -> list[int]:
    """As `Reader::list` takes them."""
    return [len(items), *(word for item in items for word in item)]


def _in_parts(items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[at : at + _STEPS_A_PART] for at in range(0, len(items), _STEPS_A_PART)]


def _seen(part: Iterable[Gate | Read], watched: Collection[int]) -> list[int]:
    nets = [net for step in part for net in driven(step) if net in watched]
    return nets + [LOW] * (-len(nets) % GROUP)


def _as_cpp(netlist: Netlist, outputs: Mapping[str, int], watched: Collection[int]) -> str:
    parts = _in_parts(netlist.steps)
    copies = {f"n[k{name}]": net for name, net in outputs.items()}
    copies |= {f"d[{place}]": each.d for place, each in enumerate(netlist.flip_flops)}
    homes, size = _homes(netlist, parts, copies)
    seen = [_seen(part, watched) for part in parts]

    ending = [f"{home} = {homes[net]};" for home, net in copies.items() if homes[net] != home]
    ending += [_write(each, homes) for each in netlist.writes]
    bodies = [[*_statements(*each, homes)] for each in zip(parts, seen, strict=True)]
    lines = [
        f"constexpr size_t kFlipFlops = {len(netlist.flip_flops)}, kNets = {size};",
        f"enum {{ kReset, {', '.join(f'k{name}' for name in outputs)} }};",
    ]
    for number, body in enumerate([*bodies, *_in_parts(ending)]):
        lines += [f"void part{number}({_ARGUMENTS}) {{", *body, "}"]
    groups = [len(each) // GROUP for each in seen]
    clocking = range(len(parts), len(parts) + len(_in_parts(ending)))
    lines += [
        f"constexpr size_t kGroups = {sum(groups)}, kMostGroups = {max(*groups, 1)};",
        f"using Part = void({_ARGUMENTS});",
        "constexpr struct { Part* run; size_t groups; } kSettling[] = {",
        *(f"{{part{number}, {count}}}," for number, count in enumerate(groups)),
        "};",
        f"constexpr Part* kClocking[] = {{{', '.join(f'part{each}' for each in clocking)}}};\n",
    ]
    return "\n".join(lines)


def _homes(
    netlist: Netlist, parts: Sequence[Sequence[Gate | Read]], copies: Mapping[str, int]
) -> tuple[dict[int, str], int]:
    """Where each net is kept, and the size of `n`. An input that nothing drives is low."""
    part_of = {net: at for at, part in enumerate(parts) for step in part for net in driven(step)}
    shared = {n for at, p in enumerate(parts) for s in p for n in used(s) if part_of.get(n) != at}
    shared.update(net for e in netlist.writes for net in (*e.address, *e.data, e.enable))
    copied = {net: home for home, net in copies.items()}

    homes = dict.fromkeys((LOW, *range(netlist.nets)), "kLow") | {HIGH: "~kLow"}
    homes |= {each.q: f"q[{place}]" for place, each in enumerate(netlist.flip_flops)}
    homes[netlist.ports["rst_i"][0]] = "n[kReset]"
    size = 1 + sum(home.startswith("n") for home in copies)
    for step in netlist.steps:
        for net in driven(step):
            if isinstance(step, Gate) and net not in shared:
                homes[net] = copied.get(net, f"t{net}")
            else:
                homes[net], size = f"n[{size}]", size + 1
    return homes, size


def _statements(
    steps: Iterable[Gate | Read], seen: Sequence[int], homes: Mapping[int, str]
) -> Iterator[str]:
    places = {net: place for place, net in enumerate(seen)}
    yield from (f"seen[{place}] = kLow;" for place, net in enumerate(seen) if net == LOW)
    for step in steps:
        if isinstance(step, Read):
            data = f"&{homes[step.data[0]]}, {len(step.data)}"
            yield f"rams[{step.ram}].read({_bus(step.address, homes)}, {data});"
        else:
            out, select, high, low, flip = (homes[net] for net in step)
            declared = "const Lanes " * out.startswith("t")
            yield f"{declared}{out} = (({select} & {high}) | (~{select} & {low})) ^ {flip};"
        yield from (f"seen[{places[net]}] = {homes[net]};" for net in driven(step) if net in places)


def _write(port: Write, homes: Mapping[int, str]) -> str:
    enable, address, data = homes[port.enable], *(_bus(e, homes) for e in port[1:3])
    return f"if (any({enable})) rams[{port.ram}].write({enable}, {address}, {data});"


def _bus(nets: Sequence[int], homes: Mapping[int, str]) -> str:
    return f"{{{', '.join(homes[net] for net in nets)}}}"
