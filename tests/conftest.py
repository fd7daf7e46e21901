import shutil

import pytest
from hypothesis import settings

from ringsmith import records
from ringsmith.catalogue.registry import SCHEMES, register
from ringsmith.explore import search, workers
from ringsmith.hdl import modules
from ringsmith.tools import conda, verilator
from ringsmith.tools.process import Tool
from toy.declaration import TOY

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def icarus():
    return conda.find(conda.ICARUS)


@pytest.fixture(scope="session")
def verilator_tool():
    return verilator.toolchain()[0]


@pytest.fixture
def toy():
    """The toy scheme is in the catalogue, for this test alone."""
    register(TOY)
    yield
    del SCHEMES[TOY.name]


@pytest.fixture
def own_records(tmp_path, monkeypatch):
    """No earlier sweep is on record, though the tools' cache stays."""
    monkeypatch.setattr(records, "_kept", lambda key: tmp_path / "records" / key)


@pytest.fixture
def shipped_only(own_records, monkeypatch):
    """A sweep takes lagging records as they are, and fails at once where it has none."""

    def refuse(waiting, scheduler, jobs):
        assert not waiting, f"{waiting[0].core.name} is missing; run `make measurements`"
        yield from ()

    monkeypatch.setattr(workers, "finish", refuse)
    monkeypatch.setattr(search, "_lagging_answer", lambda *_: None)


@pytest.fixture
def tool_runs(monkeypatch):
    """The name and arguments of each outside program that is run."""
    runs, run = [], Tool.run

    def recorded(tool, *arguments, **options):
        runs.append((tool.name, arguments))
        return run(tool, *arguments, **options)

    monkeypatch.setattr(Tool, "run", recorded)
    return runs


@pytest.fixture
def edit_rtl(tmp_path, monkeypatch):
    """Points ringsmith at a copy of the RTL, with one more change for each call."""

    def edit(file, old, new):
        if (copy := tmp_path / "rtl") != modules.RTL:
            shutil.copytree(modules.RTL, copy)
        text = (copy / file).read_text()
        assert old in text
        (copy / file).write_text(text.replace(old, new))
        monkeypatch.setattr(modules, "RTL", copy)

    return edit
