"""The ASN.1 structures that hold keys, by RFC 5280 and RFC 5958, and those that are taken for them.

Each reader raises `ShapeError` for another structure, and `ForbiddenError` for a faulty one.
"""

import re
from dataclasses import dataclass, field

from ringsmith.catalogue.algorithms import default_cores
from ringsmith.keys import der
from ringsmith.keys.der import ForbiddenError, ShapeError, Value

# PEM's labels
PUBLIC, SECRET, ENCRYPTED = "PUBLIC KEY", "PRIVATE KEY", "ENCRYPTED PRIVATE KEY"
CERTIFICATE, TRUSTED = "CERTIFICATE", "TRUSTED CERTIFICATE"
REQUEST, CRL, CMS, PKCS7, PKCS12 = "CERTIFICATE REQUEST", "X509 CRL", "CMS", "PKCS7", "PKCS12"

SEED = 0x80  # its tag inside a private key
_VERSION, _EXTENSIONS, _PUBLIC_BESIDE = 0xA0, 0xA3, 0x81
_SEQUENCE_HEADER = rb"\x30(?:[\x00-\x80]|\x81.|\x82..|\x83...|\x84....)"
_PKCS = rb"\x2a\x86\x48\x86\xf7\x0d\x01"  # 1.2.840.113549.1
_CONTENT_INFO = rb"%s\x06(?:\x09%s\x07|\x0b%s\x09\x10\x01)" % (_SEQUENCE_HEADER, _PKCS, _PKCS)


@dataclass(frozen=True)
class Key:
    oid: str = ""
    key: bytes = field(default=b"", repr=False)
    public: bytes | None = field(default=None, repr=False)  # if the secret key's file includes it


def public_key(info: Value) -> Key:
    algorithm, bits = _identified(info).fields(rb"\x30\x03", "SubjectPublicKeyInfo")
    return Key(_algorithm(algorithm, "key"), bits.whole_bytes("public key"))


def secret_key(info: Value) -> Key:
    version, algorithm, key, *rest = info.fields(rb"\x02\x30\x04\xa0?\x81?", "PKCS #8 structure")
    oid = _algorithm(algorithm, "key")
    public = next(
        (one.whole_bytes("public key") for one in rest if one.tag == _PUBLIC_BESIDE), None
    )
    if version.contents not in (b"\0", b"\1"):
        raise ForbiddenError("an unknown PKCS #8 version")
    if version.contents[0] != (public is not None):
        raise ForbiddenError("the wrong PKCS #8 version (v2 with a public key, and v1 without)")
    for attributes in (each for each in rest if each.tag != _PUBLIC_BESIDE):
        for attribute in attributes.children():
            attribute.fields(rb"\x06\x31", "attributes")
    return Key(oid, key.contents, public)


def encrypted_key(info: Value) -> Key:
    """A PKCS #5 or PKCS #12 cipher tells it from a DigestInfo, which has the same shape."""
    cipher, _ = _identified(info).fields(rb"\x30\x04", "PKCS #8 structure")
    if not re.match(_PKCS + rb"[\x05\x0c]", cipher.children()[0].contents):
        raise ShapeError
    return Key()


def certificate(signed: Value) -> Key:
    body = _signed_part(signed, rb"\xa0?\x02\x30{5}")
    _, algorithm, signature = signed.fields(rb"\x30\x30\x03", "outer structure")
    _algorithm(algorithm, "signature")
    signature.whole_bytes("signature")

    fields = body.fields(rb"\xa0?\x02\x30{5}\x81?\x82?\xa3?", "signed part")
    if fields[0].tag == _VERSION:
        (version,) = fields.pop(0).fields(rb"\x02", "version")
        if version.contents not in (b"\0", b"\1", b"\2"):
            raise ForbiddenError("an unknown X.509 version")
    _, algorithm, issuer, validity, subject, info, *_ = fields
    _algorithm(algorithm, "signature")
    validity.fields(rb"[\x17\x18]{2}", "validity")
    for names in (*issuer.fields(rb"\x31*", "issuer"), *subject.fields(rb"\x31*", "subject")):
        for name in names.fields(rb"\x30+", "names"):
            name.fields(rb"\x06[^\xff]", "names")
    if fields[-1].tag == _EXTENSIONS:
        (extensions,) = fields[-1].fields(rb"\x30", "extensions")
        for extension in extensions.fields(rb"\x30*", "extensions"):
            extension.fields(rb"\x06\x01?\x04", "extensions")
    return public_key(info)


def is_trust(value: Value) -> bool:
    """What OpenSSL puts after a trusted certificate: its uses, an alias and a key's identifier."""
    tags = bytes(each.tag for each in value.children())
    return value.tag == der.SEQUENCE and bool(re.fullmatch(rb"\x30?\xa0?\x0c?\x04?\xa1?", tags))


def request(signed: Value) -> Key:
    return Key(public_key(_signed_part(signed, rb"\x02\x30\x30\xa0?\Z").children()[2]).oid)


def revocation_list(signed: Value) -> Key:
    _signed_part(signed, rb"\x02?\x30\x30[\x17\x18]")
    return Key()


def bundle_label(data: bytes) -> str | None:
    """CMS, PKCS7 for certificates alone, or PKCS12. These may be BER, so their start decides."""
    indefinite = data[1:2] == b"\x80"
    if re.match(rb"%s\x02\x01\x03%s" % (_SEQUENCE_HEADER, _CONTENT_INFO), data, re.DOTALL):
        label = PKCS12
    elif re.match(_CONTENT_INFO, data, re.DOTALL):
        # With no signers, SignedData ends in an empty set, and in BER three closing marks follow.
        label = PKCS7 if data.endswith(b"\x31\0" + bytes(6 * indefinite)) else CMS
    else:
        return None
    whole = data.endswith(bytes(2)) if indefinite else der.is_whole(data)
    return label if whole else None


def secret_forms(key: bytes) -> dict[str, bytes]:
    """`seed`, `expanded` or both, from the key inside PKCS #8. Empty if it is none of those."""
    match der.values(key):
        case [Value(tag, seed), *rest] if tag == SEED:
            forms = {"seed": seed}
        case [Value(der.OCTETS, expanded), *rest]:
            forms = {"expanded": expanded}
        case [Value(der.SEQUENCE) as both, *rest]:
            try:
                first, second = both.fields(rb"\x04\x04", "pair of seed and expanded key")
            except ShapeError:
                return {}
            forms = {"seed": first.contents, "expanded": second.contents}
        case _:
            return {}
    if rest:
        raise ForbiddenError("trailing data after its key")
    return forms


def _identified(info: Value) -> Value:
    """This keeps a certificate, whose first field is a sequence too, from passing as a key."""
    fields = info.children()
    if not fields or not fields[0].contents.startswith(bytes([der.OID])):
        raise ShapeError
    return info


def _signed_part(signed: Value, tags: bytes) -> Value:
    """The part that a certificate or the like signs. Its first fields must have these tags."""
    fields = signed.children()
    if [each.tag for each in fields[:3]] != [der.SEQUENCE, der.SEQUENCE, der.BITS]:
        raise ShapeError
    if not re.match(tags, bytes(each.tag for each in fields[0].children())):
        raise ShapeError
    return fields[0]


def _algorithm(identifier: Value, role: str) -> str:
    """Other algorithms than the catalogue's may have parameters."""
    oid, *parameters = identifier.fields(rb"\x06[^\xff]?", f"{role}'s algorithm identifier")
    dotted = oid.dotted()
    files = [each.files for each in default_cores() if each.files]
    if parameters and any(dotted in each.oids for each in files):
        null = "NULL " * (parameters[0] == Value(0x05, b""))
        raise ForbiddenError(f"{null}parameters in its {role}'s algorithm identifier")
    return dotted
