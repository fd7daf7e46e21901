"""The table of `mldsa` with its key in ROM. Run this file to measure it anew."""

from doc_tables import as_markdown
from ringsmith.measure import measure
from ringsmith.model import mldsa

BUILDS = [
    (44, "preset=small,rom=packed"),
    (44, "preset=small"),
    (44, "preset=fast,slices=8"),
    (65, "preset=small"),
    (87, "preset=small"),
]


def measured(size, keys):
    key = mldsa.SeededSigner(bytes(mldsa.SEED_BYTES), set=size).public_key
    return measure(f"mldsa:set={size},{keys}", public_key=key)


def row(size, keys):
    found = measured(size, keys)
    name = f"`mldsa:set={size},{keys}`"
    return [
        name,
        found.luts,
        found.dsps,
        f"{found.brams:g}",
        found.cycles,
        found.luts * found.cycles,
    ]


def table():
    headings = ["With one key", "LUTs", "DSP", "BRAM", "Cycles", "LUTs × cycles"]
    return as_markdown([headings, *(row(*each) for each in BUILDS)])


if __name__ == "__main__":
    print(table())
