import subprocess
import sys

import pytest

from ringsmith.catalogue.names import resolve
from ringsmith.errors import CheckError, ToolError
from ringsmith.sim.cycles import count_cycles
from ringsmith.tools import cache

BUILDER = """
import sys
from ringsmith.tools import cache

def build(folder):
    (folder / "first").write_text("1")
    print("building", flush=True)
    sys.stdin.readline()
    (folder / "second").write_text("2")

print(*sorted(path.name for path in cache.folder("test", "key", build).iterdir()))
"""


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path))


def start_builder():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", BUILDER], text=True, **pipes)


def test_a_value_is_computed_once_for_each_key(empty_cache):
    values = iter(range(9))
    assert [cache.value("test", key, lambda: next(values)) for key in "abab"] == [0, 1, 0, 1]


def test_two_runs_at_once_build_once(empty_cache):
    first = start_builder()
    assert first.stdout.readline() == "building\n"
    second = start_builder()
    with pytest.raises(subprocess.TimeoutExpired):
        second.wait(1)
    assert first.communicate("\n")[0] == second.communicate("\n")[0] == "first second\n"


def test_a_killed_run_leaves_nothing_behind(empty_cache):
    killed = start_builder()
    assert killed.stdout.readline() == "building\n"
    killed.kill()
    killed.communicate()
    assert start_builder().communicate("\n")[0] == "building\nfirst second\n"
    assert not list(cache.root().glob("*/*partial*"))


def test_a_failed_build_is_not_kept(empty_cache):
    with pytest.raises(ZeroDivisionError):
        cache.value("test", "key", lambda: 1 / 0)
    assert cache.value("test", "key", lambda: 7) == 7


def test_an_unusable_cache_names_the_mend(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RINGSMITH_CACHE", str(tmp_path / "file"))
    with pytest.raises(ToolError, match="set RINGSMITH_CACHE"):
        cache.value("test", "key", int)


def test_an_edit_to_the_rtl_is_not_hidden_by_the_cache(edit_rtl):
    core = resolve("slide:n=8")
    count_cycles(core)
    edit_rtl("mac/rs_slide_drain.sv", "c_data_i + next_q", "c_data_i - next_q")
    with pytest.raises(CheckError, match="differs from the model on w"):
        count_cycles(core)
