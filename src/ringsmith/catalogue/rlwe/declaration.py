"""The Ring-LWE scheme core."""

from pathlib import Path

from ringsmith.catalogue import memories
from ringsmith.catalogue.encryption import commands, round_trip
from ringsmith.catalogue.multipliers import ntt
from ringsmith.catalogue.random import declaration as random_unit
from ringsmith.catalogue.rlwe.operations import TWO_SAMPLERS_WIDTH, operations, samplers
from ringsmith.catalogue.rlwe.program import MICROCODE
from ringsmith.errors import InputError
from ringsmith.model import failure
from ringsmith.model.rlwe import MODULI, SECRETS, SIZES
from ringsmith.spec import (
    Algorithm,
    AlgorithmCode,
    Core,
    Parameter,
    Published,
    Scheme,
    SchemeCode,
    Stream,
    Twin,
    Values,
)
from ringsmith.spec.parameters import yes_or_no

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
_INVARIANTS = """
assert ($onehot({{
  {sequencer}.cmd_ready_o,
  {sequencer}.fetching_q,
  {sequencer}.instruction_valid_o,
  {sequencer}.draining_q,
  {sequencer}.status_valid_o
}}));"""
_TWINS = {
    f"random_width={TWO_SAMPLERS_WIDTH}": [
        Twin("rs_rlwe", "rs_rlwe_noise", "rs_rlwe_noise_paired")
    ],
    "single_use=yes": [Twin("rs_rlwe", "rs_rlwe_control", "rs_rlwe_control_single_use")],
}
_SAMPLERS = ("binomial", "knuth-yao", "external")  # in the order of rs_sampler_pkg


def _random_widths(v: Values) -> tuple[int, ...]:
    if v["sampler"] == "external":
        return (8,)
    room_for_two = v["sampler"] == "binomial" and v["butterflies"] > 1
    return (16, 32, 64, 96, 128, *([TWO_SAMPLERS_WIDTH] if room_for_two else []))


def _default_random_width(v: Values) -> int:
    enough_coins = min(32 * v["butterflies"], 96)
    return int({"binomial": enough_coins, "knuth-yao": 16, "external": 8}[v["sampler"]])


def _core(values: Values) -> Core:
    parameters = {
        "N": values["n"],
        **ntt.unit_module_parameters(values),
        "Sampler": _SAMPLERS.index(values["sampler"]),
        "RandomWidth": values["random_width"],
        "Skip": values["skip"] == "yes",
        "Ternary": values["secret"] == "ternary",
        **commands.switches(values),
    }
    external = values["sampler"] == "external"
    carries = "noise, a signed byte a coefficient" if external else "uniform random bits"
    random = Stream("random", "in", values["random_width"], carries)
    streams = commands.streams(16 * values["butterflies"], random)
    n, twins = values["n"], memories.chosen(_TWINS, values)
    return Core(SCHEME, values, "rs_rlwe", parameters, streams, n=n, q=MODULI[n], twins=twins)


def _behind_the_sampler(core: Core) -> Core:
    """The same core with no sampler, so that it can be given its noise."""
    return _core({**core.values, "sampler": "external", "skip": "no", "random_width": 8})


def _with_noise(core: Core) -> Core:
    if core.values["sampler"] == "external":
        raise InputError("the random unit gives bits, not samples; use another sampler")
    if samplers(core.values) > 1:
        raise InputError(
            "the random unit makes 32 bits a cycle, too few for two samplers; use random_width=96"
        )
    return random_unit.beside(core)


def _failure_bound(core: Core) -> float:
    sampler = core.values["sampler"].replace("external", "binomial")
    return failure.rlwe_block_failure_bound(core.n, core.values["secret"], sampler)


def _invariants(core: Core) -> str:
    inside = ".u_sequencer" if core.values["single_use"] == "yes" else ""
    return _INVARIANTS.format(sequencer=f"dut.u_core.u_control{inside}")


SCHEME = Scheme(
    name="rlwe",
    code=SchemeCode.RLWE,
    summary="Ring-LWE key generation, encryption and decryption on the NTT unit",
    parameters=(
        Parameter("n", "256 (weak) with q = 7681, or 512 with q = 12289", SIZES, 512),
        *ntt.UNIT_PARAMETERS,
        Parameter(
            "sampler",
            "binomial's handshakes depend on no secret, but knuth-yao's do on the sample; "
            "external takes finished noise",
            _SAMPLERS,
            "binomial",
            spelling=lambda typed: typed.replace("_", "-"),
        ),
        Parameter(
            "skip",
            "whether knuth-yao skips a column's leading zeros",
            lambda v: ("no", "yes") if v["sampler"] == "knuth-yao" else ("no",),
            lambda v: "yes" if v["sampler"] == "knuth-yao" else "no",
            spelling=yes_or_no,
        ),
        Parameter(
            "random_width",
            "bits in a beat of random; external takes 8; "
            "192 feeds two binomial samplers, and needs two butterflies or more",
            _random_widths,
            _default_random_width,
            swept=lambda v: (96, TWO_SAMPLERS_WIDTH) if v["butterflies"] == 8 else (),
        ),
        Parameter(
            "secret", "ternary fails far less often; gaussian is stronger", SECRETS, "ternary"
        ),
        *commands.PARAMETERS,
        commands.SINGLE_USE,
    ),
    core=_core,
    algorithms=lambda core: [
        Algorithm("Ring-LWE", core.n, AlgorithmCode[f"RLWE_{core.n}"], operations(core))
    ],
    longest_job=lambda core: 64 * core.n,
    recipe=round_trip.recipe,
    for_records=_behind_the_sampler,
    microcodes=[MICROCODE],
    with_noise=_with_noise,
    failure_bound=_failure_bound,
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    facts=lambda core: commands.datasheet_facts(core, _failure_bound(core)),
    invariants=_invariants,
    published=lambda _: _PARS,
)
