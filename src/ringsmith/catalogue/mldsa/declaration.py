"""The ML-DSA verifier."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ringsmith.catalogue import durations, keys_in_rom, memories
from ringsmith.catalogue.mldsa import answers
from ringsmith.catalogue.mldsa.algorithm import ALGORITHMS, verdict
from ringsmith.catalogue.mldsa.program import MICROCODE
from ringsmith.errors import InputError
from ringsmith.model import mldsa
from ringsmith.spec import (
    Algorithm,
    Core,
    Fabric,
    Outcome,
    Parameter,
    Pin,
    Preset,
    Published,
    Request,
    Scheme,
    SchemeCode,
    Stream,
    Twin,
    Value,
    Values,
    Words,
)
from ringsmith.spec.parameters import powers_of_two

# The published core with the least area-time product that we found.
_PEER = Published(
    design="ML-DSA-44",
    paper="Wu et al., 2024",
    device="Artix-7",
    cycles=4_936,
    luts=20_621,
    ffs=8_104,
    dsps=16,
    counted="That core also signs. Its figures are second-hand, from another paper's table.",
)
_COEFFICIENT_BITS = mldsa.Q.bit_length()
_REVOKED = Pin("revoked_i", 4)  # a bit for each key
_TWINS = {
    "sponge=ram": [memories.STATE_IN_RAM],
    "sponge=buffered": [memories.buffered("rs_mldsa_hash")],
    "tables=ram": memories.tables_in_ram("rs_mldsa_twiddles", "rs_mldsa_key_rom"),
    "store=spram": [
        memories.single_port("rs_mldsa_fields"),
        Twin("rs_mldsa_engine", "rs_mldsa_fields", "rs_mldsa_fields_in_turn"),
    ],
}


def _streams(first_packets: str) -> tuple[Stream, ...]:
    packets = f"{first_packets}, then the context and the message, or mu; a packet each"
    return (
        Stream("cmd", "in", 4, "one beat starts each job"),
        Stream("in", "in", 32, packets, (("keep", 4), ("last", 1))),
        Stream("verdict", "out", 1, "one beat ends each job; 1 accepts", (("reason", 4),)),
    )


def _core(values: Values) -> Core:
    parameters = {"Set": values["set"], "Slices": values["slices"], "Lanes": values["butterflies"]}
    streams = _streams("the public key and the signature")
    twins = memories.chosen(_TWINS, values)
    core = Core(SCHEME, values, "rs_mldsa", parameters, streams, n=mldsa.N, q=mldsa.Q, twins=twins)
    return replace(core, pins=(_REVOKED,))


def _algorithms(core: Core) -> list[Algorithm]:
    algorithm = ALGORITHMS[core.size].only("verify", "verify_mu")
    if core.trusted_keys:
        model = _trusting(algorithm.operations[0].model, core.trusted_keys)
        algorithm = algorithm.changed("verify", model=model)
    if core.keys_in_rom:
        refused = verdict(mldsa.Reason.MU_REFUSED)
        algorithm = algorithm.changed("verify_mu", model=lambda _: refused, built=False)
    return [keys_in_rom.with_fixed_key(algorithm, core.public_key)]


def _trusting(
    model: Callable[[Request], Outcome], keys: Sequence[bytes]
) -> Callable[[Request], Outcome]:
    """The model of a core that trusts only these keys, with none revoked."""

    def judge(request: Request) -> Outcome:
        outcome, trusted = model(request), request.operands["public_key"] in keys
        return outcome if outcome.error or trusted else verdict(mldsa.Reason.UNKNOWN_KEY)

    return judge


def _with_trusted_keys(core: Core, keys: Sequence[bytes]) -> Core:
    """A key is known by the low four bits of each byte of its tr."""
    if len(keys) > _REVOKED.width:
        raise InputError(f"a core trusts {_REVOKED.width} keys at most, not {len(keys)}")
    digests = b"".join(hashlib.shake_256(each).digest(mldsa.MU_BYTES) for each in keys)
    nibbles = np.frombuffer(digests.ljust(_REVOKED.width * mldsa.MU_BYTES, b"\0"), np.uint8) % 16
    words = (nibbles.reshape(-1, 8) @ 16 ** np.arange(8)).tolist()
    parameters = {**core.module_parameters, "Trusted": len(keys), "Hashes": Words(32, words)}
    return replace(core, module_parameters=parameters, pins=(), straps=(_REVOKED,))


def _with_public_key(core: Core, public_key: bytes) -> Core:
    fitting = mldsa.set_of_key(public_key)
    if fitting is None:
        raise InputError(
            f"the public key has {len(public_key):,} bytes, and an ML-DSA-{core.size} key has "
            f"{mldsa.SETS[core.size].public_key_bytes:,}; give an ML-DSA public key"
        )
    if fitting != core.size:
        raise InputError(
            f"the public key is as long as an ML-DSA-{fitting} key; use mldsa:set={fitting}"
        )
    expanded = core.values["rom"] == "expanded"
    held = _expanded(core, public_key) if expanded else {"Key": _words(public_key)}
    parameters = {**core.module_parameters, **held, "FixedKey": True}
    return replace(core, module_parameters=parameters, streams=_streams("the signature"))


def _words(data: bytes) -> Words:
    return Words(32, np.frombuffer(data, "<u4").tolist())


def _expanded(core: Core, public_key: bytes) -> dict[str, Value | Words]:
    tr, polynomials = mldsa.expand_public_key(public_key, mldsa.SETS[core.size])
    coefficients = polynomials.ravel()
    return {
        "Expanded": True,
        "Tr": _words(tr),
        "Polynomials": Words(_COEFFICIENT_BITS, coefficients.tolist()),
        "OddWords": int((coefficients[:: core.values["butterflies"]] % 2).sum()),
    }


def _suited(fabric: Fabric, size: int) -> dict[str, Value]:
    """An expanded key may take a third of the block RAM."""
    p = mldsa.SETS[size]
    expanded_bits = _COEFFICIENT_BITS * mldsa.N * p.rows * (p.columns + 1)
    roomy = 3 * expanded_bits <= fabric.brams * fabric.bram_bits
    return {**memories.suited(fabric, slices=8), **({} if roomy else {"rom": "packed"})}


SCHEME = Scheme(
    name="mldsa",
    code=SchemeCode.MLDSA,
    summary="ML-DSA (FIPS 204): signature verification, from bytes to a verdict",
    parameters=(
        Parameter("set", "ML-DSA-44, ML-DSA-65 or ML-DSA-87", tuple(mldsa.SETS), 65),
        Parameter(
            "slices",
            "of Keccak's 64, worked on in a cycle",
            powers_of_two(1, 32),
            16,
            swept=(2, 16),
        ),
        Parameter("butterflies", "modular multipliers at work in a cycle", (1, 2, 4), 1),
        memories.SPONGE,
        memories.TABLES,
        memories.STORE,
        Parameter(
            "rom",
            "how a single key in ROM is held; expanded is faster, but needs preloaded block RAM",
            ("expanded", "packed"),
            "expanded",
        ),
    ),
    core=_core,
    presets={
        "small": Preset({"slices": 4, "butterflies": 1}),
        "balanced": Preset({"slices": 16, "butterflies": 1}),
        "fast": Preset({"slices": 32, "butterflies": 4, "sponge": "buffered"}),
    },
    default_preset="balanced",
    for_fabric=_suited,
    algorithms=_algorithms,
    longest_job=durations.of_mldsa,
    known_answers=answers.jobs,
    timed_seeds=8,
    with_public_key=_with_public_key,
    with_trusted_keys=_with_trusted_keys,
    microcodes=[MICROCODE],
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    facts=memories.hashing_facts,
    invariants="assert (!(verdict_valid_o && cmd_ready_o));",
    published=lambda core: _PEER if core.size == 44 else None,
)
