"""ML-DSA's groups. For the internal and the pre-hash interfaces, the core's SHAKE256 makes mu."""

import hashlib
from collections.abc import Callable

from ringsmith.acvp import hashes
from ringsmith.acvp.asking import Bench, Work, operand_bytes, require_given_randomness, results
from ringsmith.acvp.prompts import Fields
from ringsmith.errors import InputError

_NIST_HASHES = bytes.fromhex("06096086480165030402")  # in DER, all of their OIDs but the last arc
# In the order of that arc, from 1. The host does those that have a name in hashlib.
PRE_HASHES = {
    **{f"SHA2-{bits}": f"sha{bits}" for bits in (256, 384, 512, 224)},
    **{f"SHA2-512/{bits}": f"sha512_{bits}" for bits in (224, 256)},
    "SHA3-224": "sha3_224",
    **dict.fromkeys(hashes.NAMES),
}
_SHAKE_BYTES = {"SHAKE-128": 32, "SHAKE-256": 64}
_MU_BYTES = _TR_BYTES = 64
_Mu = Callable[[bytes | None, bytes | None], bytes]  # from the public key, or else from its hash tr


def key_generation(bench: Bench, group: Fields, test: Fields) -> Work:
    device, seed = bench.for_group(group, "ML-DSA", "export_key"), test.data("seed", 32)
    return lambda: {"pk": device.load_seed(seed), "sk": device.export_key()}


def signing(bench: Bench, group: Fields, test: Fields) -> Work:
    device = bench.for_group(group, "ML-DSA", "sign")
    seeded = group.choice("keyFormat", "seed", "expanded", default="expanded") == "seed"
    key = test.data("seed", 32) if seeded else test.data("sk", operand_bytes(device, "load_key"))
    if group.get("deterministic", bool):
        rnd, ending = b"", "_deterministic"
    else:
        require_given_randomness(device)
        rnd, ending = test.data("rnd", 32), ""
    mu = _mu(bench, group, test)
    pure = {} if mu else {"context": _context(test), "message": test.data("message")}

    def work() -> dict[str, bytes]:
        if seeded:
            known: tuple[bytes | None, bytes | None] = device.load_seed(key), None
        else:
            device.load_key(key)
            known = None, key[64 : 64 + _TR_BYTES]
        name, operands = ("sign_mu", {"mu": mu(*known)}) if mu else ("sign", pure)
        return {"signature": results(device, name + ending, rnd, **operands)[0]}

    return work


def verification(bench: Bench, group: Fields, test: Fields) -> Work:
    device = bench.for_group(group, "ML-DSA", "verify")
    key, signature = (test if "pk" in test else group).data("pk"), test.data("signature")
    if mu := _mu(bench, group, test):
        return lambda: {"testPassed": device.verify_mu(key, signature, mu(key, None)).valid}
    message, context = test.data("message"), _context(test)
    return lambda: {"testPassed": device.verify(key, signature, message, context=context).valid}


def _context(test: Fields) -> bytes:
    if len(context := test.data("context") if "context" in test else b"") > 255:
        raise InputError(f"{test.where}: a context has 255 bytes at most")
    return context


def _mu(bench: Bench, group: Fields, test: Fields) -> _Mu | None:
    """The test's mu, or None for the pure interface, where the core computes it itself."""
    if group.choice("signatureInterface", "external", "internal") == "internal":
        if group.get("externalMu", bool, False):
            given = test.data("mu", _MU_BYTES)
            return lambda *_: given
        message = test.data("message")
        return _of_formatted(bench, lambda: message)
    if group.choice("preHash", "pure", "preHash") == "pure":
        return None
    return _of_formatted(bench, _pre_hashed(bench, test))


def _of_formatted(bench: Bench, formatted: Callable[[], bytes]) -> _Mu:
    """FIPS 204, algorithm 7, line 6, and algorithm 8, lines 6 and 7."""
    shake = hashes.on_the_core(bench, "SHAKE-256")
    return lambda key, tr: shake((tr or shake(key or b"", _TR_BYTES)) + formatted(), _MU_BYTES)


def _pre_hashed(bench: Bench, test: Fields) -> Callable[[], bytes]:
    """M' of FIPS 204, algorithms 4 and 5."""
    name, message, context = (
        test.choice("hashAlg", *PRE_HASHES),
        test.data("message"),
        _context(test),
    )
    head = (
        bytes([1, len(context)]) + context + _NIST_HASHES + bytes([1 + [*PRE_HASHES].index(name)])
    )
    if on_the_host := PRE_HASHES[name]:
        return lambda: head + hashlib.new(on_the_host, message).digest()
    hashed = hashes.on_the_core(bench, name)
    return lambda: head + hashed(message, _SHAKE_BYTES.get(name))
