"""Figures from the papers. They come from vendor tools and each paper's own way of counting."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from ringsmith.cores.names import resolve


@dataclass(frozen=True, kw_only=True)
class Published:
    design: str
    paper: str
    device: str = "Virtex-7"
    cycles: int | Mapping[str, int]
    luts: int | None = None  # a paper gives some of these five
    ffs: int | None = None
    slices: int | None = None
    alms: int | None = None
    dsps: int | None = None
    fmax_mhz: int | None = None  # of the rows that give LUTs
    counted: str  # what the paper's count includes and leaves out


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
_TINA_256 = partial(_tina, luts=10_264, ffs=6_737, slices=3_030, fmax_mhz=339)
_TINA_512 = partial(_tina, luts=20_365, ffs=13_617, slices=5_994, fmax_mhz=303)
_PARS = Published(
    design="PARS, n = 256",
    paper="PARS: Design Space Exploration for Low-Latency Ring-LWE via HLS",
    device="Zynq-7000",
    cycles={"encrypt + decrypt": 33_800},
    luts=7_192,
    ffs=7_989,
    dsps=33,
    fmax_mhz=70,
    counted="Its cycles are its 483 µs at 70 MHz. It has no key generation.",
)
_STRATIX = "Stratix V"

# Each row, under the name of our build of it.
_ROWS = {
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
    "tina:n=256": _TINA_256(cycles=448),
    "tina:n=512": _TINA_512(cycles=896),
    "rblwe:n=256,mac=tina": _TINA_256(cycles={"keygen": 448, "encrypt": 1_120, "decrypt": 448}),
    "rblwe:n=512,mac=tina": _TINA_512(cycles={"keygen": 896, "encrypt": 1_840, "decrypt": 896}),
}


def published_cores() -> list[str]:
    """The cores that are our builds of a paper's row."""
    return list(_ROWS)


def published_row(core: str) -> Published | None:
    """The row that this core is our build of, if there is one.

    A core of our own design gets the papers' best LUTs × cycles at its n instead.
    """
    resolved = resolve(core)
    if resolved.interface == "random":
        return None
    if resolved.interface == "rblwe":
        return _ROWS[f"rblwe:n={resolved.n},mac=tina"]
    if resolved.interface == "rlwe":
        return _PARS
    if resolved.interface == "falcon":
        row = _ROWS[f"lamp:n={resolved.n},q=12289,u=16"]
        return replace(row, counted="Its figures are for the multiplication alone.")
    if any(name.startswith(f"{resolved.architecture}:") for name in _ROWS):
        return next((row for name, row in _ROWS.items() if resolve(name) == resolved), None)
    best = "lfsr:n={n},segments=2" if resolved.q == 256 else "lamp:n={n},q={q},u=16"
    return _ROWS.get(best.format(n=resolved.n, q=resolved.q))
