"""The figures that the papers give for their multipliers."""

from functools import partial

from ringsmith.spec import Core, Published

_group = partial(
    Published,
    design="Group decomposition",
    paper="Efficient Implementation of Ring-Binary-LWE-based Lightweight PQC Accelerator on the "
    "FPGA Platform",
    counted="Its count leaves nothing out. Its area also has a second addend and the decoder.",
)
_lamp = partial(
    Published,
    design="LAMP",
    paper="LAMP: Efficient Implementation of Lightweight Accelerator for Polynomial "
    "MultiPlication, From FALCON to RBLWE-ENC",
    counted="It gives no LUT count. Its cycles are n²/u + 2n; it does not say what the 2n cover.",
)
_falcon_lamp = partial(
    _lamp,
    counted="It gives no LUT or DSP count. Its cycles are n²/u + 2n, and 4 to 6 more for each "
    "coefficient.",
)
_lfsr = partial(
    Published,
    paper="Multi-LFSR Architectures for BRLWE-Based Post Quantum Cryptography",
    counted="Its cycles leave out the n that unloading takes.",
)
_tina = partial(
    Published,
    design="TINA",
    paper="TINA: TMVP-Initiated Novel Accelerator for Lightweight Ring-LWE-Based PQC",
    counted="Its area is the whole accelerator's, with the sampler. These cycles include loading "
    "and unloading; its comparison table leaves both out, and counts n/2.",
)
TINA_256 = partial(_tina, luts=10_264, ffs=6_737, slices=3_030, fmax_mhz=339)
TINA_512 = partial(_tina, luts=20_365, ffs=13_617, slices=5_994, fmax_mhz=303)
_STRATIX = "Stratix V"

# Each row, under the name of our build of it.
ROWS = {
    "group:n=256,v=2": _group(cycles=33_343, alms=3_009, device=_STRATIX),
    "group:n=256,v=4": _group(cycles=16_959, alms=3_030, device=_STRATIX),
    "group:n=256,v=8": _group(cycles=8_767, luts=3_363, ffs=3_343, slices=1_154, fmax_mhz=201),
    "group:n=512,v=2": _group(cycles=132_223, alms=5_934, device=_STRATIX),
    "group:n=512,v=4": _group(cycles=66_687, alms=5_980, device=_STRATIX),
    "group:n=512,v=8": _group(cycles=33_919, luts=6_362, ffs=6_192, slices=2_088, fmax_mhz=194),
    "lamp:n=256,u=4": _lamp(cycles=16_896, alms=884, device=_STRATIX),
    "lamp:n=256,u=8": _lamp(cycles=8_704, alms=931, device=_STRATIX),
    "lamp:n=256,u=16": _lamp(cycles=4_608, slices=557),
    "lamp:n=512,u=4": _lamp(cycles=66_560, alms=1_614, device=_STRATIX),
    "lamp:n=512,u=8": _lamp(cycles=33_792, alms=1_712, device=_STRATIX),
    "lamp:n=512,u=16": _lamp(cycles=17_408, slices=1_054),
    "lamp:n=512,q=12289,u=4": _falcon_lamp(cycles=68_608, slices=2_984),
    "lamp:n=512,q=12289,u=8": _falcon_lamp(cycles=35_840, slices=3_837),
    "lamp:n=512,q=12289,u=16": _falcon_lamp(cycles=20_480, slices=5_695),
    "lamp:n=1024,q=12289,u=4": _falcon_lamp(cycles=268_288, slices=4_706),
    "lamp:n=1024,q=12289,u=8": _falcon_lamp(cycles=137_216, slices=5_576),
    "lamp:n=1024,q=12289,u=16": _falcon_lamp(cycles=71_680, slices=7_561),
    "lfsr:n=256,segments=2": _lfsr(
        design="Dual-LFSR", cycles=159, luts=7_470, ffs=6_363, slices=2_294, fmax_mhz=355
    ),
    "lfsr:n=256,segments=4": _lfsr(
        design="Quad-LFSR", cycles=95, luts=13_577, ffs=10_450, slices=4_051, fmax_mhz=383
    ),
    "lfsr:n=512,segments=2": _lfsr(
        design="Dual-LFSR", cycles=319, luts=15_375, ffs=12_709, slices=4_701, fmax_mhz=335
    ),
    "tina:n=256": TINA_256(cycles=448),
    "tina:n=512": TINA_512(cycles=896),
}


def rows_of(architecture: str) -> dict[str, Published]:
    return {name: row for name, row in ROWS.items() if name.startswith(f"{architecture}:")}


def best_at_the_same_size(core: Core) -> Published | None:
    """The published row with the least LUTs × cycles.

    Our build of a paper's design gets none, since it is compared with its own row.
    """
    if core.entry.rebuilt:
        return None
    best = "lfsr:n={n},segments=2" if core.q == 256 else "lamp:n={n},q={q},u=16"
    return ROWS.get(best.format(n=core.n, q=core.q))
