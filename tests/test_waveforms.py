"""The docs' waveforms are those of today's RTL."""

import pytest

import waveforms
from doc_tables import PAGES, ROOT
from ringsmith.catalogue.registry import MULTIPLIERS, SCHEMES


def drawn_on(page):
    for _, name, operation, text in waveforms.MARKED.findall(page.read_text()):
        marks = pytest.mark.thorough if name.partition(":")[0] in SCHEMES else []
        yield pytest.param(name, operation, text, id=name, marks=marks)


@pytest.mark.parametrize(("name", "operation", "text"), [w for p in PAGES for w in drawn_on(p)])
def test_the_waveform_is_the_simulated_one(name, operation, text):
    assert text == waveforms.drawn(name, operation), "run `make figures`"


@pytest.mark.parametrize("name", [*MULTIPLIERS, *SCHEMES])
def test_each_cores_page_has_one(name):
    assert list(drawn_on(ROOT / f"docs/reference/cores/{name}.md"))
