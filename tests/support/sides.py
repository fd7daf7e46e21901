"""Which share each net of a mapped netlist carries, by following its wires.

A gadget's registers are where a side begins. Every other cell passes on the sides of all its
inputs, but that a LUT RAM keeps its bits apart.
"""

import re
from collections import defaultdict

from ringsmith import hdl, targets
from ringsmith.tools import cache, yowasp
from support.yosys_json import after_passes

FIRST, SECOND, BOTH = 1, 2, 3
# By their names: the registers that hold a side, or none, whatever they are made from.
_SOURCES = {
    r"g_share\[0\]\.cross_q|uniform_q": FIRST,
    r"g_share\[1\]\.cross_q": SECOND,
    r"blinded_q|public_q": 0,
}
_MAY_SEE_BOTH = r"cross_q|uniform_q"
_STATE = r"FD[RS]E|SRL|RAM|DSP|TRELLIS_FF|TRELLIS_DPR|DP16KD|PDPW16KD|MULT18"
_MEMORY = r"RAM|TRELLIS_DPR|DP16KD|PDPW16KD"
_DATA_IN = r"DI.*"


def mapped(core, target):
    design = hdl.design(core)
    script = "; ".join(targets.find(target).script).format(top=design.top)
    key = [yowasp.version("yosys"), script, design.files]
    return cache.value("mapped", key, lambda: after_passes(design, script)["modules"][design.top])


class Sides:
    def __init__(self, module):
        self._module, self.of = module, defaultdict(int)
        self._cells = [each for each in module["cells"].values() if each["type"][0] != "$"]
        self.sources = {net: side for name, side in _SOURCES.items() for net in self.named(name)}
        leads = defaultdict(list)
        for source, sink in (edge for cell in self._cells for edge in _edges(cell)):
            if sink not in self.sources:
                leads[source].append(sink)

        self.of.update(self.sources)
        waiting = list(self.sources)
        while waiting:
            for sink in leads[source := waiting.pop()]:
                if self.of[source] & ~self.of[sink]:
                    self.of[sink] |= self.of[source]
                    waiting.append(sink)

    def named(self, pattern):
        wires = self._module["netnames"].items()
        found = (wire for name, wire in wires if re.search(rf"({pattern})$", name))
        return {net for wire in found for net in wire["bits"] if isinstance(net, int)}

    def meetings(self):
        """The registers, RAMs and multipliers that both sides reach, but for the gadgets' own."""
        allowed = self.named(_MAY_SEE_BOTH)
        return [
            self._name(cell)
            for cell in self._cells
            if re.match(_STATE, cell["type"]) and not allowed.issuperset(_nets(cell, "output"))
            if self._together(_nets(cell, "input")) == BOTH
        ]

    def steered(self):
        """The ports that a share reaches, and the RAMs whose addresses or enables it does."""
        ports = self._module["ports"].items()
        memories = (cell for cell in self._cells if re.match(_MEMORY, cell["type"]))
        return [
            *(name for name, port in ports if self._together(port["bits"])),
            *(self._name(e) for e in memories if self._together(_nets(e, "input", but=_DATA_IN))),
        ]

    def _together(self, nets):
        return sum(side for side in (FIRST, SECOND) if any(self.of[net] & side for net in nets))

    def _name(self, cell):
        nets, wires = set(_nets(cell, "output")), self._module["netnames"].items()
        names = (name for name, wire in wires if name[0] != "$" and nets & {*wire["bits"]})
        return f"{cell['type']} {min(names, key=len, default='')}"


def _nets(cell, direction, but="$^"):
    pins = (pin for pin, way in cell["port_directions"].items() if way == direction)
    kept = (cell["connections"].get(pin, []) for pin in pins if not re.fullmatch(but, pin))
    return [net for nets in kept for net in nets if isinstance(net, int)]


def _edges(cell):
    pins, apart = cell["connections"], cell["type"] in ("RAM32M", "RAM64M", "TRELLIS_DPR16X4")
    for source in _nets(cell, "input", but=_DATA_IN if apart else "$^"):
        yield from ((source, sink) for sink in _nets(cell, "output"))
    for pin in (pin for pin in pins if apart and re.fullmatch(_DATA_IN, pin)):
        yield from zip(pins[pin], pins.get(pin.replace("DI", "DO"), []), strict=False)
