"""PQClean's Falcon, through pqcrypto: the signer of the tests, and the verifier to agree with."""

import importlib


def pqclean(n, *, padded=False):
    return importlib.import_module(f"pqcrypto.sign.falcon_{'padded_' * padded}{n}")


def pqclean_accepts(n, public_key, signature, message):
    try:
        return pqclean(n).verify(public_key, message, signature)
    except ValueError:  # a key of the wrong length, or too long a signature
        return False
