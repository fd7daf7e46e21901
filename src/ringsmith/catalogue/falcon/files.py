"""Falcon's keys and signatures as other programs save them."""

from ringsmith.model import falcon
from ringsmith.spec import Files, SignatureForm

_CONSTANT_TIME_BYTES = {512: 809, 1024: 1577}
_COMPRESSED, _IN_SIGNED_MESSAGE, _CONSTANT_TIME = 0x30, 0x20, 0x50  # headers, minus log2(n)
_LENGTH_BYTES = 2  # at the start of a signed message


def _header(kind: int, n: int) -> bytes:
    return bytes([kind + n.bit_length() - 1])


def _key_fault(key: bytes, n: int) -> str:
    try:
        falcon.decode_public_key(key, n)
    except falcon.MalformedError as error:
        return falcon.MEANINGS[error.reason]
    return ""


def _with_header(key: bytes, n: int) -> bytes:
    """Bouncy Castle gives the coefficients without the first byte."""
    whole = _header(0, n) + key
    return key if _key_fault(whole, n) else whole


def _signature_form(data: bytes) -> SignatureForm | None:
    tail = int.from_bytes(data[:_LENGTH_BYTES], "big")
    for n in falcon.SIZES:
        wanted, attached = _header(_COMPRESSED, n), _header(_IN_SIGNED_MESSAGE, n)
        # No signature within the norm's bound comes near this length.
        longest = 3 * falcon.PADDED_BYTES[n] // 2
        plausible = falcon.NONCE_BYTES < len(data) <= longest
        if plausible and data.startswith(wanted):
            return SignatureForm(n)
        if plausible and data.startswith(attached):
            return SignatureForm(
                n,
                f"with the header 0x{attached.hex()} of NIST's attached form",
                f"change its first byte to 0x{wanted.hex()}",
            )
        if len(data) == _CONSTANT_TIME_BYTES[n] and data.startswith(_header(_CONSTANT_TIME, n)):
            return SignatureForm(
                n,
                "in the constant-time (CT) form",
                "sign with FALCON_SIG_COMPRESSED or FALCON_SIG_PADDED",
            )
        room = len(data) - _LENGTH_BYTES - falcon.NONCE_BYTES
        if n < tail <= min(room, longest) and data[-tail:].startswith(attached):
            return SignatureForm(
                n,
                "in NIST's attached form, with the message inside",
                f"detach it: the byte 0x{wanted.hex()}, the {falcon.NONCE_BYTES} bytes after its "
                f"first two, and its last {tail - 1:,} bytes",
            )
    return None


FILES = Files(
    # Open Quantum Safe's: today's, its earlier ones, and those for padded signatures.
    oids={
        "1.3.9999.3.11": 512,
        "1.3.9999.3.14": 1024,
        "1.3.9999.3.6": 512,
        "1.3.9999.3.9": 1024,
        "1.3.9999.3.16": 512,
        "1.3.9999.3.19": 1024,
    },
    public_bytes={n: falcon.public_key_bytes(n) for n in falcon.SIZES},
    secret_bytes={512: 1281, 1024: 2305},
    mended_key=_with_header,
    key_fault=_key_fault,
    signature_form=_signature_form,
    signature_shape=lambda n: (
        f"starts with 0x{_header(_COMPRESSED, n).hex()} and has about "
        f"{falcon.PADDED_BYTES[n]:,} bytes"
    ),
)
ADVICE = {
    "norm": "This core verifies round-3 Falcon. Other variants, such as FN-DSA, have the "
    "same sizes and do not verify here."
}
