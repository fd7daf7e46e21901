import json

import pytest
import typer

from ringsmith.catalogue.registry import names
from ringsmith.cli import entry
from ringsmith.errors import InputError
from support.common import ROOT, TOO_LARGE_FOR_ICE40, ringsmith

TINY = "rblwe:n=256,preset=tiny"


def json_lines(*arguments):
    done = ringsmith(*arguments)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_demo_shows_the_text_our_figures_and_the_published_ones(tmp_path):
    (tmp_path / "text").write_text("[bold]plain[/bold] :smile: \x1b[2J")
    done = ringsmith("demo", tmp_path / "text", "--core", TINY)
    assert done.returncode == 0
    for expected in ("[bold]plain[/bold] :smile:", "0 blocks did not", "(published)", "10,264"):
        assert expected in done.stdout
    assert "\x1b" not in done.stdout


def test_demo_json():
    (result,) = json_lines("demo", "--core", TINY, "--json")
    assert result["cycles"] == result["measured"]["cycles"]
    assert (result["failed_blocks"], result["published"]["design"]) == (0, "TINA")


def test_list():
    assert [line["name"] for line in json_lines("list", "--json")] == list(names())
    assert all(word in ringsmith("list", "mac").stdout for word in ("preset", "tiny", "slide"))


def test_run():
    results = json_lines("run", "slide:n=8", ROOT / "examples/products.jsonl")
    assert [result["id"] for result in results] == ["times x", "signed"]


def test_generate(tmp_path):
    (made,) = json_lines("generate", "slide:n=8", "-o", tmp_path, "--name", "ip", "--json")
    assert (tmp_path / made["files"][-1]).name == "ip.sv"


def test_measure():
    lines = json_lines("measure", "mac:preset=tiny", TINY, "--json")
    keys = {"core", "target", "luts", "ffs", "dsps", "brams", "cycles", "fmax_mhz", "tools"}
    assert [keys <= set(line) for line in lines] == [True, True]
    assert lines[0]["core"] == "slide:n=256,lanes=4,ram=lut"
    assert f"{lines[0]['cycles']:,}" in ringsmith("measure", "mac:preset=tiny").stdout


@pytest.mark.sweep
def test_measure_beside_the_published_row():
    dual, unpublished = json_lines("measure", "lfsr", "lfsr:n=8", "--published", "--json")
    assert (dual["published"]["cycles"], unpublished["published"]) == (159, None)
    table = ringsmith("measure", "lfsr", "--published").stdout
    assert all(text in table for text in (f"{dual['luts']:,}", "7,470", "leave out the n"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["list", "fur"], "use rblwe, rlwe"),
        (["measure", "mac", "fir:taps=3"], "taps cannot be '3'"),
        (["measure", "mac", "--target", "virtex"], "xc7"),
        (["run", "fir", "absent.jsonl"], "cannot read absent.jsonl"),
        (["run", "fir", ROOT / "examples/products.jsonl"], "line 1: g has 8 coefficients"),
        (["generate", "fir"], "--output"),
        (["demo", "absent\nfile"], "cannot read absent file"),
        (["measure"], "name a core"),
        (["explore", "mac", "--minimize", "time"], "xc7 has no clock rate"),
        (["explore", "mac", "--target=ecp5", "--max-time", "2 days"], "is no time"),
        (["explore", "mac", "--max-luts", "-1"], "--max-luts"),
        (["explore", "mac", "--html", "README.md"], "must be a .html file"),
        (["explore", "mac", "--csv", "absent/a.csv"], "cannot write absent/a.csv"),
        (["explore", "mac", "--csv", "--json"], "cannot both print"),
        (["check", "absent"], "cannot read absent/manifest.json"),
        (["measure", "./absent"], "cannot read absent/manifest.json"),
        (["frobnicate"], "No such command"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(arguments, message):
    done = ringsmith(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert message in done.stderr


def options_with_a_value(command, *path):
    for each in command.params:
        if each.param_type_name == "option" and not each.is_flag:
            yield path, each
    for name, each in getattr(command, "commands", {}).items():
        yield from options_with_a_value(each, *path, name)


def test_no_option_with_one_value_can_be_repeated():
    command, refused = typer.main.get_command(entry.app), set()
    for path, option in options_with_a_value(command):
        if option.multiple:
            continue
        first, last = option.opts[0], option.opts[-1]
        with pytest.raises(InputError) as caught:
            command([*path, first, "hush", f"{last}=hush"], standalone_mode=False)
        assert f"{last} is given more than once" in str(caught.value)
        assert "hush" not in str(caught.value)
        refused.add((*path, last))
    assert {("generate", "--bus"), ("kem", "decaps", "--secret")} < refused


def test_flags_and_lists_can_be_repeated():
    with pytest.raises(InputError, match="there is no core 'fur'"):
        entry._run(["explore", "fur", "--all", "--all", "--also", "fir", "--also", "slide"])


@pytest.mark.parametrize("dash", ["-", "/dev/stdout"])
@pytest.mark.parametrize(
    "words",
    [
        "generate slide:n=8 -o",
        "board ulx3s -o",
        "template -o",
        "explore mac --plot",
        "explore mac --html - --latex",
        "explore mac --json --html",
        f"run slide:n=8 {ROOT}/examples/products.jsonl --wave",
    ],
    ids=lambda words: words[:24],
)
def test_what_cannot_be_printed_makes_no_file_called_dash(words, dash, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=r"standard output|both print|must be a|end .* with .fst"):
        entry._run([*words.split(), dash])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("suffix", ["csv", "html", "tex"])
def test_explore_prints_just_what_it_would_write(suffix, shipped_only, tmp_path, capfdbinary):
    words = ["explore", "slide:n=256", {"tex": "--latex"}.get(suffix, f"--{suffix}")]
    entry._run([*words, str(tmp_path / f"file.{suffix}")])
    assert b"Best: " in capfdbinary.readouterr().out
    entry._run([*words, "/dev/stdout"])
    assert capfdbinary.readouterr().out == (tmp_path / f"file.{suffix}").read_bytes()


@pytest.mark.sweep
def test_a_failed_check_is_status_1():
    done = ringsmith("measure", TOO_LARGE_FOR_ICE40, "--target", "ice40")
    assert done.returncode == 1
    assert "does not fit" in done.stderr.splitlines()[-1]
