"""What goes into a paper: the table, the plot and the citations, and the guide to them."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from guides import steps
from ringsmith.catalogue.citations import of_row
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.cores import citations, published_cores, published_row
from ringsmith.errors import InputError
from ringsmith.explore import Limits, explore, to_latex, write_plot
from ringsmith.explore.plot import figure
from support.common import ROOT, ringsmith
from support.liberty import needs_opensta

AWKWARD = r"./a_b & 100% #1 $x$ {y} ~^ \input <|> -- é"
needs_tex = pytest.mark.skipif(
    not all(map(shutil.which, ("pdflatex", "bibtex", "pdftotext"))), reason="needs TeX and poppler"
)


@pytest.fixture(scope="module")
def found():
    return explore("mac:n=256,mac=fir/lfsr", "ecp5", limits=Limits(luts=9000))


def with_an_awkward_name(found):
    own = replace(found.points[0], core=f"{AWKWARD}乘:Ways=1", architecture=f"{AWKWARD}乘")
    return replace(found, question=AWKWARD, points=[own, *found.points[1:]])


def text_of(pdf):
    return subprocess.check_output(["pdftotext", "-layout", pdf, "-"], text=True)


def test_the_table_has_each_points_figures_and_the_method(found):
    table = to_latex(found, [*found.points, *found.over_limits])
    rows = table.split("\\midrule\n")[1].split("\n\\bottomrule")[0].splitlines()
    assert len(rows) == len(found.points) + len(found.over_limits) > len(found.points)
    for row, point in zip(rows, [*found.points, *found.over_limits], strict=True):
        cells = re.sub(r"\\textbf{(.*?)}", r"\1", row.removesuffix(r" \\")).split(" & ")
        assert cells[1:4] == [f"{n:,}" for n in (point.luts, point.ffs, point.cycles)]
        marks = [mark in row for mark in ("textbf", "ast", "dagger", "cite{ahmadunnisa2024lfsr}")]
        assert marks == [point.best, point.pareto, bool(point.over), point.architecture == "lfsr"]
    caption = table.split("\\caption")[1].split("\\label")[0]
    assert all(version in caption for version in found.best.tools.values())
    assert "ECP5" in caption and "first input beat" in caption and "queued jobs" in caption


@pytest.mark.thorough
@needs_tex
def test_a_long_table_with_awkward_names_compiles_and_cites_every_paper(found, tmp_path):
    awkward = with_an_awkward_name(found)
    many = [*awkward.points, *found.over_limits] * 5
    (tmp_path / "table.tex").write_text(to_latex(awkward, many), encoding="ascii")
    (tmp_path / "all.bib").write_text(ringsmith("cite").stdout, encoding="ascii")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs}\usepackage[margin=2cm]{geometry}"
        r"\begin{document}\input{table}\nocite{*}"
        r"\bibliographystyle{plain}\bibliography{all}\end{document}"
    )
    latex = ["pdflatex", "-halt-on-error", "paper"]
    for command in (latex, ["bibtex", "paper"], latex, latex):
        printed = subprocess.check_output(command, cwd=tmp_path, stdin=subprocess.DEVNULL).decode()
    assert not re.search("undefined|too large", printed)
    text = text_of(tmp_path / "paper.pdf")
    assert text.count("U+4E58") == 5 + 1 and "continued" in text  # the rows, and the caption
    assert "& 100% #1 $x$ {y}" in text and r"\input <|> --" in text
    assert f"[{len(citations())}]" in text and "Mongirdas" in text


@pytest.mark.thorough
def test_the_plot_has_each_point_in_a_shape_of_its_architecture(found):
    (axes,) = figure(found, found.points).axes
    lines = {line.get_label(): line for line in axes.get_lines()}
    for name in ("fir", "lfsr"):
        places = [[p.area, p.delay_us] for p in found.points if p.architecture == name]
        assert lines[name].get_xydata().tolist() == places
    assert lines["fir"].get_marker() != lines["lfsr"].get_marker()
    front = [[point.area, point.delay_us] for point in found.points if point.pareto]
    assert lines["front"].get_xydata().tolist() == front
    assert lines["best"].get_xydata().tolist() == [[found.best.area, found.best.delay_us]]


@pytest.mark.thorough
def test_the_plot_is_a_column_wide_and_grey_in_each_format(found, tmp_path):
    from matplotlib.image import imread

    odd = replace(found.points[0], architecture=r"./$\x$_<b>&")
    for suffix in ("png", "PDF", "svg"):
        write_plot(found, tmp_path / f"plot.{suffix}", [odd, *found.points[1:]])
    pixels = imread(tmp_path / "plot.png")
    assert pixels.shape[1] == 3.5 * 600
    assert (pixels[..., 0] == pixels[..., 1]).all() and (pixels[..., 1] == pixels[..., 2]).all()
    pdf = (tmp_path / "plot.PDF").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/Type3" not in pdf
    assert r"./$\x$_&lt;b&gt;&amp;" in (tmp_path / "plot.svg").read_text()


def test_a_wrong_suffix_overwrites_nothing(found, tmp_path):
    (tmp_path / "mine.sv").write_text("mine")
    with pytest.raises(InputError, match=r"must be a \.pdf, \.svg or \.png file"):
        write_plot(found, tmp_path / "mine.sv")
    assert (tmp_path / "mine.sv").read_text() == "mine"


@pytest.mark.thorough
@pytest.mark.parametrize("flag", ["--latex", "--plot"])
def test_explore_refuses_a_file_before_it_measures(flag, tmp_path):
    done = ringsmith("explore", "fir:n=16", flag, tmp_path / "mine.sv")
    assert done.returncode == 2 and "rename it" in done.stderr
    assert "Measuring" not in done.stderr


def test_every_published_row_has_a_citation_that_is_whole_or_says_what_it_lacks():
    schemes = [scheme.at(size) for scheme in SCHEMES.values() for size in scheme.sizes]
    rows = filter(None, map(published_row, [*published_cores(), *schemes]))
    cited = {of_row(row).key for row in rows}
    ours, *papers = citations()
    assert cited == {paper.key for paper in papers} and ours.key == "ringsmith"
    guide = (ROOT / "docs/guides/writing-a-paper.md").read_text()
    for paper in papers:
        assert paper.fields.keys() >= {"author", "title", "year"} or paper.unchecked
        assert ("note = {Not checked" in paper.bibtex) == bool(paper.unchecked)
        assert paper.bibtex.isascii() and f"`{paper.key}`" in guide


def test_a_core_is_cited_with_the_paper_that_it_is_built_from_and_the_one_beside_it():
    keys = [each.key for each in citations("lamp:n=16", "rblwe:mac=group", "fir:n=16")]
    assert keys == ["ringsmith", "he2024lamp", "he-group-decomposition", "tina"]


@pytest.mark.thorough
def test_the_commands_give_the_citation():
    _, paper = map(json.loads, ringsmith("cite", "lfsr", "--json").stdout.splitlines())
    assert "doi = {10.1109/ACCESS.2024.3426990}" in paper["bibtex"]
    assert paper["bibtex"] in ringsmith("cite", "lfsr").stdout
    row = json.loads(ringsmith("measure", "lfsr", "--published", "--json").stdout)["published"]
    assert (row["citation"], row["bibtex"]) == (paper["text"], paper["bibtex"])


def test_the_citation_file_says_what_the_package_does():
    file = yaml.safe_load((ROOT / "CITATION.cff").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (file["version"], file["license"]) == (project["version"], project["license"])
    ours = citations()[0].fields
    assert (file["title"], file["authors"]) == (ours["title"], [{"name": ours["author"][1:-1]}])


@pytest.mark.thorough
@needs_opensta
@needs_tex
def test_the_guide_leads_from_the_template_to_a_paper(tmp_path):
    page = "guides/writing-a-paper.md"
    headings = re.findall(r"^## (.+)", (ROOT / "docs" / page).read_text(), re.M)
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    printed = ""
    for language, code in (step for heading in headings for step in steps(page, heading)):
        if language == "text":
            assert code in printed
            command = re.search(r"ringsmith run .*", printed)[0]
            code = f"{command} && test -s result.fst"
        done = subprocess.run(
            ["/bin/sh", "-ec", code],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        printed = done.stdout
        assert done.returncode == ("# exits 1" in code), printed + done.stderr

    assert not re.search("undefined|Overfull", (tmp_path / "paper.log").read_text())
    text = " ".join(text_of(tmp_path / "paper.pdf").split())
    for said in ("./mine Ways=4", "OpenSTA", "before layout", "Energy (pJ, estimated)", "Koc"):
        assert said in text
