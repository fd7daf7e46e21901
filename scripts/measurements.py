"""The measurements that the package ships. Run this file to refresh those that lag.

They are the standard sweep of the usual questions, and every row of the docs' tables. CI requires
only the presets on 7-series to be current, and a release also all that the docs show.
"""

import argparse
import time
from dataclasses import replace

import doc_tables
from ringsmith import records, targets
from ringsmith.catalogue.multipliers.ours import PRESETS
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES, UNITS
from ringsmith.explore import space, workers
from ringsmith.explore.tasks import Task
from ringsmith.measure import with_rates
from ringsmith.tools.children import in_parallel


def _at_every_size(scheme):
    return scheme.at("/".join(map(str, scheme.sizes)))


def _scheme_builds(scheme):
    choices = [[f"preset={preset}"] for preset in scheme.presets] or [[]]
    return [scheme.at(size, *each) for size in scheme.sizes for each in choices]


# Every preset at every size, the masked ones that have targets, and the default of what has none.
STANDARD_BUILDS = [
    *(f"mac:n={n},preset={preset}" for n in (256, 512) for preset in PRESETS),
    *(name for scheme in SCHEMES.values() for name in _scheme_builds(scheme)),
    *(f"mlkem:set=512,masked=yes,preset={preset}" for preset in ("small", "balanced")),
    *UNITS,
]
_ON_BOTH = ["mac:n=256/512", "rblwe:n=256/512,single_use=no", "rlwe:n=256/512,single_use=any"]
QUESTIONS = {
    "xc7": [*map(_at_every_size, SCHEMES.values()), *_ON_BOTH, "mac:n=512/1024,q=12289"],
    "ecp5": [*_ON_BOTH, "rblwe:n=512"],
}
# Tests hold the median of these builds' clock rates to a budget.
_WITH_A_LEAST_RATE = [*_scheme_builds(SCHEMES["rblwe"]), "rlwe:n=256", "rlwe:n=256,butterflies=4"]
PLOTTED = "mac:n=256"
SCOPES = ("presets", "docs", "all")  # each includes those before it
TABLE_SEEDS = 3
ONE_SEED = "ECP5 MHz, one seed"  # the heading for tables that are slow to route


def like_the_papers(core):
    """The build that the budgets are for. The papers' cores keep their keys."""
    return f"{core},single_use=no" if "single_use" in resolve(core).values else core


def _swept(question, target):
    for core in space.sweep(question, target=targets.find(target)).cores:
        yield core.name, target, int(target == "ecp5")


def _points(scope):
    """Each full name, its target and its seeds."""
    yield from ((resolve(name).name, "xc7", 0) for name in STANDARD_BUILDS)
    if scope == "presets":
        return
    for target, questions in QUESTIONS.items():
        for question in questions if scope == "all" else [PLOTTED]:
            yield from _swept(question, target)
    for name in _WITH_A_LEAST_RATE if scope == "all" else ():
        yield resolve(like_the_papers(name)).name, "ecp5", TABLE_SEEDS
    for row in doc_tables.rows():
        name = resolve(row.core).name
        if row.measured & {"LUTs", "Cycles", "Our build"}:
            yield name, "xc7", 0
        if "ECP5 MHz" in row.measured:
            yield name, "ecp5", TABLE_SEEDS
        if ONE_SEED in row.measured:
            yield name, "ecp5", 1


def wanted(scope="all"):
    seeds = {}
    for name, target, count in _points(scope):
        seeds[name, target] = max(count, seeds.get((name, target), 0))
    for (name, target), count in seeds.items():
        core = resolve(name)
        key = records.key_of(core, target)
        yield Task(core, target, key, count, records.find(key))


def shipped(core, target, seeds=TABLE_SEEDS):
    """The measurement of a table's row, with the median of its seeds. It may lag."""
    record = records.last_shipped(resolve(core).name, target)
    assert record, f"{core} on {target} is missing; run `make measurements`"
    return with_rates(record.measured, record.rates[:seeds] if len(record.rates) >= seeds else ())


def is_current(core, target):
    return records.key_of(resolve(core), target) in records.shipped()


def report(scope):
    """A line for each record that is missing or no longer wanted, or that lags within the scope."""
    held = records.shipped()
    lagging = {
        (task.core.name, task.target)
        for task in wanted(scope)
        if task.key not in held or not task.is_met_by(held[task.key])
    }
    names = {(name, target) for name, target, _ in _points("all")}
    have = {(each.measured.core, each.measured.target) for each in held.values()}
    faults = {"lags": lagging & have, "missing": names - have, "no longer wanted": have - names}
    return [
        f"{fault}: {core} on {target}"
        for fault, points in faults.items()
        for core, target in sorted(points)
    ]


def ship():
    """Ships each wanted point's current record, where the cache has one, or else keeps its last."""
    chosen = (
        task.known
        if task.known and task.is_met_by(task.known)
        else records.last_shipped(task.core.name, task.target)
        for task in wanted()
    )
    records.ship([each for each in chosen if each])


def _carry_over(task):
    """Keeps its last record as current, if the edits since have left its circuit as it was."""
    last = records.last_shipped(task.core.name, task.target)
    if task.known or not last or not last.circuit:
        return
    if last.circuit == records.circuit_of(task.core, task.target):
        records.keep(replace(last, key=task.key))


def refresh(scope, scheduler):
    every = list(wanted())
    list(in_parallel(_carry_over, every))  # whatever the scope, as it is quick
    missing = [task for task in every if not records.last_shipped(task.core.name, task.target)]
    tasks = {task.key: task for task in (*wanted(scope), *missing)}.values()
    waiting = [task for task in tasks if not (task.known and task.is_met_by(task.known))]
    failed, start = 0, time.monotonic()
    try:
        for done, (task, outcome) in enumerate(workers.finish(waiting, scheduler), 1):
            if isinstance(outcome, str):
                failed += 1
                print(f"FAILED: {outcome}")
            else:
                records.keep(replace(outcome, circuit=records.circuit_of(task.core, task.target)))
            minutes = (time.monotonic() - start) / 60
            where = f"{task.core.name} {task.target}"
            print(f"{done} of {len(waiting)}, {minutes:.0f} min: {where}", flush=True)
    finally:
        ship()
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scope", choices=SCOPES, help="which records must be current")
    parser.add_argument("--scheduler", help="a Dask scheduler's address")
    parser.add_argument("--check", action="store_true", help="only list what is to be done")
    options = parser.parse_args()
    if not options.check:
        raise SystemExit(refresh(options.scope, options.scheduler) > 0)
    if lines := report(options.scope):
        mend = f"Run `make measurements SCOPE={options.scope}` to mend that."
        raise SystemExit("\n".join([*lines, mend]))
