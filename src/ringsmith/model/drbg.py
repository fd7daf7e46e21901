"""HMAC_DRBG of SP 800-90A, section 10.1.2, over SHA3-256, as a reference for the RTL."""

import hmac
from typing import NamedTuple

BLOCK_BYTES = 32
LONGEST_DATA = 512  # that the RTL takes, as seed material or as additional input


class State(NamedTuple):
    key: bytes = bytes(BLOCK_BYTES)
    value: bytes = b"\1" * BLOCK_BYTES


def instantiate(seed_material: bytes) -> State:
    return update(State(), seed_material)


def update(state: State, data: bytes) -> State:
    """HMAC_DRBG's update function. With seed material as the data, it is a reseed."""
    key, value = state
    for separator in (b"\0", b"\1")[: 1 + bool(data)]:
        key = _hmac(key, value + separator + data)
        value = _hmac(key, value)
    return State(key, value)


def generate(state: State, size: int, additional_input: bytes = b"") -> tuple[bytes, State]:
    key, value = update(state, additional_input) if additional_input else state
    output = b""
    while len(output) < size:
        value = _hmac(key, value)
        output += value
    return output[:size], update(State(key, value), additional_input)


def self_test() -> tuple[bytes, State]:
    """The answer that rs_drbg expects, and the state in which that leaves its test instance."""
    data = bytes(range(64))
    return generate(update(instantiate(data), data), BLOCK_BYTES, data)


def _hmac(key: bytes, message: bytes) -> bytes:
    return hmac.digest(key, message, "sha3_256")
