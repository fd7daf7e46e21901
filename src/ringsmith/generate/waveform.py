"""The datasheet's timing diagrams. They show the order of one job's beats, not its true length."""

from collections.abc import Mapping, Sequence

from ringsmith import hdl
from ringsmith.bus.ports import Bus
from ringsmith.spec import Core, Stream

Cycle = Mapping[str, str] | None  # each signal that is high or has a value; None for some cycles
_HIGH, _CELL = "high", 8


def of_streams(core: Core) -> str:
    """The first input is kept waiting once, to show that a beat must hold."""
    cycles: list[Cycle] = [{}]
    for place, stream in enumerate(core.streams):
        valid, ready, data, *others = (port.name for port in hdl.ports([stream])[2:])
        single = stream.name in ("cmd", "status", "verdict")
        first = {valid: _HIGH, data: "value" if single else "first"}
        if place == 0:
            cycles.append(first)
        cycles.append({**first, ready: _HIGH})
        if not single:
            last = {name: _HIGH for name in others if "last" in name}
            cycles += [None, {valid: _HIGH, ready: _HIGH, data: "last", **last}]
    return _drawn("clk_i", [name for s in core.streams for name in _shown(s)], [*cycles, {}])


def of_bus(core: Core, bus: Bus) -> str:
    """A command through the data windows. Only one access of each kind is shown."""
    result = [("DATA_OUT", False)] if core.has("out") else []
    before = [("COMMAND", True), ("DATA_IN", True)]
    access = _wishbone if bus.kind == "wishbone" else _axi
    irq = "irq_o" if bus.kind == "wishbone" else "irq"
    cycles: list[Cycle] = [{}, *(c for each in before for c in access(*each)), None]
    cycles += [{**c, irq: _HIGH} for each in [("ERROR", False), *result] for c in access(*each)]
    names = dict.fromkeys(name for cycle in cycles for name in cycle or ())
    rows = [*(name for name in names if name != irq), irq]
    return _drawn("clk_i" if bus.kind == "wishbone" else "aclk", rows, cycles, cell=10)


def _wishbone(register: str, write: bool) -> list[dict[str, str]]:
    asked = {"wb_cyc_i, wb_stb_i": _HIGH, "wb_adr_i": register}
    asked |= {"wb_we_i": _HIGH} if write else {}
    return [asked, {**asked, "wb_ack_o": _HIGH}]


def _axi(register: str, write: bool) -> list[dict[str, str]]:
    if write:
        asked = {"awvalid, wvalid": _HIGH, "awaddr": register}
        return [asked, {**asked, "awready, wready": _HIGH}, {"bvalid": _HIGH}]
    asked = {"arvalid": _HIGH, "araddr": register}
    return [asked, {**asked, "arready": _HIGH}, {"rvalid": _HIGH}]


def _shown(stream: Stream) -> list[str]:
    names = (port.name for port in hdl.ports([stream])[2:])
    return [name for name in names if "keep" not in name and "reason" not in name]


def _drawn(clock: str, names: Sequence[str], cycles: Sequence[Cycle], cell: int = _CELL) -> str:
    tick = "/" + "‾" * (cell // 2 - 1) + "\\" + "_" * (cell // 2 - 1)
    rows = {clock: "".join(" … " if cycle is None else tick for cycle in cycles)}
    for name in names:
        is_value = any(cycle and cycle.get(name, _HIGH) != _HIGH for cycle in cycles)
        rows[name], before = "", None
        for cycle in cycles:
            now = before if cycle is None else cycle.get(name)
            if cycle is None:
                rows[name] += " … "
            elif is_value:
                rows[name] += f"<{now:^{cell - 2}}>" if now else "-" * cell
            else:
                level = "‾" if now else "_"
                rows[name] += (level if now == before else "/" if now else "\\") + level * (
                    cell - 1
                )
            before = now
    margin = max(map(len, rows)) + 1
    return "\n".join(f"{name:{margin}}{row}" for name, row in rows.items())
