"""The papers' multipliers, as our own builds of them."""

from ringsmith.catalogue.multipliers import papers
from ringsmith.catalogue.multipliers.contract import multiplier
from ringsmith.spec import Parameter
from ringsmith.spec.parameters import degree, powers_of_two


def _log2(power_of_two: int) -> int:
    return power_of_two.bit_length() - 1


GROUP = multiplier(
    name="group",
    summary="Published multiplier: group decomposition, v products a cycle into one sum",
    module="rs_group",
    rebuilt=papers.rows_of("group"),
    parameters=(
        degree(16, 512),
        Parameter(
            "v",
            "products a cycle, at most n/2",
            lambda v: powers_of_two(2, min(v["n"] // 2, 64)),
            8,
            swept=powers_of_two(2, 64),
        ),
    ),
    module_parameters=lambda v: {"N": v["n"], "V": v["v"]},
    widths=lambda v: (min(v["n"], 64), 64, 8),
    cycles=lambda v: v["n"] // 8 + v["n"] ** 2 // v["v"] + _log2(v["v"]) + 4,
)

TINA = multiplier(
    name="tina",
    summary="Published multiplier: TINA, one level of TMVP in three half-size blocks",
    module="rs_tina",
    rebuilt=papers.rows_of("tina"),
    parameters=(degree(16, 512),),
    module_parameters=lambda v: {"N": v["n"]},
    widths=lambda v: (min(v["n"], 32), 32, 16),
    cycles=lambda v: max(v["n"] // 32, 1) + 3 * v["n"] // 2 + 4,
)

LAMP = multiplier(
    name="lamp",
    summary="Published multiplier: LAMP, u channels with an accumulator each",
    module="rs_lamp",
    rebuilt=papers.rows_of("lamp"),
    parameters=(
        degree(8, 1024),
        Parameter("q", "the modulus: 256 for RBLWE, 12289 for Falcon", (256, 12289), 256),
        Parameter(
            "u",
            "channels, at most n/2",
            lambda v: powers_of_two(2, min(v["n"] // 2, 64)),
            lambda v: min(v["n"] // 2, 16),
            swept=lambda v: powers_of_two(4, 64 if v["q"] == 256 else 16),
        ),
    ),
    module_parameters=lambda v: {"N": v["n"], "Q": v["q"], "U": v["u"]},
    widths=lambda v: (1, 8, 8) if v["q"] == 256 else (16, 16, 16),
    cycles=lambda v: v["n"] + v["n"] ** 2 // v["u"] + _log2(v["u"]) + (3 if v["q"] == 256 else 15),
)

LFSR = multiplier(
    name="lfsr",
    summary="Published multiplier: parallel LFSR structures; 2 is the Dual-LFSR and 4 the Quad",
    module="rs_lfsr",
    rebuilt=papers.rows_of("lfsr"),
    parameters=(
        degree(8, 512),
        Parameter(
            "segments",
            "structures, at most n/2 and 4096/n",
            lambda v: powers_of_two(1, min(v["n"] // 2, 4096 // v["n"])),
            2,
            swept=lambda v: powers_of_two(1, min(1024 // v["n"], 4)),
        ),
    ),
    module_parameters=lambda v: {"N": v["n"], "Segments": v["segments"]},
    widths=lambda v: (min(v["n"], 64), 64, 8),
    cycles=lambda v: v["n"] // 8 + v["n"] // v["segments"] + v["n"] + _log2(v["segments"]),
)
