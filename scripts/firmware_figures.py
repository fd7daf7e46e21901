"""Firmware's cycles on the RISC-V system. Run this file to print the tables of two pages."""

from unittest import mock

import wolfssl
from doc_tables import ROOT, as_markdown
from ringsmith.model import identity, mldsa, mlkem
from ringsmith.soc import firmware, run_firmware
from ringsmith.spec import AlgorithmCode
from ringsmith.tools.process import workspace

FIRMWARE = ROOT / "systems/soc/firmware"
FUSES = bytes(range(32))
SEED = identity.key_seed(FUSES, AlgorithmCode.MLDSA_44, b"identity")
SIGNER = mldsa.SeededSigner(SEED, set=44)
# As long as what TLS 1.3 signs. They take 4.25 attempts on average, as FIPS 204 expects.
TRANSCRIPTS = [bytes([number]) * 130 for number in (3, 5, 6, 7)]
PARTS = ["Make the KEM key", "Decapsulate, and wipe", "Verify twice", "Sign"]
PRESETS = ("small", "balanced", "fast")
_WOLFCRYPT = "cryptocb hash memory random sha256 sha3 wc_mldsa wc_mlkem wc_mlkem_poly wc_port"


def _header(**arrays):
    def braced(data):
        return f"{{{','.join(str(e) if isinstance(e, int) else braced(e) for e in data)}}}"

    def shape(data):
        return "" if isinstance(data, int) else f"[{len(data)}]{shape(data[0])}"

    return "".join(
        f"static const _Alignas(4) unsigned char {name}{shape(data)} = {braced(data)};\n"
        for name, data in arrays.items()
    )


def _printed(name, header, core, *more, **options):
    """All randomness is zeros, so that the engine and software make the very same attempts."""
    with workspace({f"{name}_data.h": header}) as work, mock.patch("os.urandom", bytes):
        sources = [FIRMWARE / f"{name}.c", work / f"{name}_data.h", *more]
        run = run_firmware(sources, core, **options)
    assert run.status == 0, f"{name}.c returned {run.status}"
    return [[*map(int, line.split())] for line in run.output.splitlines()]


def in_pieces(core):
    """For the windows and for DMA: one call, and the three ways with pieces."""
    header = _header(PUBLIC_KEY=SIGNER.public_key, SIGNATURE=SIGNER.sign(bytes(65536)))
    return _printed("pieces", header, core)


def handshake(preset=None):
    """Each part's mean cycles. With no preset it is software, beside a core that simulates fast."""
    ciphertext, secret = mlkem.encaps(mlkem.keygen(768, bytes(64))[0], FUSES)
    certificate = bytes(1500)
    header = _header(
        SEED=SEED,
        PUBLIC_KEY=SIGNER.public_key,
        CIPHERTEXT=ciphertext,
        SECRET=secret,
        CERTIFICATE=certificate,
        CERTIFIED=SIGNER.sign(certificate),
        TRANSCRIPTS=TRANSCRIPTS,
        SIGNATURES=[SIGNER.sign(each) for each in TRANSCRIPTS],
    )
    source, port = wolfssl.source(), ROOT / "driver/wolfssl"
    lines = _printed(
        "handshake",
        header,
        f"engine:preset={preset}" if preset else "rblwe:n=256,preset=tiny",
        port / "ringsmith_wolfssl.c",
        *(source / f"wolfcrypt/src/{name}.c" for name in _WOLFCRYPT.split()),
        include=[source, port, ROOT / "examples/tls"],
        define=["WOLFSSL_USER_SETTINGS", f"DEVICE={1 if preset else 'INVALID_DEVID'}"],
        device_seed=FUSES if preset else None,
    )
    return [round(total / len(TRANSCRIPTS)) for (total,) in lines]


def handshake_table():
    columns = [handshake(preset) for preset in (None, *PRESETS)]
    totals = [*map(sum, columns)]
    return as_markdown(
        [
            ["Cycles", "wolfSSL's code", *(f"`{preset}`" for preset in PRESETS)],
            *map(list, zip(PARTS, *columns, strict=True)),
            ["In all", *totals],
            ["Gain", "", *(f"{totals[0] / each:.0f} ×" for each in totals[1:])],
        ]
    )


def _self_test_bytes():
    """What they add to a program that exchanges keys, with their tables."""
    own = firmware.sources("encapsulation.c")
    whole, without = (
        len(firmware.build(own, {"SET": 768, **more}))
        for more in ({}, {"RINGSMITH_NO_SELF_TESTS": 1})
    )
    return whole - without


def self_tests_table():
    cores = (*(f"engine:preset={each}" for each in PRESETS), "mlkem:set=768", "mldsa:set=65")
    rows = [[f"`{core}`", *(n for (n,) in _printed("self_tests", "", core))] for core in cores]
    headings = ["Cycles", "Known answers", "Pair, ML-KEM-768", "Pair, ML-DSA-44"]
    table = as_markdown([headings, *([*row, "", ""][: len(headings)] for row in rows)])
    return f"{table}\nTheir code and tables take {_self_test_bytes():,} bytes there, at -O2.\n"


if __name__ == "__main__":
    print(handshake_table(), flush=True)
    print(self_tests_table())
