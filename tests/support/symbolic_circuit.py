"""A design that is simulated on symbolic bits. Registers and RAMs start unknown."""

import graphlib

from support.symbolic import UNKNOWN, add, can_choose, choice, inverse
from support.yosys_json import after_passes

# Sums and memories stay whole, and all else becomes gates.
_LOWER = (
    "proc; flatten; opt_expr; opt_clean; memory_collect; dffunmap; bmuxmap; demuxmap; "
    "techmap t:* t:$add %d t:$sub %d; opt_expr -keepdc; opt_clean"
)


def _either_first(gate):
    return lambda a, b: gate(a, b) if can_choose(a) else gate(b, a)


_GATES = {
    "$_NOT_": ("A", inverse),
    "$_MUX_": ("SBA", choice),
    "$_AND_": ("AB", _either_first(lambda a, b: choice(a, b, 0))),
    "$_OR_": ("AB", _either_first(lambda a, b: choice(a, 1, b))),
    "$_XOR_": ("AB", _either_first(lambda a, b: choice(a, inverse(b), b))),
}
_SIGNS = {"$add": 1, "$sub": -1}


class Circuit:
    def __init__(self, design):
        module = after_passes(design, _LOWER)["modules"][design.top]
        self._ports = {name: port["bits"] for name, port in module["ports"].items()}
        self._nets = _Nets({"0": 0, "1": 1})
        self._registers, self._memories = [], []
        parts = [part for cell in module["cells"].values() for part in self._parts(cell)]
        driver = {net: at for at, (_, outputs, _) in enumerate(parts) for net in outputs}
        needs = {at: {driver.get(net) for net in part[0]} - {None} for at, part in enumerate(parts)}
        self._parts_in_order = [
            parts[at] for at in graphlib.TopologicalSorter(needs).static_order()
        ]

    def settle(self, **inputs):
        nets = self._nets
        for name, bits in inputs.items():
            nets.update(zip(self._ports[name], bits, strict=True))
        for sources, outputs, function in self._parts_in_order:
            result = function(*map(nets.__getitem__, sources))
            if type(result) is list:
                nets.update(zip(outputs, result, strict=True))
            else:
                nets[outputs[0]] = result

    def port(self, name):
        return [self._nets[net] for net in self._ports[name]]

    def tick(self):
        for memory, pins in self._memories:
            memory.write(*([self._nets[net] for net in each] for each in pins))
        self._nets.update([(state, self._nets[following]) for state, following in self._registers])

    def _parts(self, cell):
        """The cell's combinational parts: their inputs, their outputs and a function."""
        kind, pins = cell["type"], cell["connections"]
        if kind in _GATES:
            order, function = _GATES[kind]
            yield [pins[name][0] for name in order], pins["Y"], function
        elif kind in _SIGNS:
            width, sign = len(pins["Y"]), _SIGNS[kind]
            sources = [net for name in "AB" for net in _extended(cell, name, width)]
            yield sources, pins["Y"], lambda *bits: add(bits[:width], bits[width:], sign)
        elif kind == "$_DFF_P_":
            assert pins["C"] == self._ports["clk_i"]
            self._registers.append((pins["Q"][0], pins["D"][0]))
        elif kind == "$mem_v2":
            plain = {"RD_PORTS": 1, "RD_CLK_ENABLE": 0, "WR_PORTS": 1, "OFFSET": 0}
            assert {name: int(cell["parameters"][name], 2) for name in plain} == plain
            assert pins["WR_CLK"] == self._ports["clk_i"]
            memory = _Memory(len(pins["RD_DATA"]))
            self._memories.append((memory, [pins[f"WR_{each}"] for each in ("EN", "ADDR", "DATA")]))
            yield pins["RD_ADDR"], pins["RD_DATA"], memory.read
        else:
            assert kind == "$scopeinfo", f"{kind} has no symbolic model"


class _Nets(dict):
    def __missing__(self, net):
        return UNKNOWN


class _Memory:
    def __init__(self, width):
        self._unknown, self._words = [UNKNOWN] * width, {}

    def read(self, *address):
        for at, bit in enumerate(address):
            if bit not in (0, 1):
                one, zero = (self.read(*address[:at], b, *address[at + 1 :]) for b in (1, 0))
                return [choice(bit, *each) for each in zip(one, zero, strict=True)]
        return self._words.get(address, self._unknown)

    def write(self, enables, address, data):
        if all(bit in (0, 1) for bit in address):
            old = self.read(*address)
            self._words[*address,] = list(map(choice, enables, data, old))
        elif any(bit != 0 for bit in enables):
            self._words.clear()


def _extended(cell, name, width):
    nets = cell["connections"][name]
    filling = nets[-1] if int(cell["parameters"][f"{name}_SIGNED"], 2) else "0"
    return [*nets, *[filling] * width][:width]
