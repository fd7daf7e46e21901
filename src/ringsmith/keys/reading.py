"""From a file's bytes to what a core takes. `name` stands for the file in an error."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ringsmith.catalogue.algorithms import every_size
from ringsmith.errors import InputError
from ringsmith.keys import advice, containers, recognising, structures
from ringsmith.keys.advice import Source
from ringsmith.keys.containers import Contained
from ringsmith.keys.der import ForbiddenError
from ringsmith.keys.recognising import Found, Kind
from ringsmith.spec.parameters import one_of

_SWAPPED = "check that the arguments are not swapped"
_WITH_PUBLIC_KEY = (structures.PUBLIC, structures.CERTIFICATE)
_WITH_SECRET_KEY = (structures.SECRET, structures.ENCRYPTED)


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
    public: bytes | None = field(default=None, repr=False)  # where the file also gives that


def public_key(data: bytes, operation: str, name: str = "the key") -> PublicKey:
    """Reads the key of a scheme that has this operation.

    Of several in a file, it takes the first.
    """
    data, wanted = _as_bytes(data, name), kinds_with(operation)
    source, mend = Source(name, data), f"give a public key or a certificate for {_titles(wanted)}"
    if contained := _first(data, _WITH_PUBLIC_KEY):
        kind = _kind_in(contained)
        if contained.key and kind and kind in wanted and contained.label in _WITH_PUBLIC_KEY:
            raw = kind.files.mended_key(contained.key.key, kind.size)
            _require_size(name, f"{kind} public key", raw, kind.files.public_bytes[kind.size])
            return _well_formed(PublicKey(kind, raw), name)
        mend = _way_to_public_key(contained, wanted) or mend
        raise _refusal(source, recognising.of_container(contained), mend)

    if not (found := recognising.by_encoding(data)):
        for kind in wanted:
            raw = kind.files.mended_key(data, kind.size)
            if len(raw) == kind.files.public_bytes[kind.size]:
                return _well_formed(PublicKey(kind, raw), name)
        sizes = [each.files.public_bytes[each.size] for each in wanted]
        found = recognising.by_shape(data) or _wrong_size(data, "a raw public key", sizes)
        mend += "" if found.is_secret else f", and {_SWAPPED}"
    raise _refusal(source, found, mend)


def unwrapped(data: bytes) -> bytes:
    """The public key inside PEM or DER. Anything else comes back as it is."""
    data = _as_bytes(data, "the key")
    contained = _first(data, _WITH_PUBLIC_KEY)
    kind = _kind_in(contained) if contained else None
    if contained and contained.key and kind and contained.label in _WITH_PUBLIC_KEY:
        raw = kind.files.mended_key(contained.key.key, kind.size)
        if len(raw) == kind.files.public_bytes[kind.size]:  # or it could pass as another set's
            return raw
    return data


def secret_key(data: bytes, operation: str, name: str = "the key") -> list[SecretKey]:
    """One for each set that it could belong to: several only for a raw seed."""
    data, wanted = _as_bytes(data, name), kinds_with(operation)
    source, mend = Source(name, data), f"give a private key for {_titles(wanted)}"
    if contained := _first(data, _WITH_SECRET_KEY):
        kind = _kind_in(contained)
        if contained.key and kind and kind in wanted and contained.label == structures.SECRET:
            return [_from_pkcs8(kind, contained.key, source)]
        mend = advice.for_secret_key(contained) or mend
        raise _refusal(source, recognising.of_container(contained), mend)

    if not (found := recognising.by_encoding(data)):
        if fitting := [each for kind in wanted if (each := _from_raw(kind, data))]:
            return fitting
        sizes = [each.files.secret_bytes[each.size] for each in wanted]
        sizes = sorted({*sizes, *(each.files.seed_bytes for each in wanted)})
        found = recognising.by_shape(data) or _wrong_size(data, "a raw private key", sizes)
    raise _refusal(source, found, mend)


def require_signature(data: bytes, key: Kind, name: str = "the signature") -> None:
    """Whether it is one that this key could have made. Only the core says whether it did."""
    data = _as_bytes(data, name)
    form = key.files.signature_form(data)
    found = recognising.by_encoding(data)
    if not found and form:
        kind = key._replace(algorithm=replace(key.algorithm, size=form.size))
        if form.form:
            raise InputError(f"{name} is {kind.with_article} signature {form.form}; {form.mend}")
        if form.size == key.size:
            return
    shape = f"{key.with_article} signature {key.files.signature_shape(key.size)}"
    if not found:
        found = recognising.by_shape(data) or Found(f"has {_length(data)}")
    raise _refusal(
        Source(name, data),
        found._replace(what=found.what if found.mend else f"{found.what}, but {shape}"),
        f"give this key's detached signature as raw bytes, and {_SWAPPED}",
    )


def require_context(context: bytes, key: Kind) -> None:
    if len(context) <= (longest := key.files.longest_context):
        return
    if not longest:
        raise InputError(f"{key.family} signatures have no context; leave it out")
    raise InputError(f"the context has {len(context):,} bytes; use {longest} at most")


def require_ciphertext(data: bytes, sizes: Sequence[int], name: str = "the ciphertext") -> None:
    data = _as_bytes(data, name)
    if len(data) not in sizes:
        found = recognising.by_encoding(data) or _wrong_size(data, "one for this key", sizes)
        raise _refusal(
            Source(name, data), found, f"give the ciphertext as raw bytes, and {_SWAPPED}"
        )


def kinds_with(operation: str) -> list[Kind]:
    able = {each for core in every_size() for each in core.algorithms if each.has(operation)}
    return [each for each in recognising.kinds() if each.algorithm in able]


def _titles(kinds: Sequence[Kind]) -> str:
    return one_of(list(dict.fromkeys(each.family for each in kinds)))


def _as_bytes(data: object, name: str) -> bytes:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise InputError(f"{name} is of the type {type(data).__name__}; give its bytes")
    return bytes(data)


def _first(data: bytes, labels: Sequence[str]) -> Contained | None:
    """The first with one of these labels, or else the very first.

    The search stops at a damaged block, since that may be the one that was meant.
    """
    very_first = None
    for each in containers.contents(data):
        if each.label in labels or each.damaged:
            return each
        very_first = very_first or each
    return very_first


def _kind_in(contained: Contained) -> Kind | None:
    return recognising.kind_of(contained.key.oid) if contained.key else None


def _way_to_public_key(contained: Contained, wanted: Sequence[Kind]) -> str:
    """Empty where the file shows that OpenSSL could not get a wanted key from it."""
    kind = _kind_in(contained)
    if (
        contained.key
        and contained.key.oid
        and not (kind in wanted and kind and kind.files.in_openssl)
    ):
        return ""
    if contained.label in _WITH_SECRET_KEY:
        return advice.PUBLIC_PART
    return advice.for_public_key(contained)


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


def _from_pkcs8(kind: Kind, held: structures.Key, source: Source) -> SecretKey:
    # Some programs put the bare seed or the bare expanded key there.
    if bare := _from_raw(kind, held.key, held.public):
        return bare
    name = source.name
    try:
        forms = structures.secret_forms(held.key)
    except ForbiddenError as error:
        raise _refusal(source, recognising.forbidding("a private key", str(error)), "") from None
    sizes = {"seed": kind.files.seed_bytes, "expanded": kind.files.secret_bytes[kind.size]}
    if not forms:
        raise InputError(
            f"{name} holds {kind.with_article} key that is in neither the seed nor the expanded "
            "form; get it anew"
        )
    if forms.keys() == {"expanded"}:
        forms["expanded"] = _without_public_half(kind, forms["expanded"], name)
    for form, data in forms.items():
        _require_size(name, f"{kind} private key's {form} form", data, sizes[form])
    return SecretKey(kind, forms.get("seed"), forms.get("expanded"), held.public)


def _without_public_half(kind: Kind, key: bytes, name: str) -> bytes:
    """Drops the public key that follows the expanded one in OpenSSL's `oqskeypair` form."""
    size, public_part = kind.files.secret_bytes[kind.size], kind.files.public_part
    if not public_part or len(key) != size + kind.files.public_bytes[kind.size]:
        return key
    if public_part(key[:size]) != key[size:]:
        raise InputError(
            f"{name} is inconsistent: the public half of its pair is another key's; get it anew"
        )
    return key[:size]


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


def _refusal(source: Source, found: Found, mend: str) -> InputError:
    return InputError(f"{source.name} {found.what}; {source.filled(found.mend or mend)}")
