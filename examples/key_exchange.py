"""A device and a server agree on a session key by ML-KEM. Needs `pip install cryptography`.

    python key_exchange.py [PORT]

Without a port, the device is a simulated ULX3S.

This keeps the key from an eavesdropper. It does NOT authenticate the other side: whoever can change
messages can play the server to the device, and the device to the server.
"""

import contextlib
import hashlib
import sys

from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from ringsmith import board, host

CORE = "mlkem:set=768"
CONFIRMATION = b"key confirmed"


class Channel:
    """One side's authenticated cipher. Each direction has its own key, and counts its messages."""

    def __init__(self, secret: bytes, public_key: bytes, ciphertext: bytes, *, is_device: bool):
        transcript = hashlib.sha256(public_key + ciphertext).digest()
        keys = HKDF(SHA256(), 64, salt=transcript, info=b"ringsmith key exchange 1").derive(secret)
        upward, downward = ChaCha20Poly1305(keys[:32]), ChaCha20Poly1305(keys[32:])
        self._sending, self._receiving = (upward, downward) if is_device else (downward, upward)
        self._sent = self._received = 0

    def seal(self, message: bytes) -> bytes:
        self._sent += 1
        return self._sending.encrypt(self._sent.to_bytes(12), message, None)

    def open(self, sealed: bytes) -> bytes:
        message = self._receiving.decrypt((self._received + 1).to_bytes(12), sealed, None)
        self._received += 1
        return message


def server_answers(public_key: bytes) -> tuple[bytes, Channel]:
    secret, ciphertext = MLKEM768PublicKey.from_public_bytes(public_key).encapsulate()
    return ciphertext, Channel(secret, public_key, ciphertext, is_device=False)


def device_finishes(device: host.Device, public_key: bytes, ciphertext: bytes) -> Channel:
    try:
        return Channel(device.decaps(ciphertext), public_key, ciphertext, is_device=True)
    finally:
        device.zeroise()  # so that a later theft of the device reveals no session


def agree(device: host.Device, network=lambda message: message) -> tuple[Channel, Channel]:
    """The device's channel and the server's. Every message passes through `network`.

    A damaged ciphertext gives another secret and no error. The confirmation then raises InvalidTag.
    """
    public_key = device.keygen()
    ciphertext, server = server_answers(network(public_key))
    ours = device_finishes(device, public_key, network(ciphertext))
    ours.open(network(server.seal(CONFIRMATION)))
    server.open(network(ours.seal(CONFIRMATION)))
    return ours, server


if __name__ == "__main__":
    given = sys.argv[1:]
    terminal = contextlib.nullcontext(given[0]) if given else board.simulated("ulx3s", CORE)
    with terminal as port, host.connect(port, CORE) as device:
        on_device, on_server = agree(device)
    print("The server reads:", on_server.open(on_device.seal(b"21.5 degrees")).decode())
