"""The Python side of lanes.h."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from ringsmith.tools import verilator
from ringsmith.tools.process import Tool

LANES = 512


def built(label: str, files: Iterable[Path], **headers: str) -> Tool:
    """A simulator, from C++ that may include lanes.h, and NAME.h for each of `headers`."""
    files = (*files, Path(__file__).with_name("lanes.h"))
    sources = {each.name: each.read_text(encoding="utf-8") for each in files}
    sources |= {f"{name}.h": text for name, text in headers.items()}
    program = verilator.build_program(label, sources, native=True)
    return Tool("the netlist's simulator", "", (str(program),))


def listed(items: Sequence[Iterable[int]]) -> list[int]:
    """Flattens the items behind their count, as `Reader::list` takes them."""
    return [len(items), *(word for item in items for word in item)]


def as_words(numbers: Sequence[int]) -> bytes:
    return np.array(numbers, np.uint32).tobytes()
