"""The Falcon verifier."""

from dataclasses import replace
from pathlib import Path

from ringsmith.catalogue import durations, keys_in_rom, memories
from ringsmith.catalogue.falcon import answers
from ringsmith.catalogue.falcon.algorithm import ALGORITHMS
from ringsmith.catalogue.multipliers import papers
from ringsmith.catalogue.multipliers.ntt import NTT
from ringsmith.errors import InputError
from ringsmith.model import falcon
from ringsmith.spec import (
    Core,
    Parameter,
    Preset,
    Published,
    Scheme,
    SchemeCode,
    Stream,
    Values,
    Words,
)
from ringsmith.spec.parameters import powers_of_two, yes_or_no

_TWINS = {
    "sponge=ram": [memories.STATE_IN_RAM],
    "sponge=buffered": [memories.buffered("rs_falcon_hash")],
    "tables=ram": memories.tables_in_ram("rs_ntt_twiddles", "rs_falcon_key_rom"),
}


def _streams(packets: str) -> tuple[Stream, ...]:
    return (
        Stream("in", "in", 32, f"{packets}, a packet each", (("keep", 4), ("last", 1))),
        Stream("verdict", "out", 1, "one beat ends each job; 1 accepts", (("reason", 4),)),
    )


def _core(values: Values) -> Core:
    parameters = {
        "N": values["n"],
        "Lanes": values["lanes"],
        "Slices": values["slices"],
        "Queue": values["queue"] == "yes",
        "Block": values.get("ram") != "lut",
        **{f"{stream.upper()}Width": values["mac"].width(stream) for stream in "gdc"},
    }
    streams = _streams("the public key, the signature and the message")
    n, twins = values["n"], memories.chosen(_TWINS, values)
    return Core(SCHEME, values, "rs_falcon", parameters, streams, n=n, q=falcon.Q, twins=twins)


def _with_public_key(core: Core, public_key: bytes) -> Core:
    try:
        h = falcon.decode_public_key(public_key, core.n)
    except falcon.MalformedError as error:
        raise InputError(_what_is_wrong(public_key, core.n, error.reason)) from error
    parameters = {**core.module_parameters, "FixedKey": True, "Key": Words(14, h.tolist())}
    streams = _streams("the signature and the message")
    return replace(core, module_parameters=parameters, streams=streams)


def _degree_of_key(public_key: bytes) -> int | None:
    return next((n for n in falcon.SIZES if falcon.public_key_bytes(n) == len(public_key)), None)


def _what_is_wrong(public_key: bytes, n: int, reason: falcon.Reason) -> str:
    fitting = _degree_of_key(public_key)
    if fitting is None:
        return (
            f"the public key has {len(public_key):,} bytes, and a Falcon-{n} key has "
            f"{falcon.public_key_bytes(n):,}; give a round-3 Falcon key"
        )
    if fitting != n:
        return f"the public key is as long as a Falcon-{fitting} key; use falcon:n={fitting}"
    return f"the public key is malformed ({reason.name.lower()}); give a round-3 Falcon key"


def _published(core: Core) -> Published:
    row = papers.ROWS[f"lamp:n={core.n},q=12289,u=16"]
    return replace(row, counted="Its figures are for the multiplication alone.")


SCHEME = Scheme(
    name="falcon",
    code=SchemeCode.FALCON,
    summary="Verification of round-3 Falcon signatures, from bytes to a verdict",
    parameters=(
        Parameter("n", "Falcon-512 or Falcon-1024", falcon.SIZES, 512),
        Parameter(
            "slices",
            "of Keccak's 64, worked on in a cycle",
            powers_of_two(1, 32),
            16,
            swept=lambda v: {1: (1, 16), 8: (16, 32)}.get(v.get("butterflies", 0), ()),
        ),
        Parameter(
            "lanes",
            "coefficients decoded, hashed and squared in a cycle; 32 slices need 2",
            lambda v: (2,) if v["slices"] == 32 else (1, 2),
            lambda v: 2 if v["slices"] == 32 else 1,
        ),
        Parameter(
            "queue",
            "whether decoding and hashing go on while the multiplier is busy",
            ("no", "yes"),
            "yes",
            spelling=yes_or_no,
            swept=lambda v: ("no",) if v["slices"] == 1 else (),
        ),
        memories.SPONGE,
        memories.TABLES,
    ),
    core=_core,
    multiplier_q=falcon.Q,
    resets_multiplier=True,
    presets={
        "small": Preset(
            {"slices": 1, "queue": "no"}, multipliers={n: [(NTT, {})] for n in falcon.SIZES}
        ),
        "fast": Preset({}, multipliers={n: [(NTT, {"butterflies": 4})] for n in falcon.SIZES}),
    },
    default_preset="fast",
    for_fabric=lambda fabric, _: memories.suited(fabric, slices=16),
    algorithms=lambda core: [keys_in_rom.with_fixed_key(ALGORITHMS[core.n], core.public_key)],
    longest_job=durations.of_falcon,
    known_answers=answers.jobs,
    with_public_key=_with_public_key,
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    facts=memories.hashing_facts,
    invariants="assert (!(verdict_valid_o && dut.u_core.receiving));",
    published=_published,
)
