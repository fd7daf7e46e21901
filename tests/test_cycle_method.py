"""The words on how cycles are counted are true of the simulation, and stand wherever cycles do."""

import html
import math
import re
import statistics
from dataclasses import replace

import pytest

from ringsmith import tex
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import queued
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.device.simulator import simulate
from ringsmith.explore import explore, to_html, to_latex
from ringsmith.generate import generate
from ringsmith.sim.cycle_method import OF_MULTIPLIERS, cycle_method
from ringsmith.sim.cycles import as_reported, count_cycles, jobs_to_time
from support.common import ROOT

MLKEM = "mlkem:set=512,preset=small"
QUICK = ["rblwe:n=256,preset=tiny", MLKEM]
OTHERS = [
    "slide:n=8",
    "random",
    "rblwe:n=256,preset=tiny,single_use=no",
    "rlwe:n=256",
    "falcon:n=512,preset=small",
    "mldsa:set=44,preset=small",
    "engine",
]
each_kind = pytest.mark.parametrize(
    "name", [*QUICK, *(pytest.param(name, marks=pytest.mark.thorough) for name in OTHERS)]
)


def words(text):
    return " ".join(text.replace("\n> ", " ").split())


def as_stated(simulator, job, method):
    """What a reader would measure who had only those words."""
    core, reply = simulator.core, simulator.check(job)
    outputs = [stream.name for stream in core.streams if stream.direction == "out"]
    ends = {outputs[0]: reply.result_cycles, outputs[-1]: reply.cycles}
    count = ends[re.search(r"last beat on the stream `(\w+)`", method)[1]]
    if "ends with its status" in method and not reply.outputs[outputs[0]]:
        return reply.cycles

    def interval():
        return math.ceil((simulator.check(queued([job] * 3)).cycles - reply.cycles) / 2)

    operation = core.operations.get(job.timed_as)
    if "wipes the key is timed alone" in method and operation and operation.spends_key:
        return count
    if "is longer, that is the count" in method and operation:
        return max(count, interval())
    if "so the interval between queued jobs is longer" in method and operation:
        assert interval() > count
    return count


def test_every_scheme_is_tried():
    assert {name.partition(":")[0] for name in QUICK + OTHERS} >= SCHEMES.keys()


@each_kind
def test_the_stated_method_gives_the_reported_cycles(name):
    core = resolve(name)
    method = " ".join(cycle_method(core))
    seeds = re.search(r"mean over (\d+)", method)
    length = re.search(r"message has (\d+) bytes", method) if core.has("verdict") else None
    runs = []
    with simulate(core) as simulator:
        for seed in range(int(seeds[1]) if seeds else 1):
            counts = {}
            for job in jobs_to_time(core, seed, length and int(length[1])):
                counts.setdefault(job.timed_as, []).append(as_stated(simulator, job, method))
            counts.pop(None, None)
            assert "the longest counts" in method or max(map(len, counts.values())) == 1
            runs.append({operation: max(each) for operation, each in counts.items()})
    means = {each: round(statistics.mean(run[each] for run in runs)) for each in runs[0]}
    assert as_reported(core, means) == count_cycles(core)


@each_kind
def test_the_datasheet_states_the_method_and_no_other(name, tmp_path):
    generate(name, tmp_path)
    section = words((tmp_path / "datasheet.md").read_text().split("## Cycles")[1].split("##")[0])
    assert section.startswith(" ".join(cycle_method(resolve(name))))
    assert len(re.findall(r"last (output )?beat", section)) == 1


def test_a_caption_states_the_method_of_each_kind_of_core_in_it():
    found = explore("mac:n=256,mac=lfsr")
    assert cycle_method(resolve(found.best.core)) == OF_MULTIPLIERS

    def caption(*names, **changes):
        points = [replace(found.best, core=name) for name in names]
        return to_latex(replace(found, points=points, over_limits=[], **changes))

    def stated(name, *length):
        return tex.escaped(" ".join(cycle_method(resolve(name), *length)).replace("`", ""))

    for name in {*QUICK, *OTHERS} - {"random"}:
        assert f"\n  {stated(name)}\n" in caption(name)
    assert "that is the count" not in caption(MLKEM)
    assert stated("mldsa", 4096) in caption("mldsa", message_bytes=4096)
    assert all(f"For {n}: {stated(n)}" in caption("mlkem", "falcon") for n in ("mlkem", "falcon"))


def test_the_explore_page_states_the_method():
    found = explore("mac:n=256,mac=lfsr")
    page = html.unescape(to_html(replace(found, points=[replace(found.best, core=MLKEM)])))
    assert " ".join(cycle_method(resolve(MLKEM))).replace("`", "") in page


def test_mlkems_datasheet_says_in_one_way_when_results_leave(tmp_path):
    generate(MLKEM, tmp_path)
    text = (tmp_path / "datasheet.md").read_text()
    assert "No result leaves before" in text and "Results may leave" not in text


def test_mlkems_page_quotes_the_method():
    page = words((ROOT / "docs/reference/cores/mlkem.md").read_text())
    assert " ".join(cycle_method(resolve(MLKEM))) in page
