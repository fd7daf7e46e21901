"""The file around an image: raw bytes or Intel HEX, and a slot's padding and trailer."""

import codecs
import io
from dataclasses import dataclass

from intelhex import IntelHex, IntelHexError

from ringsmith import files
from ringsmith.errors import InputError
from ringsmith.image import layout

LARGEST_FILE = 16 << 20

# A trailer ends with one of these. The second follows two bytes that give the flash's alignment.
_MAGIC_AT_8 = bytes.fromhex("77c295f360d2ef7f3552500f2cb67980")
_MAGIC_AFTER_ALIGNMENT = bytes.fromhex("2de15d29410b8d77679c110f1f8a")
_ERASED = (0x00, 0xFF)


@dataclass(frozen=True)
class Slot:
    name: str
    image: layout.Image
    data: bytes  # from the image's start; in Intel HEX, up to the first gap
    records: IntelHex | None

    def holding(self, image: bytes, slot_size: int | None, trailer_size: int | None) -> bytes:
        """The same file, with that image in place of its own. All that follows stays in place."""
        self.require_room(len(image), slot_size, trailer_size)
        old, padding = self.image.size, self.data[self.image.size :]
        if self.records is None and not padding:
            return image
        if self.records is None:
            return image.ljust(old, padding[:1]) + self.data[max(old, len(image)) :]

        records, start = IntelHex(self.records), self.records.minaddr()
        records.start_addr = self.records.start_addr
        del records[start : start + old]
        records.frombytes(image, start)
        text = io.StringIO()
        records.write_hex_file(text)
        return text.getvalue().encode()

    def require_room(self, size: int, slot_size: int | None, trailer_size: int | None) -> None:
        extent, ending = self._extent()
        alignment = _alignment(ending) if extent > self.image.size else None
        padded = extent if alignment or len(self.data) > self.image.size else None
        if padded and slot_size not in (None, padded):
            raise InputError(f"{self.name} fills a slot of {padded:,} bytes; leave its size out")
        if trailer_size is not None and not (slot_size or padded):
            raise InputError(f"{self.name} is not padded; give the slot's size with the trailer's")

        if trailer_size is None:
            trailer_size = _swap_trailer(alignment or 8)
        elif trailer_size < 0:
            raise InputError(f"a trailer cannot have {trailer_size:,} bytes")
        whole = padded or slot_size
        if whole is not None and size + trailer_size > whole:
            raise InputError(
                f"signed, {self.name} has {size:,} bytes, and its slot of {whole:,} keeps "
                f"{trailer_size:,} for the trailer; shrink the image, or give the trailer's size"
            )
        taken = self._written(self.image.size, size)
        if len(taken) > 1 or not taken <= set(_ERASED):
            raise InputError(
                f"{self.name} has data where the signature would go; sign the image without it"
            )

    def _extent(self) -> tuple[int, bytes]:
        """From the image's start to the file's last byte, and the last 16 bytes."""
        if self.records is None:
            return len(self.data), self.data[-16:]
        last = self.records.maxaddr()
        return last + 1 - self.records.minaddr(), self.records.tobinstr(last - 15, last)

    def _written(self, start: int, end: int) -> set[int]:
        if self.records is None:
            return set(self.data[start:end])
        base = self.records.minaddr()
        return set(self.records[base + start : base + end].todict().values())


def read(source: files.Readable) -> Slot:
    name, data, records = _opened(source)
    return Slot(name, layout.parse(data, name), data, records)


def contents(source: files.Readable) -> bytes:
    """What a programmer would write from the slot's start, well formed or not."""
    return _opened(source)[1]


def _opened(source: files.Readable) -> tuple[str, bytes, IntelHex | None]:
    name = files.name_of(source).replace("the input", "the image")
    data = files.read_at_most(source, LARGEST_FILE, "name a readable image within that size")
    if not data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b":"):
        return name, data, None
    records = _records(data, name)
    start, end = next(iter(records.segments()), (0, 0))
    return name, records.tobinstr(start, end - 1) if end else b"", records


def is_intel_hex(file: bytes) -> bool:
    """Whether a file that `Slot.holding` gave is Intel HEX."""
    return file.startswith(b":")


def _records(data: bytes, name: str) -> IntelHex:
    lines = data.decode("utf-8-sig", errors="replace").splitlines()
    try:
        return IntelHex(io.StringIO("\n".join(map(str.strip, lines))))
    except (IntelHexError, ValueError) as error:
        raise InputError(f"{name} is malformed Intel HEX: {error}; get it anew") from error


def _alignment(ending: bytes) -> int | None:
    """The flash's write alignment, if these bytes are the end of a trailer."""
    if ending == _MAGIC_AT_8:
        return 8
    return int.from_bytes(ending[:2], "little") if ending[2:] == _MAGIC_AFTER_ALIGNMENT else None


def _swap_trailer(alignment: int) -> int:
    """A file does not show where its trailer starts, so this is the most that imgtool's defaults
    keep: three marks for each of 128 sectors, four flags, two keys and the magic."""
    return (3 * 128 + 4) * alignment + 3 * max(16, alignment)
