"""Where the cycles and the LUTs of `mlkem` go. Run this file to print two tables."""

import json
from collections import Counter

from doc_tables import as_markdown
from ringsmith import hdl
from ringsmith.catalogue.names import resolve
from ringsmith.program import profile
from ringsmith.targets.xc7 import TARGET
from ringsmith.tools import yosys, yowasp
from ringsmith.tools.process import workspace

PRESETS = ("small", "balanced", "fast")
CYCLES = ["In all, with the wipe", "The sponge works", "The butterflies work"]
PARTS = {
    "Sponge": ["rs_sponge", "rs_buffered_sponge"],
    "Mover and store": ["rs_mlkem_bytes"],
    "Control and programs": ["rs_mlkem", "rs_sequencer"],
    "Unpacking, samplers and operands": ["rs_mlkem_unpack", "rs_mlkem_operands"],
    "Butterflies": ["rs_butterfly_3329"],
    "Their multiplexers, addresses and twiddles": ["rs_mlkem_arithmetic"],
    "Compression and packing": ["rs_mlkem_pack"],
}


def design_of(preset):
    return hdl.design(resolve(f"mlkem:set=512,preset={preset}"), "ip")


def decaps_cycles(preset):
    *_, decaps = profile(f"mlkem:set=512,preset={preset}")
    return [f"{count:,}" for count in (decaps.cycles, *decaps.busy.values())]


def part_luts(preset):
    files = design_of(preset).files
    kept = " ".join(f"ip_{module}$*" for modules in PARTS.values() for module in modules)
    script = [
        f"read_slang -j 1 --keep-hierarchy --top ip {' '.join(files)}",
        f"setattr -mod -set keep_hierarchy 1 {kept}",
        *(command.format(top="ip") for command in TARGET.script),
        "tee -q -o statistics.json stat -json",
    ]
    with workspace(files) as work:
        yowasp.find("yosys").run("-q", "-p", "; ".join(script), cwd=work)
        modules = json.loads((work / "statistics.json").read_text())["modules"]
    luts = Counter()
    for name, module in modules.items():
        cells = {cell: n for cell, n in module["num_cells_by_type"].items() if "ip_rs_" not in cell}
        cost = yosys.Synthesis(name, TARGET, work, cells, None).cost
        luts[name.partition("$")[0].removeprefix("\\ip_")] += cost.luts
    return [f"{sum(luts[module] for module in modules):,}" for modules in PARTS.values()]


def table(heading, labels, column):
    rows = zip(labels, *map(column, PRESETS), strict=True)
    return as_markdown([[heading, *(f"`{preset}`" for preset in PRESETS)], *rows])


def tables():
    return [
        table("Cycles, set 512", CYCLES, decaps_cycles),
        table("Part, set 512", PARTS, part_luts),
    ]


if __name__ == "__main__":
    print("\n".join(tables()))
