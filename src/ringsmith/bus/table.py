"""A core's table of commands: all that the peripheral and the driver know of its scheme."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringsmith.bus.registers import OPERAND_SLOTS, RESULT_SLOTS
from ringsmith.catalogue.protocol import takes_packets, whole_words
from ringsmith.errors import InputError
from ringsmith.spec import Algorithm, Core, Field, Operation

_CODES, _SLOTS = 32, len(OPERAND_SLOTS + RESULT_SLOTS)
_LARGEST_BUFFER_BITS = 11  # STATUS has twelve bits for a count of words
_SMALLEST_BUFFER_BITS = 4
_SMALL_BUFFER_BITS = 8  # the depth of the shallowest block RAM, and of the longest burst


@dataclass(frozen=True)
class Row:
    algorithm: Algorithm
    operation: Operation

    @property
    def buffers(self) -> list[Field | None]:
        """The field in each of the peripheral's slots, or None where a slot is unused."""
        fields = {
            **dict(zip(OPERAND_SLOTS, self.operation.inputs, strict=False)),
            **dict(zip(RESULT_SLOTS, self.operation.outputs, strict=False)),
        }
        return [fields.get(slot) for slot in range(_SLOTS)]

    @property
    def encoded(self) -> str:
        """The row as an `rs_bus_pkg::row_t`, in hex."""
        each = self.operation
        flags = 8 | each.built << 2 | bool(each.all_draws) << 1 | each.judges
        buffers = (f"{_encoded(field):04x}" for field in reversed(self.buffers))
        return "_".join([f"{self.algorithm.code:02x}", f"{each.code:02x}", f"{flags:x}", *buffers])


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    input_bits: int  # of the buffers' addresses
    output_bits: int
    length_bits: int  # of a result's length, where the host chooses that


def command_table(core: Core, *, small_buffer: bool = False) -> Table:
    rows = [Row(each, operation) for each in core.algorithms for operation in each.operations]
    for row in rows:
        _require_suitable(core, row)
    built = [row.operation for row in rows if row.operation.built]
    taken = max(sum(f.typical if f.size is None else f.size for f in e.inputs) for e in built)
    given = max(map(_given, built))
    most_input_bits = _SMALL_BUFFER_BITS if small_buffer else _LARGEST_BUFFER_BITS
    return Table(
        rows=rows,
        input_bits=min(_address_bits(taken), most_input_bits),
        output_bits=_address_bits(given) if core.has("out") else 0,
        length_bits=core.length_bits,
    )


def _encoded(field: Field | None) -> int:
    """The field as an `rs_bus_pkg::buffer_t`."""
    if field is None:
        return 0
    return (field.size is not None) << 15 | (field.size != 0) << 14 | (field.size or 0)


def _given(operation: Operation) -> int:
    """The bytes that the output buffer must hold. A burst begins only once all of it is there."""
    if operation.takes_length:
        return 4 << _SMALL_BUFFER_BITS
    return sum(whole_words(each.size or 0) for each in operation.outputs)


def _require_suitable(core: Core, row: Row) -> None:
    operation = row.operation
    inputs, outputs = operation.inputs, operation.outputs
    in_words = all(each.size is not None and each.size % 4 == 0 for each in inputs)
    for good, fault in (
        (0 < operation.code < _CODES, f"a code from 1 to {_CODES - 1}"),
        (0 < row.algorithm.code < _CODES, f"an algorithm's code from 1 to {_CODES - 1}"),
        (len(inputs) <= len(OPERAND_SLOTS), f"{len(OPERAND_SLOTS)} operands at most"),
        (len(outputs) <= len(RESULT_SLOTS), f"{len(RESULT_SLOTS)} results at most"),
        (
            len(outputs) == 1 and core.length_bits
            if operation.takes_length
            else all(each.size for each in outputs),
            "results of fixed sizes, or a single one and a `length` on cmd",
        ),
        (_given(operation) <= 4 << _LARGEST_BUFFER_BITS, "results of 8 KiB at most"),
        (all((each.size or 0) < 1 << 14 for each in inputs), "fixed sizes under 16 KiB"),
        (
            core.width("in") == 32 if takes_packets(core) else in_words,
            "32-bit packets for operands that are not whole words",
        ),
    ):
        if not good:
            raise InputError(f"on a bus, {core.architecture}'s {operation.name} needs {fault}")


def _address_bits(size: int) -> int:
    return max((-(-size // 4) - 1).bit_length(), _SMALLEST_BUFFER_BITS)
