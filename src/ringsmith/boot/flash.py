"""Where the images lie in the flash."""

from dataclasses import dataclass

from ringsmith.errors import InputError

_FLASH_BYTES = 1 << 24  # the reach of a three-byte address
_LEAST_SLOT = 4096  # a header, a key and a signature of ML-DSA-44 nearly fill it


@dataclass(frozen=True)
class Flash:
    """The slots are tried in this order. By default they are the last MiB of a 4 MiB flash."""

    slots: tuple[int, ...] = (0x30_0000, 0x38_0000)
    slot_size: int = 0x8_0000

    def __post_init__(self) -> None:
        if not 1 <= len(self.slots) <= 2:
            raise InputError(f"the boot controller tries one slot or two, not {len(self.slots)}")
        if self.slot_size < _LEAST_SLOT:
            raise InputError(f"a slot needs {_LEAST_SLOT:,} bytes or more, not {self.slot_size:,}")
        for start in self.slots:
            if not 0 <= start <= _FLASH_BYTES - self.slot_size:
                raise InputError(
                    f"a slot of {self.slot_size:#x} bytes at {start:#x} is not within the "
                    "first 16 MiB of the flash; move it or shrink it"
                )
        if self.slots[1:] and abs(self.slots[0] - self.slots[1]) < self.slot_size:
            raise InputError(
                f"the slots at {self.slots[0]:#x} and {self.slots[1]:#x} overlap, with "
                f"{self.slot_size:#x} bytes each; move one or shrink them"
            )
