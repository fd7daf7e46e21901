"""Boot images from imgtool, with signatures from `cryptography` in a TLV that is written here."""

import random
import struct

from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric import mldsa
from imgtool.main import imgtool

from support.keys import SIGNER

CONTEXT = b"ringsmith-mcuboot-v1"
SECOND = mldsa.MLDSA65PrivateKey.from_seed_bytes(bytes(32))
STRANGER = mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes(32))
TRUSTED = [mldsa.MLDSA44PrivateKey.from_seed_bytes(bytes([e]) * 32) for e in (0xA0, 0xA2, 0xA3)]
TRUSTED.insert(1, SIGNER)
FOUR_KEYS = [each.public_key().public_bytes_raw() for each in TRUSTED]
# RV32I: li a0, 42; ret. The odd byte leaves the TLVs unaligned.
RETURNS_42 = struct.pack("<2I", 0x02A00513, 0x00008067) + b"!"


def run_imgtool(*arguments):
    done = CliRunner().invoke(imgtool, [*map(str, arguments)])
    assert done.exit_code == 0, done.output
    return done.output


def made(folder, options="", name="app.bin", body=RETURNS_42):
    """The path of imgtool's image. Later options win."""
    (folder / "body.bin").write_bytes(body)
    usual = "sign --version 1.2.3+4 --header-size 0x40 --pad-header --slot-size 0x4000 --align 4"
    run_imgtool(*usual.split(), *options.split(), folder / "body.bin", folder / name)
    return folder / name


def signed_bytes(image):
    header, protected, body = struct.unpack_from("<HHI", image, 8)
    return header + body + protected


def with_tlv(image, kind, value):
    """Added to the unprotected TLVs of an unpadded image."""
    at = signed_bytes(image) + 2
    size = struct.pack("<H", len(image) - at + 2 + 4 + len(value))
    return image[:at] + size + image[at + 2 :] + struct.pack("<HH", kind, len(value)) + value


def sealed(image, signer=SIGNER, context=CONTEXT):
    """Version 1 as the docs give it, so that a change of the format fails the tests."""
    key = signer.public_key().public_bytes_raw()
    lead = bytes([1, {1312: 44, 1952: 65, 2592: 87}[len(key)]]) + bytes(-(len(image) + 6) % 4)
    return with_tlv(image, 0x52D5, lead + key + signer.sign(image[: signed_bytes(image)], context))


def flipped(data, at):
    changed = bytearray(data)
    changed[at] ^= 1
    return bytes(changed)


def verdict_cases(folder):
    """Each image with its cause, for the keys SIGNER and SECOND and a least counter of 3."""
    new, old, none = (
        made(folder, each).read_bytes()
        for each in ("--security-counter 3", "--security-counter 2", "")
    )
    good, counter_at = sealed(new), signed_bytes(new) - 4
    return [
        (good, None),
        (sealed(new, SECOND) + b"\xff" * 99, None),
        (new, "no signature"),
        (sealed(new, STRANGER), "unknown key"),
        (sealed(new, context=b""), "changed"),
        *((flipped(good, at), "changed") for at in (20, 0x3F, 0x40, counter_at + 1, -99)),
        (flipped(sealed(old), counter_at), "changed"),
        (sealed(old), "counter too low"),
        (sealed(none), "counter too low"),
        (with_tlv(sealed(none), 0x50, b"\x09\0\0\0"), "counter too low"),
    ]


def patched(data, at, value, size=2):
    return data[:at] + (value % 256**size).to_bytes(size, "little") + data[at + size :]


def lies(folder):
    """Each malformed image, with what the error must say."""
    plain = made(folder, "--security-counter 3").read_bytes()
    good, body_end, signed_end = sealed(plain), signed_bytes(plain) - 12, signed_bytes(plain)
    counters = struct.pack("<2H", 0x6908, 20) + 2 * struct.pack("<2HI", 0x50, 4, 3)
    short = struct.pack("<4H", 0x6908, 8, 0x50, 0)

    def protecting(area):
        return patched(good[:body_end], 10, len(area)) + area + good[signed_end:]

    return [
        (good[:31], "ends inside its header"),
        (patched(good, 8, 31), "body starts inside its header"),
        (patched(good, 12, -0x40, 4), "body ends at byte 4,294,967,296"),
        (patched(good, 12, 8, 4), "protected TLVs are not at byte 72"),
        (patched(good, 10, 0), "unprotected TLVs are not at byte 73"),
        (patched(good, 10, 16), "have 12 bytes, but its header says 16"),
        (patched(good, body_end + 2, 3), "claim 3 bytes"),
        (patched(good, body_end + 6, 5), "runs past the end of its protected TLVs"),
        (good[: signed_end + 3], "ends before its unprotected TLVs"),
        (good[:-1], "unprotected TLVs claim"),
        (patched(good, signed_end + 2, len(good) - signed_end + 3) + bytes(3), "runs past the end"),
        (protecting(counters), "2 security counters"),
        (protecting(short), "counter has 0 bytes"),
        (sealed(good), "2 ML-DSA signatures"),
        (with_tlv(plain, 0x52D5, b""), "version 0"),
        (patched(good, len(plain) + 4, 2, 1), "version 2"),
        (patched(good, len(plain) + 5, 45, 1), "the set 45"),
        (patched(good, len(plain) + 5, 65, 1), "not a key and a signature of ML-DSA-65"),
        (flipped(good, len(plain) + 6), "not a key and a signature of ML-DSA-44"),
    ]


def mutants(folder, count):
    """Edits aim at the lengths and types, where a parser can go wrong."""
    source, bases = random.Random(32), []
    for extra, options in enumerate(["", "-s 3", "-s 1 --custom-tlv 0xa0 mine", "-s 9 -L 0x100"]):
        plain = made(folder, options, body=bytes(40 + extra)).read_bytes()
        bases += [(each, len(plain)) for each in (plain, sealed(plain), sealed(plain, SECOND))]
    for _ in range(count):
        data, plain_size = source.choice(bases)
        for _ in range(source.randint(0, 3)):
            size = source.choice([1, 2, 4])
            at = source.choice([source.randrange(4, 28), source.randrange(100, plain_size + 10)])
            near = int.from_bytes(data[at : at + size], "little") + source.randint(-5, 5)
            value = source.choice([near, near, 0, -1, -0x40, 0x50, 0x52D5, len(data) - at])
            data = patched(data, at, value, size)
        yield source.choice([data, data, data + bytes(9), data[: source.randrange(len(data))]])
