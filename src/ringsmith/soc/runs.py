"""Running the firmware on a file, and reading its report."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ringsmith import files
from ringsmith.catalogue.registry import scheme_of
from ringsmith.catalogue.verifiers import core_for_key
from ringsmith.errors import CheckError, InputError
from ringsmith.keys.reading import unwrapped
from ringsmith.model.arguments import taking_buffers
from ringsmith.sim.demonstration import SAMPLE
from ringsmith.soc import firmware, system
from ringsmith.spec import Core, Error, Verifier

_DID_NOT_DECRYPT = 100  # as in encryption.c
_CYCLES_A_BYTE = 64  # of a verifier's operands; the slowest sponge takes 28
_JOBS_A_BLOCK = 5 * 4  # attempts, and the core's jobs in each


@dataclass(frozen=True)
class SocResult:
    core: str
    ok: bool
    reason: str | None  # None when ok
    size: int  # of the file, in bytes
    blocks: int | None  # None for a verifier
    retries: int  # of blocks that did not decrypt
    cycles: Mapping[str, int | None]  # software (None where there is none), registers and dma


@taking_buffers
def soc(
    file: files.Readable | None = None,
    core: str = "rblwe",
    *,
    public_key: bytes | None = None,
    signature: bytes | None = None,
    context: bytes = b"",
    progress: Callable[[int], object] | None = None,
) -> SocResult:
    """Encrypts and decrypts the file in software, through the registers and by DMA, or verifies it.

    A core that encapsulates keys has no software beside it. Given no key and signature, a verifier
    gets test ones. `progress` is called now and then with the number of cycles simulated.
    """
    public_key = public_key and unwrapped(public_key)
    resolved = core_for_key(public_key or b"", core)
    scheme_of(resolved, "the system")
    verifier = resolved.algorithm.verifier
    _require_usable(resolved, public_key, signature)
    _require_room(resolved, context, signed=signature is not None)
    data = _read(SAMPLE if file is None else file)
    if verifier and public_key is None:
        public_key, signature = verifier.test_signature(data, random.Random(0))

    signed = public_key or b"", signature or b"", context
    memory = firmware.memory(firmware.program(resolved), data, *signed)
    report = system.execute(resolved, memory, progress, patience=_patience(resolved, len(data)))
    if report.returned not in (0, _DID_NOT_DECRYPT):
        names = {int(error): error.name for error in Error}
        raise CheckError(f"the driver gave error {names.get(report.returned, report.returned)}")
    if verifier:
        return _verification(resolved, verifier, len(data), report)
    if "encaps" in resolved.operations:
        return _encapsulation(resolved, len(data), report)
    return _encryption(resolved, len(data), report)


def _patience(core: Core, size: int) -> int:
    """A verifier takes the whole file before its first report. The others report each block."""
    if "verify" in core.operations:
        return core.patience + _CYCLES_A_BYTE * (size + 2 * firmware.LARGEST_KEY_OR_SIGNATURE)
    software = 64 * core.n**2  # a key and all attempts at a block take under half of this
    return software + _JOBS_A_BLOCK * core.patience


def _encapsulation(core: Core, size: int, report: system.Report) -> SocResult:
    registers, dma = report.words[::2], report.words[1::2]
    cycles = {"software": None, "registers": sum(registers), "dma": sum(dma)}
    reason = f"the secrets of block {len(dma):,} differ" if report.returned else None
    return SocResult(core.name, not reason, reason, size, len(dma), 0, cycles)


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
                "give them as raw bytes"
            )
    elif given:
        raise InputError(
            f"{core.architecture} makes its own key; a key and signature are for verifiers"
        )
    elif "encaps" in core.operations:
        return
    elif "encrypt" not in core.operations:
        raise InputError(f"the system has no firmware for {core.architecture}")
    elif not all(core.operations[name].built for name in ("encrypt", "decrypt")):
        raise InputError("the firmware encrypts and decrypts; build both with operations=")
    elif core.values.get("sampler") == "external":
        raise InputError(
            "the system cannot feed sampler=external; use sampler=binomial or knuth-yao"
        )


def _require_room(core: Core, context: bytes, *, signed: bool) -> None:
    if not context:
        return
    if not signed or "context" not in [each.name for each in core.operations["verify"].inputs]:
        raise InputError("a context goes with your own signature, in a scheme that has contexts")
    if len(context) > firmware.LARGEST_CONTEXT:
        raise InputError(f"the system holds a context of {firmware.LARGEST_CONTEXT} bytes at most")


def _read(source: files.Readable) -> bytes:
    data = files.head(source, firmware.LARGEST_FILE + 1)
    if len(data) > firmware.LARGEST_FILE:
        raise InputError(
            f"{files.name_of(source)} does not fit the system's RAM; use a file of "
            f"{firmware.LARGEST_FILE:,} bytes at most"
        )
    return data
