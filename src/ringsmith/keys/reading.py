"""From a file's bytes to what a core takes. `name` stands for the file in an error."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ringsmith.catalogue.names import schemes_with
from ringsmith.errors import InputError
from ringsmith.keys import containers, recognising
from ringsmith.keys.containers import Contained
from ringsmith.keys.recognising import Found, Kind
from ringsmith.spec.parameters import one_of

_SWAPPED = "check that the arguments are not swapped"


@dataclass(frozen=True)
class PublicKey:
    kind: Kind
    raw: bytes


@dataclass(frozen=True)
class SecretKey:
    """It has a seed, an expanded form, or both."""

    kind: Kind
    seed: bytes | None = field(default=None, repr=False)
    expanded: bytes | None = field(default=None, repr=False)
    public: bytes | None = None  # where the file also gives that


def public_key(data: bytes, operation: str, name: str = "the key") -> PublicKey:
    """Of a scheme that has this operation. Of several in one file, the first is taken."""
    wanted = kinds_with(operation)
    mend = f"give a public key or a certificate for {_titles(wanted)}"
    if contained := _first(data, containers.PUBLIC):
        kind = recognising.kind_of(contained.oid)
        if kind is None or kind not in wanted:
            raise _refusal(name, recognising.of_container(contained), mend)
        raw = kind.files.mended_key(contained.key, kind.size)
        _require_size(name, f"{kind} public key", raw, kind.files.public_bytes[kind.size])
        return _well_formed(PublicKey(kind, raw), name)

    if not (found := recognising.by_encoding(data)):
        for kind in wanted:
            raw = kind.files.mended_key(data, kind.size)
            if len(raw) == kind.files.public_bytes[kind.size]:
                return _well_formed(PublicKey(kind, raw), name)
        sizes = [each.files.public_bytes[each.size] for each in wanted]
        found = recognising.by_shape(data) or _wrong_size(data, "a raw public key", sizes)
        mend += "" if found.is_secret else f", and {_SWAPPED}"
    if found.is_secret:
        mend = f"{mend}: `openssl pkey -pubout` writes one from a private key"
    raise _refusal(name, found, mend)


def unwrapped(data: bytes) -> bytes:
    """The public key inside PEM or DER. Anything else comes back as it is."""
    if (contained := _first(data, containers.PUBLIC)) and (
        kind := recognising.kind_of(contained.oid)
    ):
        return kind.files.mended_key(contained.key, kind.size)
    return data


def secret_key(data: bytes, operation: str, name: str = "the key") -> list[SecretKey]:
    """One for each set that it could belong to: several only for a raw seed."""
    wanted = kinds_with(operation)
    mend = f"give a private key for {_titles(wanted)}"
    if contained := _first(data, containers.SECRET):
        kind = recognising.kind_of(contained.oid)
        if kind is None or kind not in wanted:
            raise _refusal(name, recognising.of_container(contained), mend)
        return [_from_pkcs8(kind, contained, name)]

    if not (found := recognising.by_encoding(data)):
        if fitting := [each for kind in wanted if (each := _from_raw(kind, data))]:
            return fitting
        sizes = [each.files.secret_bytes[each.size] for each in wanted]
        sizes = sorted({*sizes, *(each.files.seed_bytes for each in wanted)})
        found = recognising.by_shape(data) or _wrong_size(data, "a raw private key", sizes)
    if containers.ENCRYPTED in containers.contents(data):
        mend = "decrypt it with `openssl pkey`"
    raise _refusal(name, found, mend)


def require_signature(data: bytes, key: Kind, name: str = "the signature") -> None:
    """Whether it is one that this key could have made. Only the core says whether it did."""
    form = key.files.signature_form(data)
    found = recognising.by_encoding(data)
    if not found and form:
        kind = key._replace(size=form.size)
        if form.form:
            raise InputError(f"{name} is {kind.with_article} signature {form.form}; {form.mend}")
        if kind == key:
            return
    shape = f"{key.with_article} signature {key.files.signature_shape(key.size)}"
    if not found:
        found = recognising.by_shape(data) or Found(f"has {_length(data)}")
    raise _refusal(
        name,
        found._replace(what=found.what if found.mend else f"{found.what}, but {shape}"),
        f"give this key's detached signature as raw bytes, and {_SWAPPED}",
    )


def require_context(context: bytes, key: Kind) -> None:
    if len(context) <= (longest := key.files.longest_context):
        return
    if not longest:
        raise InputError(f"{key.files.title} signatures have no context; leave it out")
    raise InputError(f"the context has {len(context):,} bytes; use {longest} at most")


def require_ciphertext(data: bytes, sizes: Sequence[int], name: str = "the ciphertext") -> None:
    if len(data) not in sizes:
        found = recognising.by_encoding(data) or _wrong_size(data, "one for this key", sizes)
        raise _refusal(name, found, f"give the ciphertext as raw bytes, and {_SWAPPED}")


def kinds_with(operation: str) -> list[Kind]:
    able = schemes_with(operation)
    return [each for each in recognising.kinds() if each.scheme.name in able]


def _titles(kinds: Sequence[Kind]) -> str:
    return one_of(list(dict.fromkeys(each.files.title for each in kinds)))


def _first(data: bytes, kind: str) -> Contained | None:
    """None if a damaged block comes before it, since that may be the one that was meant."""
    for each in containers.contents(data):
        if each.kind in (kind, containers.DAMAGED.kind):
            return each if each.kind == kind else None
    return None


def _well_formed(key: PublicKey, name: str) -> PublicKey:
    if fault := key.kind.files.key_fault(key.raw, key.kind.size):
        raise InputError(f"{name} is a malformed {key.kind} public key: {fault}; get it anew")
    return key


def _from_raw(kind: Kind, data: bytes, public: bytes | None = None) -> SecretKey | None:
    if len(data) == kind.files.seed_bytes:
        return SecretKey(kind, seed=data, public=public)
    if len(data) == kind.files.secret_bytes[kind.size]:
        return SecretKey(kind, expanded=data, public=public)
    return None


def _from_pkcs8(kind: Kind, contained: Contained, name: str) -> SecretKey:
    # Some programs put the bare seed or the bare expanded key there.
    if bare := _from_raw(kind, contained.key, contained.public):
        return bare
    forms = containers.secret_forms(contained.key)
    sizes = {"seed": kind.files.seed_bytes, "expanded": kind.files.secret_bytes[kind.size]}
    if not forms or not forms.keys() <= sizes.keys():
        raise InputError(
            f"{name} holds {kind.with_article} key that is in neither the seed nor the expanded "
            "form; get it anew"
        )
    for form, data in forms.items():
        _require_size(name, f"{kind} private key's {form} form", data, sizes[form])
    return SecretKey(kind, forms.get("seed"), forms.get("expanded"), contained.public)


def _require_size(name: str, part: str, data: bytes, size: int) -> None:
    if len(data) != size:
        raise InputError(
            f"in {name}, the {part} has {len(data):,} bytes, not {size:,}; get it anew"
        )


def _length(data: bytes) -> str:
    ending = " and ends with a line break" if data.endswith(b"\n") else ""
    return f"{len(data):,} bytes{ending}"


def _wrong_size(data: bytes, wanted: str, sizes: Sequence[int]) -> Found:
    return Found(f"has {_length(data)}, but {wanted} has {one_of([f'{n:,}' for n in sizes])}")


def _refusal(name: str, found: Found, mend: str) -> InputError:
    return InputError(f"{name} {found.what}; {found.mend or mend}")
