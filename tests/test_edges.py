"""The tool when the system fails it, and when its input is too much or not what it seems."""

import asyncio
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import rattler
import typer

from reference import every_command
from ringsmith import files, records
from ringsmith.catalogue.registry import names
from ringsmith.cli.entry import app
from ringsmith.device.link import Access, Link
from ringsmith.errors import InputError, LinkError, ToolError
from ringsmith.explore import explore
from ringsmith.generate import generate
from ringsmith.measure import measure
from ringsmith.sim import run
from ringsmith.tools import cache, conda, places, verilator
from support.common import ROOT, own_multiplier, ringsmith

SAMPLE = ROOT / "examples/products.jsonl"
RECORD = SAMPLE.read_text().splitlines()[0]
RUN = ("run", "slide:n=8", SAMPLE)
PRINTING = [RUN, ("list",), ("list", "mac"), ("--help",), ("explore", "mac", "--csv")]


def start(*arguments, **options):
    return subprocess.Popen([sys.executable, "-m", "ringsmith", *map(str, arguments)], **options)


def with_files_of_at_most(size):
    """As a full disk does, this lets a file be made and then refuses its bytes."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def the_one_line(done):
    assert done.returncode == 2 and "Traceback" not in done.stderr, done.stderr
    (line,) = (each for each in done.stderr.splitlines() if each.startswith("ringsmith:"))
    return line


@pytest.mark.thorough
@pytest.mark.parametrize("arguments", PRINTING, ids=str)
def test_full_output_is_one_line_and_a_closed_pipe_is_quiet(arguments):
    ringsmith(*arguments)  # so that nothing is left to build
    with Path("/dev/full").open("w") as full:
        process = start(*arguments, stdout=full, stderr=subprocess.PIPE, text=True)
    said = "ringsmith: cannot write standard output: No space left on device\n"
    assert (process.communicate()[1], process.returncode) == (said, 2)

    reading, writing = os.pipe()
    os.close(reading)
    process = start(*arguments, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


def test_an_error_that_cannot_be_shown_keeps_its_status():
    with Path("/dev/full").open("w") as full:
        assert start("list", "fur", stderr=full).wait() == 2


@pytest.mark.parametrize("flag", ["--csv", "--html"])
def test_a_full_disk_leaves_the_old_output(flag, tmp_path):
    file = tmp_path / f"old.{flag[2:]}"
    file.write_text("old")
    done = ringsmith("explore", "mac", flag, file, **with_files_of_at_most(100))
    assert f"cannot write {file}" in the_one_line(done)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_full_disk_leaves_the_old_folder(tmp_path):
    generate("slide:n=8", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    done = ringsmith("generate", "slide:n=512", "-o", tmp_path, **with_files_of_at_most(20_000))
    assert "cannot write" in the_one_line(done)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_a_replaced_file_keeps_its_mode_and_its_link(tmp_path):
    (tmp_path / "real").touch(0o640)
    (tmp_path / "link").symlink_to("real")
    files.replace(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "arguments",
    [
        ("explore", "mac", "--fresh", "--html", "/proc/a.html"),
        ("explore", "mac", "--fresh", "--csv", "folder.csv"),
        (*RUN, "--wave", "/proc/a.fst"),
        ("generate", "falcon", "-o", "/proc/ip"),
        ("board", "ulx3s", "-o", "/proc/ip"),
        ("kem", "keygen", "--public-key", "a", "--secret-key", "/proc/b"),
        ("run", "slide:n=8", "folder.csv"),
        ("demo", "folder.csv"),
        ("soc", "folder.csv"),
        ("verify", "--key", "folder.csv", "--signature", "folder.csv", "folder.csv"),
    ],
    ids=str,
)
def test_a_bad_path_is_found_before_any_work(arguments, tmp_path):
    (tmp_path / "folder.csv").mkdir()
    no_tools = {**os.environ, "RINGSMITH_CACHE": "/proc/cache", "PATH": ""}
    done = ringsmith(*arguments, cwd=tmp_path, env=no_tools)
    assert re.search(r"cannot (write|read) (/proc/[abi]|folder.csv)", the_one_line(done))


def test_a_vanished_folder(tmp_path):
    (tmp_path / "gone").mkdir()
    script = 'cd gone && rmdir ../gone && exec "$0" -m ringsmith generate slide:n=8 -o ip'
    command = ["sh", "-c", script, sys.executable]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "cannot write ip" in the_one_line(done)


def test_a_full_cache_names_the_mend(tmp_path):
    script = "from ringsmith.tools import cache; cache.value('test', 1, lambda: 'x' * 999)"
    done = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "RINGSMITH_CACHE": str(tmp_path)},
        capture_output=True,
        check=False,
        **with_files_of_at_most(100),
    )
    assert b"ToolError: cannot write the cache" in done.stderr
    assert not [each for each in (tmp_path / "v1/test").iterdir() if each.suffix != ".lock"]


def test_an_unplugged_serial_port():
    ours, theirs = os.openpty()
    link = Link(os.ttyname(theirs), 5)
    os.close(ours)
    with pytest.raises(LinkError, match="check the cable"):
        link.transact(Access(0, reads=1))
    link.close()
    os.close(theirs)


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_text(""),
        lambda file: file.write_text("7"),
        Path.unlink,
        lambda file: (file.unlink(), file.mkdir()),
        lambda file: (shutil.rmtree(file.parent), file.parent.touch()),
        lambda file: file.parent.with_suffix(".inventory").write_text("{"),
    ],
)
def test_a_damaged_entry_is_made_again(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path))
    assert cache.value("test", "key", lambda: 1) == 1
    damage(cache.location("test", "key") / "value.json")
    assert [cache.value("test", "key", lambda n=n: n) for n in (2, 3)] == [2, 2]


@pytest.mark.parametrize("text", ["", "[]", '{"key": 1}'])
def test_a_damaged_record_is_not_found(text, own_records):
    records._kept("key").parent.mkdir()
    records._kept("key").write_text(text)
    assert records.find("key") is None


@pytest.mark.thorough
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("command", ["explore", "run"])
def test_an_interrupt_leaves_no_child_and_no_half_entry(command, number, tmp_path):
    verilator.toolchain("fst"), verilator.toolchain()
    for kind in ("conda", "runtime"):
        (tmp_path / "cache/v1").mkdir(parents=True, exist_ok=True)
        (tmp_path / "cache/v1" / kind).symlink_to(cache.root() / kind)
    (tmp_path / "scratch").mkdir()
    (tmp_path / "old.fst").write_text("old")
    settings = {"RINGSMITH_CACHE": str(tmp_path / "cache"), "TMPDIR": str(tmp_path / "scratch")}
    arguments = (*RUN, "--wave", "old.fst") if command == "run" else ("explore", "fir:n=64")
    restore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    process = start(*arguments, cwd=tmp_path, env=os.environ | settings, **restore)

    def compiling():
        try:
            children = psutil.Process(process.pid).children(recursive=True)
            return children if any("cc1plus" in each.name() for each in children) else []
        except psutil.NoSuchProcess:
            return []

    while not (children := compiling()):
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(number)
    assert process.wait(20) == 128 + number
    _, alive = psutil.wait_procs(children, timeout=0.5)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert [*tmp_path.glob("cache/v1/simulator/*partial*"), *tmp_path.glob("scratch/*")] == []
    assert (tmp_path / "old.fst").read_text() == "old"


@pytest.mark.sweep
def test_spaces_in_the_cache_and_in_the_temporary_folder(tmp_path):
    (tmp_path / "my files (1)").mkdir()
    settings = {"RINGSMITH_CACHE": f"{tmp_path}/my cache", "TMPDIR": f"{tmp_path}/my files (1)"}
    try:
        for arguments in ((*RUN, "--wave", "a b.fst"), ("measure", "slide:n=8", "--target=ice40")):
            done = ringsmith(*arguments, cwd=tmp_path, env=os.environ | settings)
            assert done.returncode == 0, done.stderr
    finally:
        ringsmith("cache", "--clear", env=os.environ | settings)


@pytest.mark.thorough
def test_a_space_in_the_temporary_folder(tmp_path):
    (tmp_path / "my files").mkdir()
    new_core = own_multiplier(tmp_path / "mine")
    done = ringsmith("run", new_core, SAMPLE, env=os.environ | {"TMPDIR": f"{tmp_path}/my files"})
    assert (done.returncode, "Building the simulator" in done.stderr) == (0, True)


def test_tools_leave_a_cache_with_a_space_for_a_folder_of_the_users_own(tmp_path, monkeypatch):
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path / "my cache"))
    monkeypatch.setattr(places, "_SPARE", [tmp_path])
    own = tmp_path / f"ringsmith-{os.getuid()}"
    assert cache.location("conda", "key").is_relative_to(own)
    assert cache.location("simulator", "key").is_relative_to(tmp_path / "my cache")
    own.chmod(0o777)
    with pytest.raises(ToolError, match="is not yours alone; set RINGSMITH_CACHE"):
        cache.location("conda", "key")
    monkeypatch.setattr(places, "_SPARE", [])
    with pytest.raises(ToolError, match=r"my cache.*a space .*set RINGSMITH_CACHE"):
        cache.location("conda", "key")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (RECORD.replace("times x", "é").encode("cp1252"), r"not UTF-8 \(at byte 9\)"),
        (RECORD.encode("utf-16"), "not UTF-8"),
        (RECORD.replace('"times x"', "NaN").encode(), "id holds NaN"),
        (RECORD.replace('"times x"', "[1e999]").encode(), "id holds NaN or an infinity"),
    ],
    ids=["windows-1252", "utf-16", "nan", "infinity"],
)
def test_nothing_is_decoded_with_loss(line, message, tmp_path):
    (tmp_path / "bad.jsonl").write_bytes(f"{RECORD}\n".encode() + line)
    with pytest.raises(InputError, match=f"line 2: {message}"):
        run("slide:n=8", tmp_path / "bad.jsonl")


def test_a_comment_in_another_encoding_is_copied_as_it_is(tmp_path):
    source = Path(own_multiplier(tmp_path / "mine"), "my_multiplier.sv")
    source.write_bytes(b"// Jos\xe9\n" + source.read_bytes())
    for _ in range(2):  # the second time, the copy must be known as ours
        generate(str(source.parent), tmp_path / "ip")
    assert (tmp_path / "ip/rtl" / source.name).read_bytes() == source.read_bytes()


def test_every_input_has_a_limit(tmp_path):
    (tmp_path / "long.jsonl").write_text("{}\n" * 1_000_001)
    (tmp_path / "endless").mkdir()
    (tmp_path / "endless/manifest.json").symlink_to("/dev/zero")
    crowded = Path(own_multiplier(tmp_path / "crowded"), "manifest.json")
    crowded.write_text(json.dumps(json.loads(crowded.read_text()) | {"files": ["a.sv"] * 1001}))
    keys = ("n", "butterflies", "reducer", "ram", "sampler", "random_width", "secret", "operations")
    everything = "rlwe:" + ",".join(f"{key}=any" for key in keys)
    for call, message in (
        (lambda: run("slide:n=8", tmp_path / "long.jsonl"), "more than 1,000,000 lines"),
        (lambda: run("slide:n=8", iter(dict, None)), "1,000,000 records at most"),
        (lambda: run("slide:n=8", "/dev/zero"), "longer than 1 MiB"),
        (lambda: measure(str(tmp_path / "endless")), "more than 16,777,216 bytes"),
        (lambda: measure(str(crowded.parent)), "1,000 at most"),
        (lambda: generate("slide", tmp_path / "endless"), "refusing to overwrite"),
        (lambda: explore(everything), "5,000 points at most"),
        (lambda: explore("mac", seeds=101), "100 at most"),
        (lambda: measure("mac", "ecp5", seeds=10**9), "100 at most"),
    ):
        with pytest.raises(InputError, match=message):
            call()


def test_a_sweep_says_what_it_will_cost_before_it_starts(shipped_only, caplog):
    with pytest.raises(AssertionError, match="is missing"):
        explore("mac:n=256", "ecp5", seeds=50, fresh=True)
    assert re.search(r"That may take \d+ hours on \d+ cores?, by a rough estimate", caplog.text)


def test_installing_works_in_a_running_event_loop(tmp_path, monkeypatch):
    async def solve(*_, **__):
        return []

    async def install(_, prefix, **__):
        (prefix / "bin").mkdir()
        (prefix / "bin/verilator").write_text("#!/bin/sh\necho 5.050\n")
        (prefix / "bin/verilator").chmod(0o755)

    async def a_notebooks_cell():
        return conda.installed(conda.VERILATOR)

    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(rattler, "install", install)
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path))
    assert asyncio.run(a_notebooks_cell()).version == "5.050"


def test_windows_is_sent_to_wsl_at_once(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(ToolError, match="WSL"):
        verilator.toolchain.__wrapped__()


def test_a_dash_is_standard_input():
    assert ringsmith(*RUN[:2], "-", input=SAMPLE.read_text()).stdout == ringsmith(*RUN).stdout
    assert "standard input, line 1" in the_one_line(ringsmith(*RUN[:2], "-", input="{"))
    done = ringsmith("demo", "-", "--core", "rblwe:n=256,preset=tiny", "--json", input="piped")
    assert json.loads(done.stdout)["preview"] == "piped"


def test_version_names_the_tools():
    tools = [line.split()[0] for line in ringsmith("--version").stdout.splitlines()]
    assert tools[0] == "ringsmith" and {"yosys", "nextpnr-ecp5", "verilator"} < set(tools)


def test_a_bare_list_has_a_line_a_core_on_one_screen():
    lines = ringsmith("list").stdout.splitlines()
    assert [line.split()[0] for line in lines[: len(names())]] == list(names())
    assert len(lines) <= 24 and max(map(len, lines)) <= 80


@pytest.mark.thorough
@pytest.mark.parametrize("path", list(dict(every_command(typer.main.get_command(app)))), ids=str)
def test_help_is_whole_and_has_an_example(path):
    printed = ringsmith(*path, "--help").stdout
    assert not re.search(r"<\w|[a-z,]\.\.\.$", printed, re.M)
    assert (f"Example:\n    ringsmith {' '.join(path)} " in printed) == bool(path)


def test_cache_shows_its_size_and_clears_only_its_own(tmp_path):
    (tmp_path / "v1/kind").mkdir(parents=True)
    (tmp_path / "v1/kind/file").write_bytes(bytes(1000))
    (tmp_path / "mine").touch()
    here = {"env": os.environ | {"RINGSMITH_CACHE": str(tmp_path)}}
    shown = json.loads(ringsmith("cache", "--json", **here).stdout)
    assert shown == {"folders": [str(tmp_path / "v1")], "bytes": 1000, "cleared": False}
    assert ringsmith("cache", "--clear", **here).returncode == 0
    assert [each.name for each in tmp_path.iterdir()] == ["mine"]
