"""Plots for a paper, as files."""

import io
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ringsmith import files
from ringsmith.errors import InputError
from ringsmith.tools.extras import package_folder

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# With no date, the same sweep gives the same file.
_METADATA: Mapping[str, Any] = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}, ".png": {}}
COLUMN_INCHES = (3.5, 2.8)  # one of IEEE's or ACM's two
_STYLE: Any = {
    "font.size": 8,
    "legend.fontsize": 7,
    "text.parse_math": False,  # a $ in a folder's name is a $
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
    "svg.hashsalt": "ringsmith",
    "savefig.dpi": 600,
}


def require_plottable(file: Path) -> None:
    """Fails now if the plot could not be written, so that no long work is wasted."""
    if file.suffix.lower() not in _METADATA:
        raise InputError(f"{file} must be a .pdf, .svg or .png file; rename it")
    package_folder("matplotlib", extra="plot")
    files.require_writable(file)


def write(file: Path, draw: Callable[[], "Figure"]) -> None:
    """The suffix picks the format."""
    require_plottable(file)
    import matplotlib.style

    drawn, suffix = io.BytesIO(), file.suffix.lower()
    with matplotlib.style.context(["default", _STYLE]):
        draw().savefig(drawn, format=suffix[1:], metadata=_METADATA[suffix])
    files.replace(file, drawn.getvalue())
