"""What several test files share. The cores come from the catalogue, so a new one is covered."""

import functools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from ringsmith.catalogue.multipliers.ours import PRESETS
from ringsmith.catalogue.registry import MULTIPLIERS
from ringsmith.check import write_template
from ringsmith.cores import full_name
from ringsmith.device.simulator import Traffic
from ringsmith.measure import PARTS

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"

AREA_TOLERANCE = 1.02  # Yosys's counts move by about this much when only names change
TOO_LARGE_FOR_ICE40 = "lamp:n=1024,u=2"
# CI synthesises one build of each paper; `make sweep` does the rest.
QUICK_BASELINES = [
    "group:n=256,v=8",
    "lamp:n=256,u=16",
    "lfsr:n=256,segments=2",
    "rblwe:n=256,mac=tina,single_use=no",
]

STALLING = [
    Traffic(input_stalls=40),
    Traffic(output_stalls=60),
    Traffic(input_stalls=30, output_stalls=30),
    Traffic(input_stalls=80, output_stalls=95),
]


def presets(name, sizes=(256, 512)):
    return [f"{name}:n={n},preset={preset}" for n in sizes for preset in PRESETS]


ALL_PRESETS = presets("mac") + presets("rblwe")
QUICK_PRESETS = [*presets("mac", [256]), *presets("rblwe", [256])[:3], "mac:n=512,preset=balanced"]


# What the presets of mac become on a part, where that needs width converters.
GEARED = sorted(
    name
    for name in {full_name(core, part=part) for core in presets("mac") for part in PARTS}
    if "ports=" in name
)


def _marked_but(mark, others, names, *, quick=None):
    """Test parameters: all but `others` get the mark. `quick` narrows `others` for `make test`."""

    def marks(name):
        if name not in others:
            return mark
        return [] if quick is None or name in quick else pytest.mark.thorough

    return [pytest.param(name, marks=marks(name)) for name in names]


thorough_but = functools.partial(_marked_but, pytest.mark.thorough)
sweep_but = functools.partial(_marked_but, pytest.mark.sweep)
prove_but = functools.partial(_marked_but, pytest.mark.prove)


def own_multiplier(folder, *edits, n=8):
    """The template at this n, with each (old, new) edit made to its Verilog."""
    for file in write_template(folder):
        text = file.read_text().replace("N = 256", f"N = {n}").replace('"n": 256', f'"n": {n}')
        for old, new in edits if file.suffix == ".sv" else ():
            assert old in text
            text = text.replace(old, new)
        file.write_text(text)
    return str(folder)


def every_choice(entry, **fixed):
    """The name of each core that a multiplier's declaration allows."""
    found = [{}]
    for parameter in entry.parameters:
        found = [
            {**values, parameter.name: choice}
            for values in found
            for choice in parameter.allowed(values)
            if fixed.get(parameter.name, choice) == choice
        ]
    return [f"{entry.name}:{','.join(f'{k}={v}' for k, v in each.items())}" for each in found]


def spread(items, most):
    """Evenly spaced, with the first and the last."""
    places = {round(k * (len(items) - 1) / (most - 1)) for k in range(most)}
    return [item for place, item in enumerate(items) if place in places]


# With one bank of taps, and with two.
HEAD_STARTS = [f"fir:n={n},taps={n // 2},step=8,head_start=yes" for n in (64, 256)]


def multiplier_sample():
    """The presets, and for each architecture its smallest cores, a spread, and its defaults."""
    names = [full_name(name) for name in [*presets("mac"), *HEAD_STARTS]]
    for entry in MULTIPLIERS.values():
        names += spread(every_choice(entry, n=entry.parameters[0].allowed({})[0]), 5)
        names += spread(every_choice(entry, n=64)[1:], 3)
        names += [full_name(entry.name)]
    return list(dict.fromkeys(names))


def quick_multipliers():
    """The smallest core of each architecture."""
    return [every_choice(e, n=e.parameters[0].allowed({})[0])[0] for e in MULTIPLIERS.values()]


def multipliers_for(q):
    return [name for name, entry in MULTIPLIERS.items() if q in entry.moduli(512)]


def outside_file(name):
    if not (SHARED / name).exists():
        pytest.skip(f"{name} is outside the project, and not here")
    return SHARED / name


def vectors(scheme, n):
    lines = outside_file(f"vectors/{scheme}.jsonl").read_text().splitlines()
    records = [record for record in map(json.loads, lines) if record["n"] == n]
    assert records
    return records


def ringsmith(*arguments, **options):
    command = [sys.executable, "-m", "ringsmith", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def on_icarus(icarus, made, *flags):
    """The datasheet's command."""
    files = ("-f", f"{made.top}.f", f"tb/{made.top}_tb.sv")
    assert icarus.run("-g2012", "-Wall", *flags, "-o", "tb.vvp", *files, cwd=made.directory) == ""
    return icarus.sibling("vvp").run("tb.vvp", cwd=made.directory)


RBLWE_BUILDS = [
    *presets("rblwe"),
    *(f"rblwe:n=256,mac={name},export=yes" for name in multipliers_for(256)),
    "rblwe:n=512,decoder=constant",
    "rblwe:n=256,preset=tiny,decoder=constant",
    "rblwe:n=256,preset=tiny,operations=encrypt",
    "rblwe:n=256,taps=16,step=2,width=64,ram=block,operations=keygen+decrypt",
    "rblwe:n=256,taps=16,step=8,width=16,operations=decrypt,export=yes",
    "rblwe:n=256,taps=8,step=2,operations=keygen,export=yes",
    "rblwe:n=256,taps=8,step=2,operations=encrypt+decrypt",
    "rblwe:n=256,preset=tiny,single_use=no,export=yes",
    "rblwe:n=256,width=64,schedule=streamed",
    "rblwe:n=256,taps=16,step=4,ram=block,export=yes,single_use=no,schedule=streamed",
]
RLWE_BUILDS = [
    "rlwe:n=256",
    "rlwe:n=256,butterflies=4",
    "rlwe:n=256,butterflies=8,reducer=barrett,sampler=knuth-yao,secret=gaussian,export=yes",
    "rlwe",
    "rlwe:butterflies=2,reducer=shift-add,ram=lut,sampler=knuth-yao,skip=no,operations=encrypt",
    "rlwe:n=256,random_width=16,operations=keygen,export=yes",
    "rlwe:n=256,sampler=external,operations=decrypt",
    "rlwe:n=256,butterflies=8,random_width=192",
    "rlwe:n=256,single_use=no",
]
QUICK_SCHEMES = [
    "rblwe:n=256,preset=tiny",
    "rblwe:n=256,preset=balanced",
    "rlwe:n=256",
    "falcon:n=512,preset=fast",
]
FALCON_BUILDS = [
    *(f"falcon:n={n},preset={preset}" for n in (512, 1024) for preset in ("fast", "small")),
    "falcon:mac=lamp",
    "falcon:n=1024,mac=lamp",
    "falcon:butterflies=8,ram=lut,reducer=barrett,slices=4",
    "falcon:butterflies=8,slices=32,sponge=buffered",
    "falcon:n=1024,preset=small,slices=8,lanes=2",
]
# With the sponge's state, the tables and the store in RAM
ON_THE_UP5K = {
    name: full_name(f"{name}:{size},preset=small", part="up5k")
    for name, size in {"mlkem": "set=768", "mldsa": "set=44", "falcon": "n=512"}.items()
}
# The builds that tests run on the RISC-V system, where each is a simulator of its own.
ON_THE_SYSTEM = {"mlkem": "mlkem:export=yes", "mldsa": "mldsa:set=44", "falcon": "falcon:n=512"}
