"""A flattened design with its registers on ports, so that a proof can compare two copies' state."""

import json

from support.yosys_json import after_passes

_FLATTEN = "prep -flatten -nordff; memory_map; opt -fast -nodffe -nosdff; dffunmap"


class Netlist:
    def __init__(self, design, *, bitwise=False):
        """Without `bitwise`, a register stays whole, and so its bytes stay in order."""
        split = "; splitcells; opt_clean" if bitwise else ""
        self._whole = after_passes(design, _FLATTEN + split)
        self._module = self._whole["modules"][design.top]
        self._cells = list(self._module["cells"].values())
        self.state = [b for c in self._cells if "dff" in c["type"] for b in c["connections"]["Q"]]

    def reached_from(self, *ports):
        return self._spread(ports, "input", "output")

    def reaching(self, *ports, short_of=()):
        """`short_of` are state bits that do not count, nor does what reaches only them."""
        return self._spread(ports, "output", "input", set(short_of))

    def named(self, *endings):
        """The bits of the nets whose names end so. Each ending must be found."""
        nets = self._module["netnames"]
        assert all(any(name.endswith(ending) for name in nets) for ending in endings)
        return sorted({b for name in nets if name.endswith(endings) for b in nets[name]["bits"]})

    def expose(self, name, bits):
        self._module["ports"][name] = {"direction": "output", "bits": bits}
        self._module["netnames"][name] = {"bits": bits}
        return len(bits)

    def text(self):
        return json.dumps(self._whole)

    def _spread(self, ports, start, end, barred=frozenset()):
        """The state bits that are linked to the ports, over any number of cycles."""
        found = {bit for port in ports for bit in self._module["ports"][port]["bits"]}
        waiting = [(_nets(cell, start), _nets(cell, end) - barred) for cell in self._cells]
        while linked := [ends for starts, ends in waiting if starts & found]:
            waiting = [(starts, ends) for starts, ends in waiting if not starts & found]
            found = found.union(*linked)
        return [bit for bit in self.state if bit in found]


def _nets(cell, direction):
    pins = [pin for pin, each in cell["port_directions"].items() if each == direction]
    return {bit for pin in pins for bit in cell["connections"][pin] if isinstance(bit, int)}
