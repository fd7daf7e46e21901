"""A core as gates, flip-flops and RAMs, in an order in which one pass settles them."""

import json
import logging
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ringsmith import hdl
from ringsmith.errors import ToolError
from ringsmith.tools import cache, yosys, yowasp
from ringsmith.tools.process import workspace

_log = logging.getLogger(__name__)
LOW, HIGH = 0, 1  # Yosys numbers the other nets from 2
_WORD_BITS = 32
_WITH_ENABLE = "$_SDFFE_PP0P_"

# RAMs stay whole, with their output registers outside them, where a flip can reach those.
_SCRIPT = (
    "chformal -remove",
    "delete t:$print",
    "synth -top {top} -flatten -nordff -noshare -run :fine",
    "memory_narrow",
    "memory_map -rom-only r:WIDTH=1",  # rs_rom's truth tables
    "opt -fast -full",
    "techmap",
    "opt -fast",
    "{mapping}",
    "opt_clean",
    "write_json netlist.json",
)


class Gate(NamedTuple):
    """Every gate has one form: out = (select ? high : low) ^ flip."""

    out: int
    select: int
    high: int
    low: int
    flip: int


class Lut(NamedTuple):
    out: int
    inputs: Sequence[int]  # three at most; the first is the lowest bit of a row's number
    table: int


class Read(NamedTuple):
    """A RAM's combinational read port."""

    ram: int
    address: Sequence[int]
    data: Sequence[int]


Step = Gate | Lut | Read


class Write(NamedTuple):
    ram: int
    address: Sequence[int]
    data: Sequence[int]
    enable: int

    @property
    def inputs(self) -> tuple[int, ...]:
        return (*self.address, *self.data, self.enable)


class FlipFlop(NamedTuple):
    name: str
    d: int
    q: int
    enable: int = HIGH
    clear: int = LOW  # whatever the enable is


@dataclass(frozen=True)
class Netlist:
    nets: int
    ports: Mapping[str, Sequence[int]]
    steps: Sequence[Step]
    writes: Sequence[Write]  # a later one wins
    rams: Sequence[Sequence[int]]  # the first contents of each, in words of up to 32 bits
    flip_flops: Sequence[FlipFlop]

    def after(self, nets: Iterable[int]) -> set[int]:
        """These nets, and all that they reach within a cycle."""
        reached = set(nets)
        for step in self.steps:
            if reached.intersection(used(step)):
                reached.update(driven(step))
        return reached

    def before(self, nets: Iterable[int]) -> set[int]:
        """These nets, and all that reach them within a cycle."""
        reached = set(nets)
        for step in reversed(self.steps):
            if reached.intersection(driven(step)):
                reached.update(used(step))
        return reached

    def feeding(self, nets: Iterable[int]) -> set[int]:
        """The places in `flip_flops` of those that reach these nets within a cycle."""
        reached = self.before(nets)
        return {place for place, each in enumerate(self.flip_flops) if each.q in reached}


# For each of Yosys's gates: select, high, low and flip, as its pins or as constants.
_FORMS = {
    "$_BUF_": "00A0",
    "$_NOT_": "00A1",
    "$_AND_": "AB00",
    "$_NAND_": "AB01",
    "$_OR_": "A1B0",
    "$_NOR_": "A1B1",
    "$_XOR_": "00AB",
    "$_XNOR_": "A01B",
    "$_ANDNOT_": "B0A0",
    "$_ORNOT_": "BA10",
    "$_MUX_": "SBA0",
}


def synthesised(label: str, design: hdl.Design, *, in_luts: bool = False) -> Netlist:
    """`in_luts` is as in an FPGA: with `Lut` for `Gate`, and flip-flops with enable and clear."""
    mapping = f"dfflegalize -cell {_WITH_ENABLE} x; abc -lut 3" if in_luts else "dffunmap; abc"
    script = [*yosys.reading([design.top], design.files)]
    script += [each.format(top=design.top, mapping=mapping) for each in _SCRIPT]

    def synthesise_into(entry: Path) -> None:
        _log.info("Synthesising %s as gates", label)
        with workspace(design.files) as work:
            yowasp.find("yosys").run("-q", "-p", "; ".join(script), cwd=work)
            shutil.move(work / "netlist.json", entry)

    entry = cache.folder("gates", [yowasp.version("yosys"), script, design.files], synthesise_into)
    return _netlist(json.loads((entry / "netlist.json").read_bytes())["modules"][design.top])


def _netlist(module: Mapping[str, Any]) -> Netlist:
    names, steps = _names(module["netnames"]), list[Step]()
    writes, rams, flip_flops = list[Write](), list[Sequence[int]](), list[FlipFlop]()
    for cell in module["cells"].values():
        kind, pins = cell["type"], {pin: _nets(bits) for pin, bits in cell["connections"].items()}
        if kind in _FORMS:
            pins |= {"0": [LOW], "1": [HIGH]}
            steps.append(Gate(*(pins[pin][0] for pin in "Y" + _FORMS[kind])))
        elif kind == "$lut":
            steps.append(Lut(pins["Y"][0], pins["A"], int(cell["parameters"]["LUT"], 2)))
        elif kind in ("$_DFF_P_", _WITH_ENABLE):
            d, q, *controls = (pins[pin][0] for pin in "DQER" if pin in pins)
            flip_flops.append(FlipFlop(names[q], d, q, *controls))
        elif kind == "$mem_v2" and _is_plain(said := cell["parameters"], pins):
            bits, width = int(said["ABITS"], 2), int(said["WIDTH"], 2)
            contents = re.findall(f".{{{width}}}", said["INIT"].replace("x", "0"))[::-1]
            for ram, part in add_ram(rams, [int(word, 2) for word in contents], width):
                for address, data in _ports(pins, RD_ADDR=bits, RD_DATA=width):
                    steps.append(Read(ram, address, data[part]))
                for address, data, (enable, *_) in _write_ports(pins, bits, width):
                    writes.append(Write(ram, address, data[part], enable))
        elif kind != "$scopeinfo":
            raise ToolError(f"synthesis made a cell {kind}, which ringsmith cannot simulate")

    ports = {name: _nets(each["bits"]) for name, each in module["ports"].items()}
    return Netlist(max(names) + 1, ports, ordered(steps), writes, rams, sorted(flip_flops))


def add_ram(rams: list[Sequence[int]], words: Sequence[int], width: int) -> list[tuple[int, slice]]:
    """Adds as many as these words need side by side, and gives each one's place and bits."""
    parts = []
    for low in range(0, width, _WORD_BITS):
        parts.append((len(rams), slice(low, low + _WORD_BITS)))
        rams.append([(word >> low) % 2**_WORD_BITS for word in words])
    return parts


def _is_plain(said: Mapping[str, str], pins: Mapping[str, list[int]]) -> bool:
    """It starts at address 0, is read with no clock, and is written a whole word at a time."""
    writing = _write_ports(pins, int(said["ABITS"], 2), int(said["WIDTH"], 2))
    whole = all(len(set(enables)) == 1 for *_, enables in writing)
    return whole and "1" not in said["RD_CLK_ENABLE"] + said["OFFSET"]


def _write_ports(pins: Mapping[str, list[int]], bits: int, width: int) -> Iterator[list[list[int]]]:
    return _ports(pins, WR_ADDR=bits, WR_DATA=width, WR_EN=width)


def _nets(bits: Sequence[int | str]) -> list[int]:
    """An unknown value is taken as 0."""
    return [bit if isinstance(bit, int) else int(bit == "1") for bit in bits]


def _ports(pins: Mapping[str, list[int]], **widths: int) -> Iterator[list[list[int]]]:
    """A RAM's cell has each signal of all its ports side by side."""
    last, width = list(widths.items())[-1]
    for port in range(len(pins[last]) // width):
        yield [pins[pin][port * size :][:size] for pin, size in widths.items()]


def _names(wires: Mapping[str, Any]) -> dict[int, str]:
    """A name for each net: that of its register in the RTL, where synthesis has left it."""

    def rank(name: str) -> tuple[bool, bool, int, str]:
        return not wires[name]["hide_name"], "_q" in name, -len(name), name

    names = {}
    for name in sorted(wires, key=rank):
        nets, first = _nets(wires[name]["bits"]), wires[name].get("offset", 0)
        for place, net in enumerate(nets, first):
            names[net] = f"{name}[{place}]" if len(nets) > 1 else name
    return names


def ordered(steps: Sequence[Step]) -> list[Step]:
    """Orders the steps depth first, so that a net is used soon after it is made."""
    driver = {net: place for place, step in enumerate(steps) for net in driven(step)}
    before = [[driver[net] for net in used(step) if net in driver] for step in steps]
    feeding = {place for places in before for place in places}
    order, entered = dict[int, None](), set[int]()
    waiting = [place for place in range(len(steps)) if place not in feeding]
    while waiting:
        if (place := waiting.pop()) in entered:
            order[place] = None
        else:
            entered.add(place)
            waiting += [place, *(each for each in before[place] if each not in entered)]
    return [steps[place] for place in order]


def driven(step: Step) -> Sequence[int]:
    return step.data if isinstance(step, Read) else [step.out]


def used(step: Step) -> Sequence[int]:
    return step[1:] if isinstance(step, Gate) else step[1]
