"""What follows from registers.rdl: codes and offsets for the RTL, Python and the manual."""

from pathlib import Path

from ringsmith import resources
from ringsmith.bus.registers import register_map

ROOT = Path(__file__).parents[1]
_TEMPLATES = resources.templates(
    Path(__file__).with_name("templates"), ROOT / "src/ringsmith/bus/templates"
)
_TEMPLATES.filters["camel"] = lambda name: name.title().replace("_", "")
_FILES = (
    "rtl/bus/rs_register_pkg.sv",
    "rtl/common/rs_command_pkg.sv",
    "rtl/common/rs_reason_pkg.sv",
    "src/ringsmith/spec/codes.py",
    "docs/reference/registers.md",
)


def derived() -> dict[Path, str]:
    described = register_map()
    words = [each for each in described.registers.values() for _ in range(each.count)]

    def mask(*accesses: str) -> str:
        allowed = (any(f.access in accesses for f in each.fields.values()) for each in words)
        return "".join(str(int(each)) for each in allowed)[::-1]

    # COMMAND reads as 0, so that a debugger may show every register but the windows.
    command = 1 << described.registers["COMMAND"].offset // 4
    facts = {
        "map": described,
        "words": len(words),
        "readable": f"{int(mask('r', 'rw', 'w1c'), 2) | command:0{len(words)}b}",
        "writable": mask("w", "rw", "w1c"),
    }
    return {
        ROOT / file: _TEMPLATES.get_template(f"{Path(file).name}.in").render(facts)
        for file in _FILES
    }
