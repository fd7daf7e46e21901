"""Writes the files that are derived from others: tables, programs and the reference."""

import textwrap

import reference
import registers
from registers import ROOT
from ringsmith.catalogue.engine import twiddles
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.microcode.assembler import assemble
from ringsmith.model import sampling

PACKAGE = ROOT / "rtl/sample/rs_gaussian_pkg.sv"
HEADER = f"""\
// SPDX-License-Identifier: Apache-2.0
// The tables of rs_knuth_yao. `make tables` writes this file from s = \
{" and ".join(sampling.GAUSSIAN_WIDTH.values())}, since the
// probabilities need more precision than elaboration has. The last word of each table comes first.
//
// A look-up's word is a byte: the top bit for a walk that has ended, then its magnitude or node.
// A column has a bit for each magnitude, with the largest in bit 0.
package rs_gaussian_pkg;
  localparam int Rows = {sampling.ROWS};
  localparam int ScannedColumns = {sampling.COLUMNS - sampling.LOOKUP_BITS};
"""


def _table(name, width, words):
    """Narrow words share a literal, eight at a time."""
    digits = [f"{word:0{-(-width // 4)}x}" for word in reversed(words)]
    group = 8 if width == 8 else 1
    literals = [
        f"{width * group}'h{'_'.join(digits[i : i + group])}" for i in range(0, len(digits), group)
    ]
    body = textwrap.fill(", ".join(literals), 100, initial_indent="    ", subsequent_indent="    ")
    return f"\n  localparam logic [{len(words)}*{width}-1:0] {name} = {{\n{body}\n  }};\n"


def _tables(n):
    first_bits, second_bits = sampling.FIRST_LOOKUP_BITS, sampling.SECOND_LOOKUP_BITS
    first = [sampling.look_up(n, 0, 0, bits, first_bits) for bits in range(1 << first_bits)]
    nodes = {walk.value for walk in first if not walk.ended}
    second = [
        sampling.look_up(n, first_bits, node, bits, second_bits) if node in nodes else (False, 0)
        for node in range(16)
        for bits in range(1 << second_bits)
    ]
    columns = [
        sum(1 << (sampling.ROWS - 1 - row) for row in sampling.column_leaves(n, column))
        for column in range(sampling.LOOKUP_BITS, sampling.COLUMNS)
    ]
    return (
        _table(f"FirstLookup{n}", 8, [ended << 7 | value for ended, value in first])
        + _table(f"SecondLookup{n}", 8, [ended << 7 | value for ended, value in second])
        + _table(f"Columns{n}", sampling.ROWS, columns)
    )


def package():
    return HEADER + "".join(map(_tables, sampling.GAUSSIAN_WIDTH)) + "endpackage\n"


def derived():
    programs = {
        ROOT / f"rtl/{microcode.package}.sv": assemble(name, microcode)
        for name, scheme in SCHEMES.items()
        for microcode in scheme.microcodes
    }
    tables = {PACKAGE: package(), ROOT / "rtl/engine/rs_engine_twiddles_pkg.sv": twiddles.package()}
    return {**tables, **registers.derived(), **programs, **reference.derived()}


if __name__ == "__main__":
    for path, text in derived().items():
        path.write_text(text, encoding="utf-8")
