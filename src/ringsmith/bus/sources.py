"""A peripheral's HDL, its driver, and its register table."""

from pathlib import Path

from ringsmith import hdl, resources
from ringsmith.bus import answers
from ringsmith.bus.ports import Bus, ports
from ringsmith.bus.registers import DESCRIPTION, register_map
from ringsmith.bus.table import command_table
from ringsmith.catalogue import self_tests
from ringsmith.catalogue.algorithms import every_size
from ringsmith.catalogue.entropy import with_own_entropy
from ringsmith.spec import Core

_TEMPLATES = resources.templates(Path(__file__).with_name("templates"))
_NO_SIZE = ("message", "label", "rnd")


def design(core: Core, bus: Bus, top: str | None = None) -> hdl.Design:
    """The top is plain Verilog, as a block designer wants. Below it, `TOP_streams` is the core."""
    top = hdl.top_name(core, top)
    table = command_table(core, small_buffer=bus.small_buffer)
    facts = {"core": core, "bus": bus, "ports": ports(core, bus), "table": table}
    return hdl.wrapped(core, top, _render("top.v", top=hdl.TOP, **facts))


def driver() -> dict[str, str]:
    """The text of each of the driver's files, by name."""
    texts = _texts(resources.folder("driver"))
    texts[DESCRIPTION.name] = DESCRIPTION.read_text(encoding="utf-8")
    tables = (command_table(with_own_entropy(core)).rows for core in every_size())
    rows = {(row.algorithm, row.operation.code): row for rows in tables for row in rows}
    return {
        **texts,
        "ringsmith_registers.h": _render("registers.h"),
        "ringsmith_bytes.h": _render("bytes.h", families=_public_sizes()),
        "ringsmith_sizes.h": _render("sizes.h", rows=rows.values()),
        "ringsmith_answers.h": _render("answers.h", tables=answers.tables(), tests=self_tests),
    }


def wolfssl_port() -> dict[str, str]:
    return _texts(resources.folder("driver") / "wolfssl")


def simulation(core: Core, bus: Bus) -> dict[str, str]:
    """The C++ that lets a program on this computer drive the Verilated peripheral."""
    ports_header = _render("sim_ports.h", core=core, bus=bus)
    return {**_texts(resources.folder("systems") / "host"), "ringsmith_sim_ports.h": ports_header}


def _texts(folder: Path) -> dict[str, str]:
    files = sorted(each for each in folder.iterdir() if each.is_file())
    return {file.name: file.read_text(encoding="utf-8") for file in files}


def register_table() -> str:
    return _render("registers.md")


def _public_sizes() -> dict[str, dict[str, dict[int, int]]]:
    """The size of each field of the standards' algorithms, by family, field and set."""
    found: dict[str, dict[str, dict[int, int]]] = {}
    for algorithm in (each for core in every_size() for each in core.algorithms if each.files):
        fields = [f for each in algorithm.operations for f in (*each.inputs, *each.outputs)]
        sizes = {f.name: f.size or f.typical for f in fields if f.name not in _NO_SIZE}
        for seeding in (each for each in algorithm.operations if each.name == "load_seed"):
            parts = [sizes.pop(each.name) for each in seeding.inputs]
            sizes["seed"] = sum(parts)
        family = found.setdefault(algorithm.family.replace("-", ""), {})
        for name in filter(sizes.get, sizes):
            family.setdefault(name, {})[algorithm.size] = sizes[name]
    return found


def _render(template: str, **facts: object) -> str:
    return _TEMPLATES.get_template(f"{template}.jinja").render(map=register_map(), **facts)
