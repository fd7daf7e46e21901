"""The datasheet, and the facts that only it needs."""

from collections.abc import Mapping

import jinja2

from ringsmith import hdl, records, targets
from ringsmith.boot import sources as controller
from ringsmith.bus.ports import Bus, meaning_of
from ringsmith.catalogue.names import resolve
from ringsmith.generate import sketches
from ringsmith.measure import Measurement, with_rates
from ringsmith.model import strength
from ringsmith.sim.cycle_method import cycle_method
from ringsmith.sim.cycles import count_cycles
from ringsmith.spec import Core, Error, Key
from ringsmith.spec.codes import ERROR_MEANINGS
from ringsmith.tools import yowasp

_SIGNALS = {
    "valid": "A beat of `{name}` is on offer",
    "ready": "That beat is taken at this clock edge",
    "data": "{carries}",
    "keep": "A bit for each byte of the beat that counts",
    "last": "This beat ends its packet",
    "reason": "Why the verdict is what it is",
    "algorithm": "The command's algorithm",
    "length": "The result's length in bytes, for a command that lets you choose it",
}
_OTHER_PORTS = {
    "clk_i": "The clock",
    "rst_i": "Synchronous reset, active high",
    "alarm_o": "The noise, or the generator, has failed a health test",
    "revoked_i": "Bit k revokes key k. Hold it still during a job",
    "least_counter_i": "The least security counter that a boot image may have",
    **{port.name: meaning for port, meaning in controller.PORTS.items()},
}


def render(
    templates: jinja2.Environment, core: Core, bus: Bus | None, shared: Mapping[str, object]
) -> str:
    named = resolve(core.name)  # without a key in ROM or noise
    facts = {
        **shared,
        # A wait for noise does not belong in the count.
        "cycles": core.cycles or count_cycles(named if core.has("noise") else core),
        "cycle_method": cycle_method(core),
        "measured": _on_record(named),
        "area_units": {name: target.area_unit for name, target in targets.TARGETS.items()},
        "meaning_of": lambda port: _meanings(core).get(port.name) or meaning_of(port.name),
        "waveform": sketches.of_streams(core),
        "bus_waveform": bus and sketches.of_bus(core, bus),
        "strength": strength,
        "Error": Error,
        "Key": Key,
        "error_meanings": ERROR_MEANINGS,
        **core.entry.facts(core),
    }
    if core.entry.datasheet is None:
        return templates.get_template("datasheet_commands.md.jinja").render(facts)
    return templates.from_string(core.entry.datasheet.read_text(encoding="utf-8")).render(facts)


def _on_record(core: Core) -> list[tuple[Measurement, int]]:
    """The shipped measurements of this very RTL, each with the number of its seeds."""
    at_hand = [
        name
        for name, target in targets.TARGETS.items()
        if not target.takes_library
        if not target.router or yowasp.is_installed(target.router.program)  # a key has its version
    ]
    found = (records.shipped().get(records.key_of(core, target)) for target in at_hand)
    return [(with_rates(each.measured, each.rates), len(each.rates)) for each in found if each]


def _meanings(core: Core) -> dict[str, str]:
    meanings = dict(_OTHER_PORTS)
    for stream in core.streams:
        carries = stream.carries[:1].upper() + stream.carries[1:]
        for port in hdl.ports([stream])[2:]:
            signal = port.name.split("_")[-2]
            meanings[port.name] = _SIGNALS[signal].format(name=stream.name, carries=carries)
    return meanings
