"""The files that accompany a core's sources, filled in from the templates."""

import hashlib
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from ringsmith import catalogue, hdl, resources
from ringsmith.bus import sources as peripheral
from ringsmith.bus.jobs import bus_jobs, words
from ringsmith.bus.ports import Bus, ports
from ringsmith.bus.registers import OPERAND_SLOTS, RESULT_SLOTS, register_map
from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.model import strength
from ringsmith.sim.cycles import count_cycles
from ringsmith.spec import Core, Error, Key, Scheme
from ringsmith.spec.codes import ERROR_MEANINGS

# A datasheet may include the catalogue's templates, as "rblwe/security.md.jinja".
_TEMPLATES = resources.templates(
    Path(__file__).with_name("templates"), *map(Path, catalogue.__path__)
)


def companions(core: Core, top: str, sources: Sequence[str], bus: Bus | None) -> dict[str, str]:
    jobs = known_answers(core)
    traffic = protocol.queued(jobs).streams
    verifier = core.entry.verifier if isinstance(core.entry, Scheme) else None
    # A wait for noise does not belong in the count.
    plain = resolve(core.name) if core.operations and core.has("noise") else core
    facts = {
        "core": core,
        "top": top,
        "sources": sources,
        "version": metadata.version("ringsmith"),
        "bus": bus,
        "ports": ports(core, bus) if bus else hdl.top_ports(core),
        "stream_ports": hdl.ports(core.streams),
        "jobs": len(jobs),
        "beats": {s.name: protocol.beat_values(s, traffic[s.name]) for s in core.streams},
        "cycles": core.cycles or count_cycles(plain),
        "strength": strength,
        "Error": Error,
        "Key": Key,
        "error_meanings": ERROR_MEANINGS,
        "verifier": verifier,
        "fingerprint": core.public_key and hashlib.sha256(core.public_key).hexdigest(),
        **(_bus_facts(core) if bus else {}),
        **core.entry.facts(core),
    }
    templates = {
        f"{top}.f": "files.f",
        f"{top}.core": "fusesoc.core",
        f"tb/{top}_tb.sv": "bus_testbench.sv" if bus else "testbench.sv",
        "vivado.tcl": "vivado.tcl",
        **({f"tb/{top}_files_tb.sv": "files_testbench.sv"} if verifier else {}),
    }
    driver = {f"driver/{file}": text for file, text in peripheral.driver().items()} if bus else {}
    rings = hdl.library(top, ["rs_ring_noise"]) if "noise" in traffic else {}
    filled = {
        file: _TEMPLATES.get_template(f"{template}.jinja").render(facts)
        for file, template in templates.items()
    }
    filled["datasheet.md"] = _datasheet(core, facts)
    return driver | {f"noise/{file}": text for file, text in rings.items()} | filled


def _datasheet(core: Core, facts: dict[str, object]) -> str:
    if core.entry.datasheet is None:
        return _TEMPLATES.get_template("datasheet_commands.md.jinja").render(facts)
    return _TEMPLATES.from_string(core.entry.datasheet.read_text(encoding="utf-8")).render(facts)


def _bus_facts(core: Core) -> dict[str, object]:
    jobs = bus_jobs(core)
    return {
        "bus_jobs": jobs,
        "bus_words": [
            w for job in jobs for data in (*job.operands, job.result) for w in words(data)
        ],
        "map": register_map(),
        "operand_slots": OPERAND_SLOTS,
        "result_slots": RESULT_SLOTS,
        "register_table": peripheral.register_table(),
    }
