"""Key pairs of either standard: making one on the RTL, and loading one from a file's contents."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, get_args

from ringsmith.catalogue.modelling import EXPORT_KEY, Model
from ringsmith.catalogue.names import schemes_with
from ringsmith.device.calls import Device
from ringsmith.device.opening import Port, here_or_there
from ringsmith.errors import InputError
from ringsmith.keys import containers, reading
from ringsmith.keys.reading import SecretKey
from ringsmith.spec import Core
from ringsmith.spec.operations import split
from ringsmith.spec.parameters import one_of

Format = Literal["pem", "der", "raw"]


@dataclass(frozen=True)
class KeyPair:
    core: str
    set: int
    public_key: bytes
    secret_key: bytes = field(repr=False)
    cycles: int


def new_pair(core: Core, named: str | None, form: Format, port: Port | None, needs: str) -> KeyPair:
    """Makes a key pair on a core that has the operation `needs`."""
    if form not in get_args(Format):
        raise InputError(f"format cannot be {form!r}; use {one_of(get_args(Format))}")
    with opened(core, named, port, exporting=form == "raw") as device:
        if needs not in device.build.operations:
            raise InputError(f"{device.core} cannot {needs}; use {one_of(schemes_with(needs))}")
        kind = next(e for e in reading.kinds_with(needs) if e.algorithm == device.build.algorithm)
        seed = os.urandom(kind.files.seed_bytes)
        public, cycles = device.load_seed(seed), device.cycles
        if form == "raw":
            if not device.build.operations[EXPORT_KEY].built:
                raise InputError(
                    "the board keeps an expanded key inside; ask for PEM or DER, "
                    "or build it with export=yes"
                )
            return KeyPair(device.core, kind.size, public, device.export_key(), cycles)

    public, secret = containers.public_der(kind.oid, public), containers.seed_der(kind.oid, seed)
    if form == "pem":
        public = containers.as_pem(containers.PUBLIC, public)
        secret = containers.as_pem(containers.SECRET, secret)
    return KeyPair(device.core, kind.size, public, secret, cycles)


@contextlib.contextmanager
def opened(
    core: Core, named: str | None, port: Port | None, *, exporting: bool = False
) -> Iterator[Device]:
    """Opens the device, and leaves no key behind on a board when it closes."""
    build = core.entry.for_records(core).running(core.algorithm) if exporting else core
    with here_or_there(build, named, port) as device:
        try:
            yield device
        finally:
            device.zeroise()


def load_seed(device: Device, key: SecretKey) -> bytes:
    """Loads the key from its seed, and returns the public key."""
    assert key.seed
    public = device.load_seed(key.seed)
    if key.expanded and key.expanded != _expansion(device, key.seed):
        raise contradiction("its seed does not expand to its expanded form")
    return public


def contradiction(cause: str) -> InputError:
    return InputError(f"the private key is inconsistent: {cause}; get the key anew")


def _expansion(device: Device, seed: bytes) -> bytes:
    """The expanded key of the seed just loaded.

    For a board that cannot export, it is the model's.
    """
    if device.build.operations[EXPORT_KEY].built:
        return device.export_key()
    model, loading = Model(), device.build.operations["load_seed"]
    model.perform(loading, split(seed, loading.inputs))
    return model.key_of()
