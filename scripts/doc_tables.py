"""The docs' tables of figures: those whose first column is headed "Core" and holds core names."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
NOT_MEASURED = "-"  # such a cell is left as it is


@dataclass(frozen=True)
class Row:
    page: Path
    line: int
    core: str
    cells: dict[str, str]

    @property
    def measured(self):
        """The headings of its figures."""
        return {heading for heading, text in self.cells.items() if text != NOT_MEASURED}

    def write(self, cells):
        lines = self.page.read_text().splitlines()
        lines[self.line] = f"| {' | '.join(cells.values())} |"
        self.page.write_text("\n".join(lines) + "\n")


def rows():
    for page in PAGES:
        headings = []
        for number, line in enumerate(page.read_text().splitlines()):
            cells = [cell.strip() for cell in line.split("|")[1:-1]]
            if not cells:
                headings = []
            elif not headings:
                headings = cells
            elif headings[0] == "Core" and cells[0].startswith("`") and "In" not in headings:
                named = dict(zip(headings, cells, strict=True))
                yield Row(page, number, cells[0].strip("`"), named)


def as_markdown(rows):
    """The first row has the headings."""
    headings, *others = rows
    ruled = [headings, ["---"] * len(headings), *others]
    texts = ([f"{each:,}" if isinstance(each, int) else each for each in row] for row in ruled)
    return "".join(f"| {' | '.join(row)} |\n" for row in texts)
