"""Key files from `cryptography`, and DER that owes nothing to the package's reader."""

from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)


def public_bytes(private_key, encoding=Encoding.PEM):
    return private_key.public_key().public_bytes(encoding, PublicFormat.SubjectPublicKeyInfo)


def private_bytes(private_key, encoding=Encoding.PEM, encryption=None):
    return private_key.private_bytes(encoding, PrivateFormat.PKCS8, encryption or NoEncryption())


def der(tag, *parts):
    body = b"".join(parts)
    size = len(body).to_bytes(max(-(-len(body).bit_length() // 8), 1))
    return bytes([tag]) + (size if len(body) < 128 else bytes([128 + len(size)]) + size) + body


def pkcs8(key, *public):
    """Of ML-KEM-768."""
    algorithm = der(0x30, bytes.fromhex("0609608648016503040402"))
    beside = [der(0x81, b"\0", each) for each in public]
    return der(0x30, der(2, bytes([len(public)])), algorithm, der(4, key), *beside)


def with_both(seed, expanded):
    return pkcs8(der(0x30, der(4, seed), der(4, expanded)))
