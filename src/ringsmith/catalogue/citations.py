"""The papers that the published rows come from, and ringsmith itself, as citations.

Every detail here was read in a source that we opened. What was not is named in `unchecked`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata

from ringsmith import tex
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.published import published_row
from ringsmith.spec import Core, Published

_VERBATIM = ("doi", "key")
_IN_TEXT = ("journal", "booktitle", "howpublished", "address", "publisher", "year")


@dataclass(frozen=True)
class Citation:
    key: str
    kind: str  # BibTeX's
    fields: Mapping[str, str]  # BibTeX's, as plain text
    unchecked: str | None = None  # what is missing or could not be confirmed, and why

    @property
    def text(self) -> str:
        said = self.fields
        people = [" ".join(n.split(", ")[::-1]) for n in said.get("author", "").split(" and ")]
        authors = ", ".join(people).replace(", others", " et al.").strip("{}")
        title = f"“{said['title']}”" if "title" in said else ""
        doi = f"doi:{said['doi']}" if "doi" in said else ""
        parts = filter(None, [authors, title, *map(said.get, _IN_TEXT), doi])
        return ", ".join(parts) + (f". Not checked: {self.unchecked}." if self.unchecked else ".")

    @property
    def bibtex(self) -> str:
        """The note on what is unchecked shows in a bibliography, until its user has checked it."""
        note = {"note": f"Not checked: {self.unchecked}"} if self.unchecked else {}
        lines = [
            f"  {name} = {{{_field(name, text)}}},"
            for name, text in {**self.fields, **note}.items()
        ]
        return "\n".join([f"@{self.kind}{{{self.key},", *lines, "}\n"])


def _field(name: str, text: str) -> str:
    """Further braces keep a title's capitals, and a group's name whole."""
    if name == "title" or re.fullmatch("{.*}", text):
        return f"{{{tex.escaped(text.strip('{}'))}}}"
    return text if name in _VERBATIM else tex.escaped(text)


_GROUP = Citation(
    "he-group-decomposition",
    "misc",
    {
        "author": "He, Pengzhou and Bao, Tianyou and Tu, Yazheng and Xie, Jiafeng",
        "title": "Efficient Implementation of Ring-Binary-LWE-based Lightweight PQC Accelerator "
        "on the FPGA Platform",
    },
    "venue, year, pages and DOI, which the manuscript does not give",
)
_LAMP = Citation(
    "he2024lamp",
    "inproceedings",
    {
        "author": "He, Pengzhou and Mongirdas, Ben and Koç, Çetin Kaya and Xie, Jiafeng",
        "title": "LAMP: Efficient Implementation of Lightweight Accelerator for Polynomial "
        "MultiPlication, From FALCON to RBLWE-ENC",
        "booktitle": "GLSVLSI 2024",
        "publisher": "ACM",
        "address": "New York, NY, USA",
        "year": "2024",
    },
    "pages and DOI, and the venue beyond the manuscript's own header",
)
_LFSR = Citation(
    "ahmadunnisa2024lfsr",
    "article",
    {
        "author": "Ahmadunnisa, Shaik and Mathe, Sudha Ellison",
        "title": "Multi-LFSR Architectures for BRLWE-Based Post Quantum Cryptography",
        "journal": "IEEE Access",
        "year": "2024",
        "doi": "10.1109/ACCESS.2024.3426990",
    },
    "volume and pages",
)
_TINA = Citation(
    "tina",
    "misc",
    {
        "title": "TINA: TMVP-Initiated Novel Accelerator for Lightweight Ring-LWE-Based PQC",
        "key": "TINA",
    },
    "title, authors, venue and year; the text that we read begins at the abstract, which calls "
    "the design Toeplitz Matrix-Vector Product (TMVP) Initiated Novel Accelerator (TINA)",
)
_PARS = Citation(
    "kalkar2020pars",
    "misc",
    {
        "author": "Kalkar, Mehmet Atakan and Savaş, Adem",
        "title": "PARS: Design Space Exploration for Low-Latency Ring-LWE via HLS",
        "howpublished": "Xilinx Open HW Design Contest, project xohw20_170, Eskisehir Technical "
        "University; supervised by İsmail San",
        "year": "2020",
    },
)
_SECOND_HAND = "everything; the figures are second-hand, from another paper's table"
_GUO = Citation("guo2023kyber", "misc", {"author": "Guo and Li", "year": "2023"}, _SECOND_HAND)
_WU = Citation("wu2024dilithium", "misc", {"author": "Wu and others", "year": "2024"}, _SECOND_HAND)
_OSH = Citation(
    "ml-dsa-osh",
    "misc",
    {"title": "ML-DSA-OSH", "howpublished": "KULeuven-COSIC/ML-DSA-OSH on GitHub", "key": "OSH"},
    "authors, year and the paper that describes it; the figures are second-hand",
)

# Keyed by the start of a published row's `paper`.
_PAPERS = {
    **{each.fields["title"]: each for each in (_GROUP, _LAMP, _LFSR, _TINA, _PARS, _OSH)},
    "Guo and Li, 2023": _GUO,
    "Wu et al., 2024": _WU,
}


def citations(*cores: str) -> list[Citation]:
    """ringsmith's own, and the papers that these cores are builds of or are compared with.

    With no cores, those of every published row.
    """
    found = [each for core in cores for each in (built_from(resolve(core)), _compared_with(core))]
    papers = {each.key: each for each in (found if cores else _PAPERS.values()) if each}
    ours = {
        "author": "{The ringsmith contributors}",
        "title": "ringsmith: lightweight lattice-cryptography cores for FPGAs",
        "howpublished": f"Software, version {metadata.version('ringsmith')}",
    }
    return [Citation("ringsmith", "misc", ours), *papers.values()]


def of_row(row: Published) -> Citation | None:
    """The row's paper, or None for a scheme from outside the package."""
    return next((each for start, each in _PAPERS.items() if row.paper.startswith(start)), None)


def built_from(core: Core) -> Citation | None:
    """The paper whose multiplier this is or has, at any size."""
    inner = core.multiplier or core
    rows = inner.entry.rebuilt.values() if inner.has("w") else ()
    return next(map(of_row, rows), None)


def _compared_with(core: str) -> Citation | None:
    row = published_row(core)
    return of_row(row) if row else None
