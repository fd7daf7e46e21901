"""Ctrl-C gives status 130 and no traceback, from the program's first line on."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

OPTIONS = {
    "stdin": subprocess.PIPE,
    "stderr": subprocess.PIPE,
    "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
}
PROGRAMS = {
    "script": [Path(sys.executable).with_name("ringsmith")],
    "module": [sys.executable, "-m", "ringsmith"],
}


def handles_sigterm(process):
    """Python itself does not, so this shows that the interpreter has reached our code."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("SigCgt:")[1].split()[0], 16) >> (signal.SIGTERM - 1) & 1


@pytest.mark.thorough
@pytest.mark.parametrize("program", PROGRAMS)
def test_at_many_delays(program):
    for delay in (0, 0.002, 0.01, 0.03, *(tenths / 10 for tenths in range(1, 13))):
        with subprocess.Popen([*PROGRAMS[program], "run", "slide:n=8", "-"], **OPTIONS) as process:
            while not handles_sigterm(process):
                assert process.poll() is None
                time.sleep(0.001)
            time.sleep(delay)
            process.send_signal(signal.SIGINT)
            assert (process.wait(20), process.stderr.read()) == (130, b""), delay


def test_nothing_slow_is_imported_before_the_handler():
    script = "import sys, ringsmith.cli.statuses; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"typer", "numpy", "rich", "ringsmith.cli.entry"} & set(loaded)


@pytest.mark.parametrize(
    "work",
    [
        "with contextlib.suppress(KeyboardInterrupt): interrupt()",
        "try: interrupt()\n  except KeyboardInterrupt: raise ImportError",
        "type('Dropped', (), {'__del__': interrupt})(); time.sleep(60)",
        "exec('interrupt()')",
        "eval('interrupt()')",
    ],
    ids=["swallowed", "turned into another", "in a finaliser", "in exec", "in eval"],
)
@pytest.mark.parametrize("start", [["program.py"], ["-m", "program"]], ids=["script", "module"])
def test_an_interrupt_inside_a_library(work, start, tmp_path):
    (tmp_path / "program.py").write_text(
        "import contextlib, signal, time\n"
        "from ringsmith.cli import statuses\n"
        "def interrupt(*_): signal.raise_signal(signal.SIGINT)\n"
        f"with statuses.unwinding_on_a_signal():\n  {work}"
    )
    done = subprocess.run(
        [sys.executable, *start], cwd=tmp_path, timeout=20, check=False, **OPTIONS
    )
    assert (done.returncode, done.stderr) == (130, b"")
