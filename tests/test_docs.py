"""The docs say what the catalogue and the measurements say."""

import re
import shlex

import pytest

import doc_tables
import figures
import plot
import reference
import registers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import MULTIPLIERS
from ringsmith.cli import entry as command_line
from ringsmith.cores import full_name, published_cores
from ringsmith.model import failure, falcon, rlwe, strength
from support.common import ALL_PRESETS, ROOT, every_choice

pytestmark = pytest.mark.usefixtures("shipped_only")
ROWS = list(doc_tables.rows())


def label(row):
    return f"{row.page.stem}-{row.core}"


@pytest.mark.parametrize("row", ROWS, ids=label)
def test_the_figures_are_the_shipped_ones(row):
    assert row.cells == figures.filled(row, figures.SHIPPED_COLUMNS), "run `make figures`"


@pytest.mark.sweep
@pytest.mark.parametrize("row", ROWS, ids=label)
def test_every_figure_is_current(row):
    assert row.cells == figures.filled(row), "run `make figures`"


def test_the_first_examples_of_explore_need_no_tool(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.search(r"```sh\n(.*?)```", (ROOT / "docs/guides/exploring.md").read_text(), re.S)[
        1
    ]
    for line in examples.splitlines():
        assert not command_line._run(shlex.split(line)[1:])
        assert "\nBest: " in capsys.readouterr().out


def test_the_plot_is_current():
    assert plot.svg() == plot.FILE.read_text(encoding="utf-8"), "run `make figures`"


def test_every_preset_and_published_row_has_its_figures():
    listed = {full_name(row.core) for row in ROWS if row.page.name == "results.md"}
    assert listed >= set(map(full_name, [*ALL_PRESETS, *published_cores()]))


@pytest.mark.parametrize("entry", MULTIPLIERS.values(), ids=MULTIPLIERS)
def test_the_cycle_formula_is_the_catalogues(entry):
    page = (ROOT / "docs/reference/cores" / f"{entry.name}.md").read_text()
    (formula,) = re.findall(r"^Cycles: `(.+?)`", page, re.M)
    for core in map(resolve, every_choice(entry)):
        names = {"log2": lambda power: power.bit_length() - 1, **core.values}
        for name, definition in re.findall(r"`(\w+) = ([^`]+)`", page):
            names[name] = eval(definition, names)
        assert eval(formula, names) == core.cycles, core.name


def test_the_generated_reference_is_current():
    for path, text in reference.derived().items():
        assert path.read_text() == text, "run `make tables`"


def test_the_reference_has_every_call_of_the_driver():
    headers = "".join(each.read_text() for each in (ROOT / "driver").glob("*.h"))
    declared = set(re.findall(r"(?m)^\w+ (ringsmith_\w+)\(", headers))
    page = (ROOT / "docs/reference/c-api.md").read_text()
    assert len(declared) > 40 and declared <= set(re.findall(r"`(ringsmith_\w+)`", page))


def test_the_index_leads_to_every_page():
    index = ROOT / "docs/README.md"
    linked = {index.parent / each for each in re.findall(r"\]\(([^)#]+)", index.read_text())}
    assert set((ROOT / "docs").rglob("*.md")) - {index} <= linked


def test_the_readme_is_short():
    assert len((ROOT / "README.md").read_text().splitlines()) <= 130


@pytest.mark.parametrize("page", doc_tables.PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


@pytest.mark.parametrize("n", rlwe.SIZES)
@pytest.mark.parametrize("secret", rlwe.SECRETS)
def test_the_ring_lwe_trade_is_the_models(n, secret):
    cost = strength.rlwe_strength(n, secret)
    rates = [failure.rlwe_block_failure_bound(n, secret, s) for s in ("binomial", "knuth-yao")]
    row = f"| {n} | `{secret}` | {cost.block_size} | 2^{cost.bits:.0f} |"
    row += "".join(f" {rate:.1e} |" for rate in rates)
    assert row in (ROOT / "docs/security.md").read_text()


def test_all_that_follows_from_the_registers_description_is_current():
    for path, text in registers.derived().items():
        assert path.read_text() == text, "run `make tables`"


def test_falcons_reasons_are_the_models():
    pages = (ROOT / f"docs/reference/cores/{name}.md" for name in ("falcon", "mldsa"))
    page = "".join(each.read_text() for each in pages).lower()
    for reason in falcon.Reason:
        assert f"| {reason.value} | `{reason.name}` | {falcon.MEANINGS[reason]} |".lower() in page


def test_each_requirement_names_tests_that_exist():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs/reference/requirements.md").read_text()))
    tests = "".join(file.read_text() for file in (ROOT / "tests").glob("test_*.py"))
    assert len(named) > 15
    assert named <= set(re.findall(r"def (test_\w+)", tests))
