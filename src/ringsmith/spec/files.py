"""How a scheme's keys and signatures lie in people's files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class SignatureForm(NamedTuple):
    """One of the ways in which a scheme's signatures are written."""

    size: int  # the n or the set
    form: str = ""  # these two are empty for the form that the core takes
    mend: str = ""


class Forerunner(NamedTuple):
    """An earlier version of a scheme, whose files are taken for the standard's."""

    name: str
    oid: str
    secret_bytes: int
    signature_bytes: int


@dataclass(frozen=True, kw_only=True)
class Files:
    """Sizes are in bytes, by the n or the set."""

    oids: Mapping[str, int]  # the first for each size is the one that is written
    public_bytes: Mapping[int, int]
    secret_bytes: Mapping[int, int]  # of the expanded form
    seed_bytes: int = 0
    in_openssl: bool = False  # whether OpenSSL reads these keys, so advice may name it
    forerunners: Sequence[Forerunner] = ()

    # A public key of this size that was saved in another way, as the core takes it.
    mended_key: Callable[[bytes, int], bytes] = lambda key, _: key
    key_fault: Callable[[bytes, int], str] = lambda *_: ""  # in a key of the right length
    public_part: Callable[[bytes], bytes] | None = None  # of an expanded secret key

    signature_form: Callable[[bytes], SignatureForm | None] = lambda _: None
    signature_shape: Callable[[int], str] = lambda _: ""  # as in "has 2,420 bytes"
    longest_context: int = 0

    def oid(self, size: int) -> str:
        return next(oid for oid, each in self.oids.items() if each == size)
