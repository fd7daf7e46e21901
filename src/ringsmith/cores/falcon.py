"""The Falcon verifier."""

from dataclasses import dataclass, replace

from ringsmith.cores.declaration import (
    Core,
    Parameter,
    Preset,
    Scheme,
    Stream,
    Values,
    Words,
    powers_of_two,
    yes_or_no,
)
from ringsmith.cores.ntt import NTT
from ringsmith.errors import InputError
from ringsmith.model import falcon


@dataclass(frozen=True)
class Verdict:
    core: str
    valid: bool
    reason: str | None  # None when valid
    size: int  # of the message, in bytes
    cycles: int

    def __bool__(self) -> bool:
        return self.valid


def _streams(packets: str) -> tuple[Stream, ...]:
    return (
        Stream("in", "in", 32, f"{packets}, a packet each", (("keep", 4), ("last", 1))),
        Stream("verdict", "out", 1, "one beat ends each job; 1 accepts", (("reason", 4),)),
    )


def _core(values: Values) -> Core:
    parameters = {
        "N": values["n"],
        "Slices": values["slices"],
        "Queue": values["queue"] == "yes",
        "Block": values.get("ram") != "lut",
        **{f"{stream.upper()}Width": values["mac"].width(stream) for stream in "gdc"},
    }
    streams = _streams("the public key, the signature and the message")
    return Core(
        "falcon",
        "falcon",
        values,
        "rs_falcon",
        parameters,
        streams,
        q=falcon.Q,
        resets_multiplier=True,
    )


FALCON = Scheme(
    name="falcon",
    summary="Verification of round-3 Falcon signatures, from the encoded bytes to a verdict",
    degree=Parameter("n", "Falcon-512 or Falcon-1024", falcon.SIZES, 512),
    parameters=(
        Parameter(
            "slices",
            "of Keccak's 64, worked on in a cycle",
            powers_of_two(1, 16),
            16,
            swept=lambda v: (1, 16) if v.get("butterflies") == 1 else (),
        ),
        Parameter(
            "queue",
            "whether decoding and hashing go on while the multiplier is busy",
            ("no", "yes"),
            "yes",
            spelling=yes_or_no,
            swept=lambda v: ("no",) if v["slices"] == 1 else (),
        ),
    ),
    core=_core,
    multiplier_q=falcon.Q,
    presets={
        "small": Preset({n: [(NTT, {})] for n in falcon.SIZES}, {"slices": 1, "queue": "no"}),
        "fast": Preset({n: [(NTT, {"butterflies": 4})] for n in falcon.SIZES}, {}),
    },
    default_preset="fast",
)


def with_public_key(core: Core, public_key: bytes) -> Core:
    """The same core with this key in ROM."""
    if core.interface != "falcon":
        raise InputError(f"{core.architecture} holds no public key; use the core falcon")
    try:
        h = falcon.decode_public_key(public_key, core.n)
    except falcon.MalformedError as error:
        raise InputError(_what_is_wrong(public_key, core.n, error.reason)) from error
    parameters = {**core.module_parameters, "FixedKey": True, "Key": Words(14, h.tolist())}
    streams = _streams("the signature and the message")
    return replace(core, module_parameters=parameters, streams=streams, public_key=public_key)


def degree_of_key(public_key: bytes) -> int | None:
    """The n that a key of this length would have."""
    return next((n for n in falcon.SIZES if falcon.public_key_bytes(n) == len(public_key)), None)


def _what_is_wrong(public_key: bytes, n: int, reason: falcon.Reason) -> str:
    fitting = degree_of_key(public_key)
    if fitting is None:
        return (
            f"the public key has {len(public_key):,} bytes, and a Falcon-{n} key has "
            f"{falcon.public_key_bytes(n):,}; give it as raw bytes, or as hex with --hex"
        )
    if fitting != n:
        return f"the public key is as long as a Falcon-{fitting} key; use falcon:n={fitting}"
    return f"the public key is malformed ({reason.name.lower()}); give a round-3 Falcon key"
