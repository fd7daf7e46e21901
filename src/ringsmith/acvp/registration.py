"""The capabilities to register with NIST's server, so that it asks only what a core can do."""

from collections.abc import Iterator

from ringsmith.acvp import generator, hashes, kem, signatures
from ringsmith.catalogue.entropy import with_own_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.spec import Core

_Capability = dict[str, object]
_KEY_FORMATS = ["expanded", "seed"]


def capabilities(core: str = "engine") -> list[_Capability]:
    """The `algorithms` to register for a test session, with the core in simulation."""
    resolved = resolve(core)
    found = [*_of_the_kem(resolved), *_of_signatures(resolved), *_of_hashes(resolved)]
    found += _of_the_generator(with_own_entropy(resolved))
    if not found:
        raise InputError(
            f"ACVP has no tests for {resolved.architecture}; use engine, mlkem or mldsa"
        )
    return found


def _sets(core: Core, family: str, operation: str) -> list[str]:
    return [str(each) for each in core.algorithms if each.family == family and each.has(operation)]


def _bits(least: int, most: int) -> list[dict[str, int]]:
    return [{"min": least, "max": most, "increment": 8}]


def _of_the_kem(core: Core) -> Iterator[_Capability]:
    if sets := _sets(core, "ML-KEM", "encaps"):
        both = {"algorithm": "ML-KEM", "parameterSets": sets}
        yield {**both, "mode": "keyGen", "revision": "FIPS203"}
        more = {"functions": list(kem.FUNCTIONS), "keyFormats": _KEY_FORMATS}
        yield {**both, "mode": "encapDecap", "revision": "FIPS203-tr1", **more}


def _of_signatures(core: Core) -> Iterator[_Capability]:
    """A core with no SHAKE of its own cannot make mu, so it offers fewer interfaces."""
    whole = "SHAKE256" in map(str, core.algorithms)
    lengths = {"messageLength": _bits(8, 65536), "contextLength": _bits(0, 2040)}
    pre_hashes = {"hashAlgs": list(signatures.PRE_HASHES)} if whole else {}

    def interfaces(mode: str, revision: str, sets: list[str]) -> _Capability:
        return {
            **{"algorithm": "ML-DSA", "mode": mode, "revision": revision},
            "capabilities": [{"parameterSets": sets, **lengths, **pre_hashes}],
            "signatureInterfaces": ["external", "internal"],
            "preHash": ["pure", "preHash"] if whole else ["pure"],
            "externalMu": [True, False] if whole else [True],
        }

    if sets := _sets(core, "ML-DSA", "sign"):
        yield {
            "algorithm": "ML-DSA",
            "mode": "keyGen",
            "revision": "FIPS204",
            "parameterSets": sets,
        }
        more = {"deterministic": [True, False], "keyFormats": _KEY_FORMATS}
        yield {**interfaces("sigGen", "FIPS204-tr1", sets), **more}
    if sets := _sets(core, "ML-DSA", "verify"):
        yield interfaces("sigVer", "FIPS204", sets)


def _of_hashes(core: Core) -> Iterator[_Capability]:
    for name, ours in hashes.NAMES.items():
        if ours not in map(str, core.algorithms):
            continue
        if name.startswith("SHAKE"):
            flags = {"inBit": False, "inEmpty": True, "outBit": False}
            yield {"algorithm": name, "revision": "1.0", **flags, "outputLen": _bits(16, 65536)}
        else:
            yield {"algorithm": name, "revision": "2.0", "messageLength": _bits(0, 65536)}


def _of_the_generator(core: Core) -> Iterator[_Capability]:
    """The longest of these lengths together fill what one function takes."""
    if generator.ALGORITHM not in map(str, core.algorithms):
        return
    lengths = {
        "entropyInputLen": _bits(384, 2048),
        "nonceLen": _bits(128, 1024),
        "persoStringLen": _bits(0, 1024),
        "additionalInputLen": _bits(0, 2048),
        "returnedBitsLen": 4096,
    }
    yield {
        "algorithm": generator.NAME,
        "revision": "1.0",
        "predResistanceEnabled": [True, False],
        "reseedImplemented": True,
        "capabilities": [{"mode": generator.MODE, "derFuncEnabled": False, **lengths}],
    }
