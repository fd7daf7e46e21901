"""The page of `explore --html`, in a real browser with no network."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from ringsmith.explore import Limits, explore, to_html
from support.common import own_multiplier, ringsmith

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium or Chrome on PATH")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def show():
    """Opens a file, and afterwards requires that nothing else was fetched and no script failed."""
    mishaps = []

    def show(file):
        page.on("request", lambda request: request.url == file.as_uri() or mishaps.append(request))
        page.goto(file.as_uri())
        page.wait_for_selector("#plot .main-svg")
        return page

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=_QUIET)
        page = browser.new_page(offline=True, viewport={"width": 1300, "height": 900})
        page.on("pageerror", lambda error: mishaps.append(error))
        yield show
    assert not mishaps


def column(page, heading):
    place = page.locator("#points th").all_text_contents().index(heading) + 1
    return page.locator(f"#points td:nth-child({place})").all_text_contents()


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("target", "published"), [("xc7", (7470, 159)), ("ecp5", (7470, 159 / 355))]
)
def test_the_plot(target, published, show, tmp_path):
    file = tmp_path / "page.html"
    assert ringsmith("explore", "mac:n=256", "--target", target, "--html", file).returncode == 0
    found, page = explore("mac:n=256", target), show(file)
    assert page.evaluate("[plot.layout.xaxis.type, plot.layout.yaxis.type]") == ["log", "log"]

    traces = {each["name"]: each for each in page.evaluate("plot.data")}
    places = {name: list(zip(each["x"], each["y"], strict=True)) for name, each in traces.items()}
    architectures = {point.architecture for point in found.points}
    for name in architectures:
        assert places[name] == [(p.area, p.time) for p in found.points if p.architecture == name]
    assert places["Pareto front"] == [(p.area, p.time) for p in found.points if p.pareto]
    assert published in places["published"] and traces["published"]["marker"]["symbol"] == "x"
    assert len({traces[name]["marker"]["color"] for name in architectures}) == len(architectures)

    assert page.text_content("#command") == found.best.generate
    drawn = page.locator("#plot .scatterlayer .trace").nth(list(traces).index("tina"))
    drawn.locator(".point").click(force=True, delay=100)
    page.wait_for_function("command.textContent.includes('generate tina:n=256')")


@pytest.mark.thorough
def test_the_table_sorts_and_gives_each_command(show, tmp_path):
    found = explore("rblwe:n=512", "ecp5", limits=Limits(luts=1500), minimize="time")
    points = [*found.points, *found.over_limits]
    (tmp_path / "page.html").write_text(to_html(found), encoding="utf-8")
    page = show(tmp_path / "page.html")
    assert column(page, "Command") == [point.generate for point in points]

    for descending in (False, True):
        page.get_by_role("button", name="Cycles").click()
        shown = [int(text.replace(",", "")) for text in column(page, "Cycles")]
        assert shown == sorted((point.operation_cycles for point in points), reverse=descending)
    page.locator("#points tbody td").first.click()
    assert page.text_content("#command") == max(points, key=lambda p: p.operation_cycles).generate


@pytest.mark.thorough
def test_a_folders_name_stays_text(show, tmp_path):
    odd = own_multiplier(tmp_path / "a<" / "script><b>'&amp;")
    (tmp_path / "page.html").write_text(to_html(explore(odd)), encoding="utf-8")
    page = show(tmp_path / "page.html")
    assert column(page, "Core") == [odd]
    assert odd in page.locator(".legendtext").all_text_contents()
    assert page.locator("b").count() == 0
