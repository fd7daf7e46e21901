"""Our own multipliers, and the presets that `mac` resolves to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ringsmith.catalogue.multipliers.contract import multiplier
from ringsmith.spec import Fabric, Parameter, Tuned, Values
from ringsmith.spec.parameters import degree, powers_of_two, yes_or_no

_RAM = Parameter(
    "ram",
    "where operands are kept: LUT RAM or block RAM",
    ("lut", "block"),
    "lut",
    swept_for=lambda fabric: ("lut", "block") if fabric.lut_inputs == 4 else (),
)


def _slide_cycles(v: Values) -> int:
    n, lanes = v["n"], v["lanes"]
    sweep = n // 2 + lanes // 2 + 1
    return int(n // 4 + n // lanes * sweep + lanes + 4)


def _fir_cycles(v: Values) -> int:
    n, taps, step = v["n"], v["taps"], v["step"]
    g_beats, passes = n // min(taps, 64), (n // taps) * (n // step) + taps // step
    if v["head_start"] == "yes":
        return int(max(g_beats - 1, 3) + passes + 3)
    return int(g_beats + passes + (7 if step == 8 else 6))


def _fir_parameters(v: Values) -> dict[str, int]:
    if v["head_start"] == "yes":
        return {"N": v["n"]}
    return {"N": v["n"], "Taps": v["taps"], "Step": v["step"], "Block": v["ram"] == "block"}


def _fir_head_starts(v: Values) -> tuple[str, ...]:
    fastest = (v["taps"], v["step"], v["ram"]) == (v["n"] // 2, 8, "lut")
    return ("no", "yes") if fastest else ("no",)


def _subset_lanes(n: int) -> list[int]:
    """The lanes for five rows, where these pack into half beats, and those for four rows."""
    return [13 * n // 64, n // 4] if n >= 256 else [n // 4]


def _subset_cycles(v: Values) -> int:
    n, lanes, outputs = v["n"], v["lanes"], v["outputs"]
    beats = lanes // 8  # of a row; each hides some of the copies that precede it
    four_rows = max(beats - 1, 4) + max(beats, 4) + max(beats, 3) + max(beats, 2) + 19
    fill = four_rows if lanes == n // 4 else n // 8 + 44
    chains = 2 if (lanes, outputs) == (52, 1) else 4
    return int(fill + lanes // chains + chains // 2 + n // outputs)


SLIDE = multiplier(
    name="slide",
    summary="Smallest multiplier: a few accumulators sweep d while g slides by",
    module="rs_slide",
    parameters=(
        degree(8, 1024),
        Parameter(
            "lanes",
            "coefficients of w finished in a sweep, at most n/2",
            lambda v: powers_of_two(2, min(v["n"] // 2, 128)),
            4,
            swept=powers_of_two(2, 64),
        ),
        replace(_RAM, swept=("lut", "block")),
    ),
    module_parameters=lambda v: {"N": v["n"], "Lanes": v["lanes"], "Block": v["ram"] == "block"},
    widths=lambda v: (4, 32, 8),
    cycles=_slide_cycles,
)

FIR = multiplier(
    name="fir",
    summary="Multiplier for speed: a transposed FIR filter, never flushed",
    module=lambda v: "rs_fir_head_start" if v["head_start"] == "yes" else "rs_fir",
    parameters=(
        degree(16, 1024),
        Parameter(
            "taps",
            "bits of g used in a pass, at most n/2",
            lambda v: powers_of_two(2, min(v["n"] // 2, 256)),
            lambda v: min(v["n"] // 4, 64),
            swept=lambda v: powers_of_two(8, 256 if v["n"] == 512 else 128),
        ),
        Parameter(
            "step",
            "coefficients of d, c and w a cycle, at most taps and n/8",
            lambda v: powers_of_two(2, min(v["taps"], v["n"] // 8, 8)),
            lambda v: min(v["taps"], v["n"] // 8, 4),
            swept=lambda v: range(v["taps"] // 32, max(v["taps"] // 8, 2) + 1),
        ),
        _RAM,
        Parameter(
            "head_start",
            "whether d starts while g loads; needs taps=n/2, step=8 and ram=lut",
            _fir_head_starts,
            "no",
            spelling=yes_or_no,
            swept=lambda v: ("yes",) if v["taps"] == 256 else (),
        ),
    ),
    module_parameters=_fir_parameters,
    widths=lambda v: (min(v["taps"], 64), 8 * v["step"], 8 * v["step"]),
    cycles=_fir_cycles,
    swept_in_schemes=lambda v: v["taps"] < 256,  # those are slow to route
)

SUBSET = multiplier(
    name="subset",
    summary="Multiplier for area × time: tables of subset sums of d, addressed by g",
    module="rs_subset",
    parameters=(
        degree(32, 512),
        Parameter(
            "lanes",
            "tables for each output; fewer suit six-input LUTs, and more suit four-input ones",
            lambda v: _subset_lanes(v["n"]),
            lambda v: _subset_lanes(v["n"])[0],
            swept=lambda v: _subset_lanes(v["n"]),
        ),
        Parameter(
            "outputs",
            "coefficients of c and w a cycle, at most n/32",
            lambda v: powers_of_two(1, min(v["n"] // 32, 4)),
            1,
            swept=lambda v: (1, 2) if v["n"] <= 256 else (),
        ),
    ),
    module_parameters=lambda v: {"N": v["n"], "Lanes": v["lanes"], "Outputs": v["outputs"]},
    widths=lambda v: (4 if v["lanes"] in (8, 52) else 8, 64, 8 * v["outputs"]),
    cycles=_subset_cycles,
    may_fit=lambda fabric, n: fabric.lut_ram or fabric.ffs > 32 * n,  # the tables' bits
)

DEFAULT_PRESET = "balanced"
_ROOM_A_COEFFICIENT = 20  # cells; subset takes about 12, and a peripheral needs room too

# The best comes first. A name such as `mac:taps=32` gets the first that has its parameters.
PRESETS: Mapping[str, Mapping[int, Sequence[Tuned]]] = {
    "tiny": {n: [(SLIDE, {"lanes": 4})] for n in (256, 512)},
    "small": {n: [(SLIDE, {"lanes": 16})] for n in (256, 512)},
    "balanced": {
        n: [(SUBSET, {"width": 32}), (FIR, {"taps": n // 4, "step": 4})] for n in (256, 512)
    },
    "fast": {n: [(FIR, {"taps": 128, "step": 8})] for n in (256, 512)},
}


def candidates(preset: str, fabric: Fabric | None, n: int) -> Sequence[Tuned]:
    """A preset's multipliers, as they suit that fabric."""
    usual = PRESETS[preset][n]
    if fabric is None or fabric.lut_inputs > 4:
        return usual
    if fabric.is_cells:  # where each bit of subset's tables is a flip-flop
        return [(FIR, {"taps": n // 2, "step": 4}), *usual] if preset == "balanced" else usual
    # A LUT RAM has only 16 words here, so operands take far fewer cells in block RAM.
    if preset in ("tiny", "small"):
        return [(entry, {**values, "ram": "block"}) for entry, values in usual]
    four_rows = [(each, {**v, "lanes": n // 4} if each is SUBSET else v) for each, v in usual]
    if fabric.lut_ram and fabric.luts >= _ROOM_A_COEFFICIENT * n:
        return four_rows
    size = {"taps": 32} if preset == "balanced" else {"taps": 64, "width": 64}
    return [(FIR, {**size, "step": 4, "ram": "block"}), *four_rows]
