"""The constant factors of the engine's passes, at the addresses that rs_engine_twiddles forms.

A butterfly multiplies and divides by R. A load multiplies by LOAD / R, which is 1 for ML-KEM, and
the decoder has scaled some values already. The twists and the constants undo all of that.
"""

import textwrap
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ringsmith.model import mldsa, mlkem

LANES = (1, 2, 4)
_LOAD = 767
_BITS = 23


class Constant(IntEnum):
    """What a pass `Scale` multiplies by, beside 1 / R. The last four are ML-DSA's."""

    ZERO = 0
    ONE = 1  # so that the polynomial is copied
    UNSCALE = 2  # takes a loaded value, or ML-KEM's noise, to its plain form
    FOR_Z = 3  # for s1, whose product with c is added to y
    FOR_T1 = 4  # for c, whose product with t1 is added to w
    FOR_T0 = 5


class _Pass(IntEnum):
    """The kinds of pass, numbered as in rs_engine_pkg::operation_e."""

    FORWARD = 0
    INVERSE = 1
    TWIST = 6
    TWIST_Z = 7
    TIMES_X = 8
    SCALE = 9
    FILL = 10


class _Field(NamedTuple):
    kem: bool
    q: int
    r: int
    root: int

    @property
    def points(self) -> int:
        """The length of the transform, which for ML-KEM works on pairs."""
        return 128 if self.kem else 256

    def over(self, divisor: int) -> int:
        return pow(divisor, -1, self.q)

    def power(self, exponent: int) -> int:
        return pow(self.root, exponent, self.q)

    def zeta(self, index: int) -> int:
        return self.power(int(f"{index:0{8 - self.kem}b}"[::-1], 2))

    def constant(self, which: int) -> int:
        unscale = 1 if self.kem else self.r**2 * self.over(_LOAD)
        scaled = (unscale * self.r, unscale * 2**3, unscale * self.over(2**7))
        return (0, self.r, unscale, *((0, 0, 0) if self.kem else scaled))[which]

    def butterfly(self, operation: _Pass, layer: int, n: int) -> int:
        """The twiddle for coefficients n and n + 2^layer. The inverse transform is cyclic."""
        if operation is _Pass.FORWARD:
            return self.zeta((256 + n) >> layer + 1) * self.r
        return self.power(-((n % 2**layer) >> self.kem) * (256 >> layer)) * self.r

    def factor(self, operation: _Pass, n: int) -> int:
        if operation is _Pass.TIMES_X:
            return self.r * (1 if n % 2 else self.zeta(n // 2) ** 2 * self.root)
        twist = self.power(-(n >> self.kem)) * self.over(self.points) * self.r**2
        if self.kem:
            return twist
        return twist * self.over(_LOAD) * (1 if operation is _Pass.TWIST_Z else -self.r)


_KEM = _Field(True, mlkem.Q, 2**12, 17)
_DSA = _Field(False, mldsa.Q, 2**26, 1753)
_Read = tuple[int, int, list[int]]  # the address in the table of pages, the place, and the lanes


def _reads(field: _Field, lanes: int) -> Iterator[_Read]:
    lane_bits, half = lanes.bit_length() - 1, 128 // lanes
    in_order = [*range(0, 256, 2), *range(1, 256, 2)]

    def page(operation: _Pass, index: int, kind: int = 0) -> int:
        return operation << 4 | field.kem << 3 | kind << 1 | index // half

    for operation in (_Pass.FORWARD, _Pass.INVERSE):
        forward, held = operation is _Pass.FORWARD, list(in_order)
        for layer in range(field.kem, 8)[:: -1 if forward else 1]:
            shuffles = lanes > 1 and 1 <= layer <= lane_bits + 1
            span = 1 if shuffles else 1 << layer - lane_bits - 1 if layer else half
            own = 1 << layer - lane_bits - 1 if layer > lane_bits else 0
            above = half - 1 & ~(own - 1 if own else 0)
            kind = layer + 1 if layer <= lane_bits else 0
            for index in (each for each in range(2 * half) if not each & span):
                places = [
                    at * lanes + lane for at in (index, index | span) for lane in range(lanes)
                ]
                both = [held[each] for each in places]
                if shuffles and not forward:
                    both = both[::2] + both[1::2]
                place = index & (above if forward else half - 1 & ~above) | own
                words = [field.butterfly(operation, layer, n) for n in both[:lanes]]
                yield page(operation, index, kind), place, words
                if shuffles and forward:
                    both = [both[i // 2 + i % 2 * lanes] for i in range(2 * lanes)]
                for each, n in zip(places, both, strict=True):
                    held[each] = n

    for operation in (_Pass.TWIST, _Pass.TIMES_X if field.kem else _Pass.TWIST_Z):
        for index in range(2 * half):
            words = [field.factor(operation, n) for n in in_order[index * lanes :][:lanes]]
            yield page(operation, index), index % half, words
    for operation, constants in ((_Pass.SCALE, list(Constant)), (_Pass.FILL, [Constant.ZERO])):
        for which in constants:
            for index in (0, half):
                yield page(operation, index), 2 * which + 1, [field.constant(which)] * lanes


def tables(lanes: int) -> tuple[list[int], list[int]]:
    """Each pass's page, and the ROM's words. Passes share a page where their words agree."""
    wanted: dict[int, dict[int, int]] = {}
    for field in (_DSA, _KEM):
        for address, place, factors in _reads(field, lanes):
            word = sum(each % field.q << _BITS * lane for lane, each in enumerate(factors))
            assert wanted.setdefault(address, {}).setdefault(place, word) == word

    numbers, pages = [0] * 256, list[dict[int, int]]()
    for address, words in sorted(wanted.items(), key=lambda each: -len(each[1])):
        fits = (all(page.get(at, word) == word for at, word in words.items()) for page in pages)
        numbers[address] = next((number for number, fit in enumerate(fits) if fit), len(pages))
        pages += [{}] * (numbers[address] == len(pages))
        pages[numbers[address]] |= words
    return numbers, [page.get(place, 0) for page in pages for place in range(128 // lanes)]


def package() -> str:
    made = {lanes: tables(lanes) for lanes in LANES}
    widest = max(len(words) * lanes * _BITS for lanes, (_, words) in made.items())
    depths = {lanes: str(len(words)) for lanes, (_, words) in made.items()}
    pages = {lanes: _literal(numbers, 5, 256 * 5) for lanes, (numbers, _) in made.items()}
    words = {lanes: _literal(each, lanes * _BITS, widest) for lanes, (_, each) in made.items()}
    return (
        "// SPDX-License-Identifier: Apache-2.0\n"
        "// The tables of rs_engine_twiddles, with the last word first. `make tables` writes this\n"
        "// file from catalogue/engine/twiddles.py.\n"
        "package rs_engine_twiddles_pkg;\n"
        f"{_function('int', 'depth', depths)}\n"
        f"{_function('logic [256*5-1:0]', 'pages', pages)}\n"
        f"{_function(f'logic [{widest - 1}:0]', 'words', words)}"
        "endpackage\n"
    )


def _literal(words: list[int], width: int, total: int) -> str:
    value, size = sum(word << width * at for at, word in enumerate(words)), 320
    pieces = [(min(size, total - low), value >> low) for low in range(0, total, size)]
    rows = (f"{bits}'h{piece % 2**bits:x}" for bits, piece in reversed(pieces))
    return "{\n" + textwrap.indent(",\n".join(rows), " " * 8) + "\n      }"


def _function(kind: str, name: str, by_lanes: dict[int, str]) -> str:
    cases = [*LANES[:-1], "default"]
    rows = "".join(
        f"      {a}: return {b};\n" for a, b in zip(cases, by_lanes.values(), strict=True)
    )
    head = f"  function automatic {kind} {name}(int lanes);\n"
    return f"{head}    case (lanes)\n{rows}    endcase\n  endfunction\n"
