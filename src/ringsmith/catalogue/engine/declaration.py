"""The engine: ML-KEM, ML-DSA and SHA-3 in one core, with every set chosen at run time."""

from dataclasses import replace
from pathlib import Path

from ringsmith.catalogue import memories
from ringsmith.catalogue.engine import answers, generator, hashes
from ringsmith.catalogue.engine.program import MICROCODE
from ringsmith.catalogue.mldsa import algorithm as mldsa
from ringsmith.catalogue.mlkem import algorithm as mlkem
from ringsmith.catalogue.modelling import EXPORT_KEY
from ringsmith.catalogue.random.approved import LOAN, with_generator
from ringsmith.model.mldsa import N, Q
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
    Values,
)
from ringsmith.spec.operations import DEVICE_SEED
from ringsmith.spec.parameters import yes_or_no

_STREAMS = (
    Stream("cmd", "in", 5, "one beat starts a command", (("algorithm", 5), ("length", 16))),
    Stream("random", "in", 32, "uniform random bytes"),
    Stream(DEVICE_SEED, "in", 256, "the device's own secret, from fuses or a key store"),
    Stream("in", "in", 32, "the command's operands, a packet each", (("keep", 4), ("last", 1))),
    Stream("out", "out", 32, "its results"),
    Stream("status", "out", 4, "one beat ends each command", (("reason", 4),)),
)
_TWINS = {
    "sponge=buffered": [memories.buffered("rs_shared_sponge")],
    "tables=logic": [
        Twin(user, "rs_block_rom", "rs_block_rom_in_logic")
        for user in ("rs_engine_sequencer", "rs_engine_twiddles")
    ],
}
_PEER = Published(
    design="ML-DSA-OSH",
    paper="ML-DSA-OSH",
    device="Artix-7",
    cycles={"sign": 25_081},
    luts=56_475,
    counted="It is ML-DSA-44's mean, from a core without ML-KEM. Its figures are second-hand.",
)
_INVARIANTS = """
assert ($onehot({{cmd_ready_o, {engine}.u_sequencer.running_o, status_valid_o}}));
if (!{mover}.busy_o) assert (!{mover}.valid_o && {mover}.fetching_q == '0);
if ({engine}.chooses) assert (!out_valid_o);"""


def _invariants(_: Core) -> str:
    return _INVARIANTS.format(engine="dut.u_core", mover="dut.u_core.u_bytes.u_mover")


def _switch(name: str, meaning: str, default: str) -> Parameter:
    return Parameter(name, meaning, ("no", "yes"), default, spelling=yes_or_no)


def _core(values: Values) -> Core:
    parameters = {
        "Butterflies": values["butterflies"],
        "Slices": values["slices"],
        "Matrix": 0 if values["matrix"] == "no" else values["matrix"],
        "Kem": values["kem"] == "yes",
        "ExportKey": values["export"] == "yes",
        "Check": values["check"] == "yes",
    }
    twins = memories.chosen(_TWINS, values)
    core = Core(SCHEME, values, "rs_engine", parameters, _STREAMS, n=N, q=Q, pins=LOAN, twins=twins)
    return core.running(mldsa.ALGORITHMS[44])


def _algorithms(core: Core) -> list[Algorithm]:
    kems = [*mlkem.ALGORITHMS.values()] if core.values["kem"] == "yes" else []
    exports = core.values["export"] == "yes"
    keyed = [
        each.changed(EXPORT_KEY, built=exports) for each in (*kems, *mldsa.ALGORITHMS.values())
    ]
    return [*keyed, *hashes.ALGORITHMS, *[generator.ALGORITHM] * core.has("noise")]


def _longest_job(core: Core) -> int:
    """Half of the 200 attempts that one signature in 2^64 needs, as the hang limit doubles it."""
    attempt = 1_200_000 // core.values["slices"] + 60_000 // core.values["butterflies"]
    return int(100 * attempt)


SCHEME = Scheme(
    name="engine",
    code=SchemeCode.ENGINE,
    summary="ML-DSA with signing, ML-KEM and SHA-3, in sets chosen at run time",
    parameters=(
        Parameter("butterflies", "products a cycle, two DSP blocks each", (1, 2, 4), 2),
        Parameter("slices", "of the sponge's 64 that are worked on in a cycle", (4, 8, 16, 32), 16),
        replace(
            memories.SPONGE,
            summary="buffered needs 32 slices, and moves words while it permutes",
            choices=lambda v: [each for each in memories.SPONGE.allowed(v) if each != "ram"],
        ),
        Parameter(
            "matrix",
            "the largest ML-DSA set whose A is kept between a signature's attempts",
            ("no", 44, 65, 87),
            44,
        ),
        _switch("kem", "whether ML-KEM is built", "yes"),
        _switch("export", "whether a command can read a secret key out", "no"),
        _switch("check", "whether each signature is verified before it leaves", "no"),
        Parameter(
            "tables",
            "where the program and the twiddles are; an ASIC's flow needs logic",
            ("ram", "logic"),
            "ram",
        ),
    ),
    sized=False,
    presets={
        "small": Preset({"butterflies": 1, "slices": 4}),
        "balanced": Preset({"butterflies": 2, "slices": 16}),
        "fast": Preset({"butterflies": 4, "slices": 32, "sponge": "buffered"}),
    },
    default_preset="balanced",
    core=_core,
    algorithms=_algorithms,
    longest_job=_longest_job,
    known_answers=answers.jobs,
    for_records=lambda core: _core({**core.values, "export": "yes"}),
    timed_seeds=answers.SEEDS,
    with_noise=lambda core: with_generator(core, "rs_engine_seeded"),
    wipes_after_results=True,
    microcodes=[MICROCODE],
    invariants=_invariants,
    published=lambda _: _PEER,
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
)
