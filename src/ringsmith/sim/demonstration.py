"""A file through key generation, encryption and decryption on the RTL, a block at a time."""

import hashlib
import operator
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ringsmith import files
from ringsmith.catalogue.names import resolve, schemes_with
from ringsmith.catalogue.registry import scheme_of
from ringsmith.device import Device
from ringsmith.device.on_model import Partnered
from ringsmith.device.opening import here_or_there
from ringsmith.errors import InputError
from ringsmith.spec import Core
from ringsmith.spec.operations import total_size
from ringsmith.spec.parameters import one_of

SAMPLE = Path(__file__).with_name("sample.txt")
_PREVIEW_BYTES = 800


@dataclass(frozen=True)
class DemoResult:
    core: str
    size: int  # of the file, in bytes
    blocks: int
    failed_blocks: int
    predicted_failed_blocks: float  # an upper bound on the mean, from the scheme's failure rate
    cycles: Mapping[str, int]  # for one of each operation that ran on the RTL
    total_cycles: int
    preview: str  # the start of what came back
    sent_sha256: str
    returned_sha256: str


def demo(
    file: files.Readable | None = None,
    core: str | None = None,
    *,
    port: str | os.PathLike[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> DemoResult:
    """Uses a fresh key and fresh randomness, and raises `CheckError` if RTL and model ever differ.

    A core that encapsulates keys masks each block with a shared secret of its own. One that
    wipes its key after a decryption makes a new key for each block.
    The core is by default `rblwe`. With `port`, the board there does the work.
    `progress` is called after each block with the number of bytes done.
    """
    resolved = resolve("rblwe" if core is None else core)
    exchanging = (each for each in resolved.algorithms if each.has("decaps"))
    resolved = resolved.running(next(exchanging, resolved.algorithm))
    _round_trip(resolved)
    readable = files.opened(SAMPLE if file is None else file)

    size = blocks = failed = 0
    preview, sent, returned = b"", hashlib.sha256(), hashlib.sha256()
    with readable as source, here_or_there(resolved, core, port) as opened:
        last, there_and_back = _round_trip(opened.build)
        device = Partnered(opened, checked=True)
        public_key = device.keygen()
        receiving = device.build.operations[last]
        block_bytes = total_size(receiving.outputs)
        for block in files.pieces(source, block_bytes):
            if blocks and receiving.spends_key:
                public_key = device.keygen()
            back = there_and_back(device, public_key, block.ljust(block_bytes, b"\0"))[: len(block)]
            size, blocks, failed = size + len(block), blocks + 1, failed + (back != block)
            preview += back[: _PREVIEW_BYTES - len(preview)]
            sent.update(block)
            returned.update(back)
            if progress:
                progress(size)
        device.zeroise()

    bound = scheme_of(device.build, "the demo").failure_bound(device.build)
    return DemoResult(
        core=device.core,
        size=size,
        blocks=blocks,
        failed_blocks=failed,
        predicted_failed_blocks=blocks * bound,
        cycles=device.counts,
        total_cycles=device.total_cycles,
        preview=preview.decode(errors="replace"),
        sent_sha256=sent.hexdigest(),
        returned_sha256=returned.hexdigest(),
    )


def _encrypted(device: Device, public_key: bytes, block: bytes) -> bytes:
    return device.decrypt(device.encrypt(public_key, block))


def _masked(device: Device, public_key: bytes, block: bytes) -> bytes:
    """Masks the block with a fresh shared secret, and unmasks it with the decapsulated one."""
    ciphertext, secret = device.encaps(public_key)
    masked = bytes(map(operator.xor, block, secret))
    return bytes(map(operator.xor, masked, device.decaps(ciphertext)))


_ROUND_TRIPS = {"decrypt": _encrypted, "decaps": _masked}  # by the operation that ends each


def _round_trip(core: Core) -> tuple[str, Callable[[Device, bytes, bytes], bytes]]:
    for last, there_and_back in _ROUND_TRIPS.items():
        if last in core.operations:
            return last, there_and_back
    able = one_of([name for last in _ROUND_TRIPS for name in schemes_with(last)])
    verifies = "verify" in core.operations
    other = f", or `ringsmith verify` for {core.architecture}" if verifies else ""
    raise InputError(f"the demo needs an encryption core; use {able}{other}")
