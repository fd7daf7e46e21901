"""A sweep and a leakage test on a real Dask cluster, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import distributed
import pytest

from ringsmith.errors import InputError
from ringsmith.explore import explore
from ringsmith.leakage import assess
from ringsmith.tools import cache
from support.common import own_multiplier

QUESTION = "slide:n=8,ram=lut"


@pytest.fixture
def start(tmp_path):
    """Starts a module in a folder of its own, and kills it with all its children afterwards."""
    started = []

    def start(name, *arguments, **options):
        (tmp_path / name).mkdir(exist_ok=True)
        command = [sys.executable, "-m", *map(str, arguments)]
        started.append(
            subprocess.Popen(command, cwd=tmp_path / name, start_new_session=True, **options)
        )
        return started[-1]

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@pytest.fixture
def cluster(start, tmp_path):
    """Its address, and its two workers."""
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    start("scheduler", "dask", "scheduler", *local, "--port", 0, "--scheduler-file", "at.json")
    file = tmp_path / "scheduler/at.json"
    address = json.loads(until(lambda: file.exists() and file.read_text()))["address"]
    alone = ("--nthreads", 1, "--no-nanny")
    return address, {
        name: start(name, "dask", "worker", address, *local, *alone, "--name", name)
        for name in ("doomed", "spared")
    }


@pytest.mark.sweep
def test_a_leakage_test_finds_there_what_it_finds_here(cluster):
    address, _ = cluster
    assert assess(QUESTION, 3000, scheduler=address) == assess(QUESTION, 3000)


@pytest.mark.sweep
def test_a_sweep_survives_a_workers_death(start, cluster, tmp_path, own_records):
    address, workers = cluster

    # The client has no tools, and the workers cannot see its folder by that name.
    own_multiplier(tmp_path / "client/mine")
    toolless = {**os.environ, "RINGSMITH_CACHE": str(tmp_path / "cache"), "PATH": ""}
    (tmp_path / "cache/v1").mkdir(parents=True)
    here = explore(QUESTION, also=[str(tmp_path / "client/mine")])
    (tmp_path / "cache/v1/accepted").symlink_to(cache.root() / "accepted")

    with distributed.Client(address, set_as_default=False) as watcher:
        watcher.wait_for_workers(2, timeout=120)
        known = watcher.scheduler_info()["workers"]
        doomed = next(at for at, worker in known.items() if worker["name"] == "doomed")
        options = ("--also", "mine", "--fresh", "--scheduler", address, "--json")
        arguments = ("ringsmith", "explore", QUESTION, *options)
        client = start("client", *arguments, env=toolless, stdout=subprocess.PIPE)
        until(lambda: watcher.call_stack().get(doomed))
        os.killpg(workers["doomed"].pid, signal.SIGKILL)
        lines = [json.loads(line) for line in client.communicate(timeout=600)[0].splitlines()]
        assert list(watcher.nthreads()) == [at for at in known if at != doomed]

    assert (client.returncode, len(lines)) == (0, 3)
    for line, point in zip(lines, here.points, strict=True):
        assert all(
            line[key] == getattr(point, key) for key in ("luts", "cycles", "toggles", "best")
        )
    assert {path.name for path in (tmp_path / "cache/v1").iterdir()} == {"accepted", "records"}


def test_a_scheduler_that_does_not_answer(monkeypatch):
    monkeypatch.setattr("ringsmith.tools.cluster._CONNECT_SECONDS", 0.5)
    with socket.socket() as deaf, pytest.raises(InputError, match="no Dask scheduler answers"):
        deaf.bind(("127.0.0.1", 0))
        explore(QUESTION, fresh=True, scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
