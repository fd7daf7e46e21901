"""The algorithms that check signatures, and the cores for them."""

from collections.abc import Sequence
from dataclasses import replace

from ringsmith.catalogue.algorithms import core_for, default_cores
from ringsmith.catalogue.names import resolve, schemes_with
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.errors import InputError
from ringsmith.spec import Algorithm, Core, Scheme, Verifier
from ringsmith.spec.parameters import one_of


def verifying(core: Core, lack: str = "verifies no signatures") -> Core:
    """The core as it is if its algorithm verifies, or else running the first one that does."""
    for algorithm in (core.algorithm, *core.algorithms):
        if algorithm.verifier:
            return core.running(algorithm)
    raise InputError(f"{core.architecture} {lack}; use the core {one_of(schemes_with('verify'))}")


def verifier_of(core: Core, lack: str = "verifies no signatures") -> Verifier:
    verifier = verifying(core, lack).algorithm.verifier
    assert verifier
    return verifier


def require_rom(core: Core) -> Scheme:
    if not isinstance(core.entry, Scheme) or not core.entry.with_public_key:
        able = one_of([name for name, each in SCHEMES.items() if each.with_public_key])
        raise InputError(f"{core.architecture} holds no public key; use the core {able}")
    return core.entry


def with_public_key(core: Core, public_key: bytes) -> Core:
    """The same core with this key in ROM."""
    fixing = require_rom(core).with_public_key
    assert fixing
    return replace(fixing(core, public_key), public_key=public_key)


def with_trusted_keys(core: Core, keys: Sequence[bytes]) -> Core:
    """The same core with the hashes of these keys in ROM. They must be raw keys of its set."""
    trusting = require_rom(core).with_trusted_keys
    if not trusting:
        able = one_of([name for name, each in SCHEMES.items() if each.with_trusted_keys])
        raise InputError(
            f"{core.architecture} holds one key, and has no boot controller; use {able}"
        )
    return replace(trusting(core, keys), trusted_keys=tuple(keys))


def core_for_key(public_key: bytes, core: str | None = None) -> Core:
    """The named build or a default one, running the algorithm that has keys of this length.

    With no name and no such length, it is the first verifier's default.
    """
    for algorithm in _verifiers():
        if algorithm.files and len(public_key) == algorithm.files.public_bytes[algorithm.size]:
            return core_for(algorithm, core)
    return resolve(schemes_with("verify")[0] if core is None else core)


def operands_of_others(own: Algorithm) -> list[str]:
    """What other verifiers check, such as a context, and this one cannot."""

    def operands(algorithm: Algorithm) -> set[str]:
        judging = (each for each in algorithm.operations if each.judges)
        return {field.name for operation in judging for field in operation.inputs}

    return sorted({name for each in _verifiers() for name in operands(each)} - operands(own))


def _verifiers() -> list[Algorithm]:
    return [each for each in default_cores() if each.verifier]
