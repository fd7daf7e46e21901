"""The toy's mathematics. It protects nothing: it has the shape of a scheme, and no more."""

import functools
import itertools
import operator
import struct


def seal(key: bytes, mask: bytes, data: bytes) -> tuple[bytes, bytes]:
    """The data with the key and the mask added to each word, and the XOR of those words."""
    pad = bytes(k ^ m for k, m in zip(key, mask, strict=True))
    sealed = bytes(byte ^ each for byte, each in zip(data, itertools.cycle(pad)))
    words = (word for (word,) in struct.iter_unpack("<I", sealed))
    return sealed, struct.pack("<I", functools.reduce(operator.xor, words))
