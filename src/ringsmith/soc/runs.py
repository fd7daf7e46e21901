"""Running the firmware on a file, and reading its report."""

import os
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import scheme_of
from ringsmith.errors import CheckError, InputError
from ringsmith.sim.demonstration import SAMPLE
from ringsmith.soc import firmware, system
from ringsmith.spec import Core, Error, Verifier

_DID_NOT_DECRYPT = 100  # as in encryption.c


@dataclass(frozen=True)
class SocResult:
    core: str
    ok: bool
    reason: str | None  # None when ok
    size: int  # of the file, in bytes
    blocks: int | None  # None for a verifier
    retries: int  # of blocks that did not decrypt
    cycles: Mapping[str, int | None]  # software (None where there is none), registers and dma


def soc(
    file: str | os.PathLike[str] | None = None,
    core: str = "rblwe",
    *,
    public_key: bytes | None = None,
    signature: bytes | None = None,
    progress: Callable[[int], object] | None = None,
) -> SocResult:
    """Encrypts and decrypts the file in software, through the registers and by DMA, or verifies it.

    Given no key and signature, a verifier gets test ones. `progress` is called now and then
    with the number of cycles simulated.
    """
    resolved = resolve(core)
    verifier = scheme_of(resolved, "the system").verifier
    _require_usable(resolved, public_key, signature)
    data = _read(SAMPLE if file is None else Path(file))
    if verifier and public_key is None:
        public_key, signature = verifier.test_signature(resolved, data, random.Random(0))

    memory = firmware.memory(firmware.program(resolved), data, public_key or b"", signature or b"")
    report = system.execute(resolved, memory, progress)
    if report.returned not in (0, _DID_NOT_DECRYPT):
        names = {int(error): error.name for error in Error}
        raise CheckError(f"the driver gave error {names.get(report.returned, report.returned)}")
    if verifier:
        return _verification(resolved, verifier, len(data), report)
    return _encryption(resolved, len(data), report)


def _encryption(core: Core, size: int, report: system.Report) -> SocResult:
    software, registers, dma, attempts = (report.words[column::4] for column in range(4))
    blocks = len(attempts)
    cycles = {"software": sum(software), "registers": sum(registers), "dma": sum(dma)}
    reason = f"block {blocks:,} never decrypted" if report.returned else None
    return SocResult(core.name, not reason, reason, size, blocks, sum(attempts) - blocks, cycles)


def _verification(core: Core, verifier: Verifier, size: int, report: system.Report) -> SocResult:
    registers, first_reason, dma, second_reason = report.words
    if first_reason != second_reason:
        raise CheckError(f"{core.name} gave different verdicts through its registers and by DMA")
    reason = verifier.reason(first_reason) if first_reason else None
    cycles = {"software": None, "registers": registers, "dma": dma}
    return SocResult(core.name, not reason, reason, size, None, 0, cycles)


def _require_usable(core: Core, public_key: bytes | None, signature: bytes | None) -> None:
    given = [each for each in (public_key, signature) if each is not None]
    if "verify" in core.operations:
        if len(given) == 1:
            raise InputError("give both a key and a signature, or neither")
        if any(len(each) > firmware.LARGEST_KEY_OR_SIGNATURE for each in given):
            raise InputError(
                f"a key or signature has {firmware.LARGEST_KEY_OR_SIGNATURE:,} bytes at most; "
                "if they are written in hex, add --hex"
            )
    elif given:
        raise InputError(
            f"{core.architecture} makes its own key; a key and signature are for verifiers"
        )
    elif "encrypt" not in core.operations:
        raise InputError(f"the system has no firmware for {core.architecture}")
    elif not all(core.operations[name].built for name in ("encrypt", "decrypt")):
        raise InputError("the firmware encrypts and decrypts; build both with operations=")
    elif core.values.get("sampler") == "external":
        raise InputError("the system has no noise to give; use sampler=binomial or knuth-yao")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(firmware.LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}; name a readable file") from error
    if len(data) > firmware.LARGEST_FILE:
        raise InputError(
            f"{path} does not fit the system's RAM; use a file of "
            f"{firmware.LARGEST_FILE:,} bytes at most"
        )
    return data
