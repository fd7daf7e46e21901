"""The core that a key asks for."""

from collections.abc import Sequence

from ringsmith.catalogue.algorithms import core_for, default_cores
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.catalogue.verifiers import (
    require_rom,
    verifier_of,
    with_public_key,
    with_trusted_keys,
)
from ringsmith.errors import InputError
from ringsmith.keys import reading
from ringsmith.keys.recognising import Kind
from ringsmith.spec import Chip, Core


def fitting_core(kind: Kind, core: str | None, part: Chip | None = None) -> Core:
    """The build that a user named, which need not give its n or set, or else the default one."""
    chosen = core_for(kind.algorithm, core, part)
    if chosen.algorithm != kind.algorithm:
        fitting = SCHEMES[default_cores()[kind.algorithm].architecture].at(kind.size)
        raise InputError(f"the key is for {kind}, which {core} does not take; use {fitting}")
    return chosen


def verifier_for(
    key: bytes, core: str | None, name: str = "the key", part: Chip | None = None
) -> tuple[Core, reading.PublicKey]:
    """A build that takes this public key, which may be in any form."""
    if core is not None:
        verifier_of(resolve(core))
    read = reading.public_key(key, "verify", name)
    return fitting_core(read.kind, core, part), read


def with_keys_in_rom(
    keys: Sequence[bytes],
    core: str | None,
    names: Sequence[str] = (),
    part: Chip | None = None,
    *,
    revocable: bool = False,
) -> Core:
    """One key is held whole. Several, or a `revocable` one, are held as their smaller hashes."""
    if not keys:
        raise InputError("give one or more public keys for the ROM")
    if core is not None:
        require_rom(resolve(core))
    numbered = [f"public key {number}" for number in range(len(keys))]
    names = names or (numbered if keys[1:] else ["the public key"])
    chosen, first = verifier_for(keys[0], core, names[0], part)
    if len(keys) == 1 and not revocable:
        return with_public_key(chosen, first.raw)

    found: dict[bytes, str] = {}
    for key, name in zip(keys, names, strict=True):
        read = reading.public_key(key, "verify", name)
        if read.kind.algorithm != first.kind.algorithm:
            raise InputError(
                f"{name} is for {read.kind} and {names[0]} for {first.kind}; give keys of one set"
            )
        if read.raw in found:
            raise InputError(f"{name} is the same key as {found[read.raw]}; give each key once")
        found[read.raw] = name
    return with_trusted_keys(chosen, [*found])
