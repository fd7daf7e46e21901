"""The ML-KEM core."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ringsmith.catalogue import durations, memories
from ringsmith.catalogue.mlkem import answers, masked_program, program
from ringsmith.catalogue.mlkem.algorithm import ALGORITHMS, masked
from ringsmith.catalogue.modelling import EXPORT_KEY
from ringsmith.catalogue.random.approved import LOAN, with_generator
from ringsmith.model import mlkem
from ringsmith.spec import (
    Algorithm,
    Core,
    Parameter,
    Preset,
    Published,
    Scheme,
    SchemeCode,
    Stream,
    Twin,
    Value,
    Values,
)
from ringsmith.spec.parameters import powers_of_two, yes_or_no

_GUO_AND_LI = Published(
    design="Guo and Li, ML-KEM-512",
    paper="Guo and Li, 2023; second-hand, from other papers' tables",
    device="Artix-7",
    cycles={"keygen": 2_400, "encaps": 3_000, "decaps": 4_200},
    luts=7_300,
    ffs=3_200,
    dsps=4,
    counted="Rounded as they were quoted. It is the best LUTs × cycles that we found.",
)
_TWINS = {
    "sponge=ram": [memories.STATE_IN_RAM],
    "sponge=buffered": [memories.buffered("rs_shared_sponge")],
    "tables=ram": memories.tables_in_ram("rs_mlkem_twiddles", "rs_sequencer"),
    "store=spram": [memories.single_port("rs_mlkem_store")],
}


def _is_masked(v: Values) -> bool:
    return bool(v["masked"] == "yes")


def _is_narrow(v: Values) -> bool:
    return v["butterflies"] == 1 or _is_masked(v)


def _unless_masked(parameter: Parameter) -> Parameter:
    def choices(v: Values) -> Sequence[Value]:
        return parameter.allowed(v)[:1] if _is_masked(v) else parameter.allowed(v)

    return replace(parameter, choices=choices, summary=f"{parameter.summary}; not if it is masked")


def _widths(v: Values) -> tuple[int, ...]:
    return (16,) if _is_narrow(v) else (32,) if v["slices"] == 32 else (16, 32)


def _in_ram_for_the_smallest(v: Values) -> tuple[str, ...]:
    return ("ram",) if v["butterflies"] == 1 else ()


def _core(values: Values) -> Core:
    parameters = {
        "K": mlkem.SETS[values["set"]].k,
        "Width": values["width"],
        "Slices": values["slices"],
        "Butterflies": values["butterflies"],
        "ExportKey": values["export"] == "yes",
    }
    streams = (
        Stream("cmd", "in", 4, "one beat starts a command"),
        Stream("random", "in", values["width"], "uniform random bytes"),
        Stream("in", "in", values["width"], "the command's operands"),
        Stream("out", "out", values["width"], "its results"),
        Stream("status", "out", 4, "one beat ends each command"),
    )
    twins = memories.chosen(_TWINS, values)
    return Core(
        SCHEME,
        values,
        "rs_mlkem_masked" if _is_masked(values) else "rs_mlkem",
        parameters,
        streams,
        n=mlkem.N,
        q=mlkem.Q,
        pins=LOAN,
        twins=twins,
    )


def _algorithms(core: Core) -> list[Algorithm]:
    algorithm = ALGORITHMS[core.size].changed(EXPORT_KEY, built=core.values["export"] == "yes")
    return [masked(algorithm) if _is_masked(core.values) else algorithm]


def _comparing_cycles(core: Core) -> int:
    """A masked core reads both ciphertexts twice. For a plain one, this spans v alone."""
    return 2 * mlkem.sizes(core.size).ciphertext + 115 if _is_masked(core.values) else 320


def _with_noise(core: Core) -> Core:
    twins = memories.chosen({"store=spram": [memories.single_port("rs_drbg_bytes")]}, core.values)
    if _is_masked(core.values):
        twins = (Twin("rs_mlkem_seeded", "rs_mlkem", core.module),)
    return with_generator(replace(core, twins=(*core.twins, *twins)), "rs_mlkem_seeded")


SCHEME = Scheme(
    name="mlkem",
    code=SchemeCode.MLKEM,
    summary="ML-KEM (FIPS 203): key generation, encapsulation and decapsulation",
    parameters=(
        Parameter("set", "the standard's parameter set", tuple(mlkem.SETS), 768),
        Parameter(
            "masked",
            "whether every secret is in two shares, against first-order power analysis",
            ("no", "yes"),
            "no",
            spelling=yes_or_no,
            binds_presets=True,
        ),
        Parameter(
            "butterflies",
            "products a cycle, a DSP block each; at most 4 if it is masked",
            lambda v: powers_of_two(1, 4 if _is_masked(v) else 8),
            2,
            swept=(1, 2),
        ),
        Parameter(
            "slices",
            "of the sponge's 64, worked on in a cycle; 32 needs 2 butterflies and masked=no",
            lambda v: powers_of_two(1, 16 if _is_narrow(v) else 32),
            16,
        ),
        Parameter(
            "width",
            "bits in a beat; 32 slices need 32, and that needs 2 butterflies and masked=no",
            _widths,
            lambda v: _widths(v)[0],
        ),
        Parameter(
            "export",
            "whether a command can read the secret key out",
            ("no", "yes"),
            "no",
            spelling=yes_or_no,
        ),
        _unless_masked(replace(memories.SPONGE, swept=_in_ram_for_the_smallest)),
        replace(memories.TABLES, swept=_in_ram_for_the_smallest),
        _unless_masked(memories.STORE),
    ),
    presets={
        "small": Preset({"butterflies": 1, "slices": 4, "width": 16}),
        "balanced": Preset({"butterflies": 2, "slices": 16, "width": 16}),
        "fast": Preset(
            {"butterflies": 8, "slices": 32, "width": 32, "sponge": "buffered"},
            otherwise={"butterflies": 4},
        ),
    },
    default_preset="balanced",
    for_fabric=lambda fabric, _: memories.suited(fabric, slices=16),
    core=_core,
    algorithms=_algorithms,
    longest_job=durations.of_mlkem,
    known_answers=answers.jobs,
    for_records=lambda core: _core({**core.values, "export": "yes"}),
    timed_seeds=8,
    wipes_after_results=True,
    with_noise=_with_noise,
    comparing_cycles=_comparing_cycles,
    microcodes=[program.MICROCODE, masked_program.MICROCODE],
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    published=lambda core: (
        _GUO_AND_LI if core.size == 512 and not _is_masked(core.values) else None
    ),
)
