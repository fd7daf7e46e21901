"""The files that accompany a core's sources, filled in from the templates."""

import hashlib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from ringsmith import catalogue, hdl, resources, targets
from ringsmith.boot import Flash
from ringsmith.boot import sources as controller
from ringsmith.bus import sources as peripheral
from ringsmith.bus.jobs import BusJob, on_the_bus, words
from ringsmith.bus.ports import Bus, ports
from ringsmith.bus.registers import OPERAND_SLOTS, RESULT_SLOTS, ip_xact, register_map
from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import known_answers
from ringsmith.generate import datasheet
from ringsmith.spec import Core, Target
from ringsmith.tools import yosys

# A datasheet may include the catalogue's templates, as "rblwe/security.md.jinja".
_TEMPLATES = resources.templates(
    Path(__file__).with_name("templates"), *map(Path, catalogue.__path__)
)
_FPGAS = {name: target for name, target in targets.TARGETS.items() if target.is_fpga}
_OLDEST_ICARUS = 11  # that the benches run on
_SIM_BUILDS = ("Makefile", "CMakeLists.txt")
_SIM_FLAGS = "-O3 --x-assign unique --x-initial unique -Wno-fatal -Wno-lint --unroll-count 4096"


def companions(
    core: Core,
    design: hdl.Design,
    rings: hdl.Design | None,
    front: Bus | Flash | None,
    language: str,
    flow: Target,
) -> dict[str, str]:
    """`front` is what the core stands behind: a bus, or a boot controller for that flash.

    If `flow` is held to a chip, it replaces its target's own script.
    """
    bus, flash = (front, None) if isinstance(front, Bus) else (None, front)
    own_ports = controller.ports(core) if flash else hdl.top_ports(core)
    fpgas = {**_FPGAS, flow.name: flow}
    top, jobs = design.top, known_answers(core)
    traffic = protocol.queued(jobs).streams
    verifier = core.algorithm.verifier if core.has("verdict") else None
    files = [f"rtl/{name}" for name in design.files]
    headers = [name for name in files if name.endswith((".vh", ".svh"))]
    noise = {f"noise/{name}": text for name, text in rings.files.items()} if rings else {}
    oldest_icarus = _oldest_icarus(design)
    gate = f"rtl/{top}_rs_simulators.sv" if oldest_icarus > _OLDEST_ICARUS else None
    facts = {
        "core": core,
        "top": top,
        "language": language,
        "sources": [name for name in files if name not in headers],
        "headers": headers,
        "gate": gate,
        "oldest_icarus": oldest_icarus,
        "version": metadata.version("ringsmith"),
        "bus": bus,
        "sim_flags": _SIM_FLAGS,
        "flash": flash,
        "flash_model": flash and controller.flash_model().replace("flash_model", f"{top}_flash"),
        "causes": controller.CAUSES,
        "keys": [*keys(core)],
        "ports": ports(core, bus) if bus else own_ports,
        "core_ports": hdl.top_ports(core),
        "jobs": len(jobs),
        "beats": {s.name: protocol.beat_values(s, traffic.get(s.name, b"")) for s in core.streams},
        "verifier": verifier,
        "fpgas": list(fpgas),
        "flow": flow,
        "chip": flow.chip,
        **(_bus_facts(on_the_bus(core, jobs)) if bus else {}),
    }
    templates = {
        f"{top}.f": "files.f",
        f"{top}.core": "fusesoc.core",
        f"tb/{top}_tb.sv": f"{'bus_' if bus else 'boot_' if flash else ''}testbench.sv",
        "vivado.tcl": "vivado.tcl",
        **({f"tb/{top}_files_tb.sv": "files_testbench.sv"} if verifier and not flash else {}),
        **({gate: "simulators.sv"} if gate else {}),
        **({f"sim/{name}": f"sim_{name}" for name in _SIM_BUILDS} if bus else {}),
    }
    filled = {
        file: _TEMPLATES.get_template(f"{template}.jinja").render(facts)
        for file, template in templates.items()
    }
    tops = [top, rings.top] if rings else [top]
    sources = {**dict(zip(files, design.files.values(), strict=True)), **noise}
    return {
        **(_software(core, bus) if bus else {}),
        **noise,
        **filled,
        **_yosys_scripts(tops, sources, language, fpgas),
        "datasheet.md": datasheet.render(_TEMPLATES, core, bus, facts),
    }


def keys(core: Core) -> Iterator[dict[str, str]]:
    """The keys in the core's ROM, in the order of their bits in `revoked_i`."""
    held = "hash" if core.trusted_keys else "key"
    for key in core.keys_in_rom:
        digest = hashlib.sha256(key).hexdigest()
        yield {"algorithm": str(core.algorithm), "sha256": digest, "held_as": held}


def _software(core: Core, bus: Bus) -> dict[str, str]:
    folders = {
        "driver": {**peripheral.driver(), "registers.xml": ip_xact()},
        "driver/wolfssl": peripheral.wolfssl_port() if "sign" in core.operations else {},
        "sim": peripheral.simulation(core, bus),
    }
    return {f"{at}/{name}": text for at, texts in folders.items() for name, text in texts.items()}


def _oldest_icarus(design: hdl.Design) -> int:
    """11 cannot parse the library's checks of parameters. Of its tables, 12 works out just one."""
    ours = f"{design.top}_rs_"
    library = {n: t for n, t in design.files.items() if n.startswith(ours) and n.endswith(".sv")}
    with_tables = {name for name, text in library.items() if f"  {ours}rom" in text}
    if with_tables - {f"{ours}reduce_simple.sv"}:
        return 13
    return 12 if library else _OLDEST_ICARUS


def _yosys_scripts(
    tops: list[str], sources: dict[str, str], language: str, fpgas: dict[str, Target]
) -> dict[str, str]:
    """`read.ys` for a user's own flow, and for each FPGA the script that `measure` runs."""
    if language == "verilog":
        reading = [f"read_verilog {name}" for name in sources]
    else:
        reading = yosys.reading(tops, sources)
    scripts = {
        "read.ys": [
            "# Reads this IP. Run it from this folder, and go on with your own commands.",
            *reading,
        ]
    }
    for name, target in fpgas.items():
        synthesis = [command.format(top=tops[0]) for command in target.script]
        usage = f"# Run this from this folder: yosys -s synth_{name}.ys"
        scripts[f"synth_{name}.ys"] = [usage, "script read.ys", *synthesis, "stat"]
    return {file: "\n".join([*lines, ""]) for file, lines in scripts.items()}


def _bus_facts(jobs: list[BusJob]) -> dict[str, object]:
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
