"""The mutation run: how many small faults in the RTL do the simulations of CI catch?"""

import argparse
import contextlib
import functools
import io
import multiprocessing
import os
import secrets
import shutil
import signal
import tempfile
import tomllib
from pathlib import Path
from unittest import mock

import pytest

import mutants
from doc_tables import ROOT
from ringsmith import hdl, records
from ringsmith.hdl import modules
from ringsmith.tools import cache, yosys

SAMPLE, LEAST_VALID, LEAST_SHARE = 220, 200, 0.95
SUITES = [
    *("multipliers", "baselines", "encryption_cores", "rblwe_core", "rlwe_core", "falcon_core"),
    *("samplers", "random", "ring_noise", "bus", "host", "four_state", "board_table"),
    *("sponge", "mlkem_core", "mlkem_parts", "mldsa_core", "mldsa_parts"),
    *("engine_core", "engine_parts", "masked_core", "gadgets", "generator", "hardening"),
    *("boot", "boot_parser", "mldsa_key_rom", "trusted_keys", "program_variants"),
    *("buffering", "pauses", "reset_leaks", "algorithms"),
]
EXPLAINED = tomllib.loads((ROOT / "scripts/survivors.toml").read_text(encoding="utf-8"))
_PARTS_OF_A_BENCH = ("peripheral", "board")
_PATIENCE = 300  # seconds for one test
_make_design = hdl.Design.__init__


class Survey:
    """Stops each test at its first design, to learn which that is."""

    def __init__(self):
        self.tests, self.scopes, self.files = {}, {}, {}

    @staticmethod
    def stop(design, *arguments, **keywords):
        _make_design(design, *arguments, **keywords)
        if design.top in _PARTS_OF_A_BENCH:
            return
        stopped = pytest.skip.Exception()
        stopped.design = design
        raise stopped

    def pytest_runtest_makereport(self, item, call):
        design = call.excinfo and getattr(call.excinfo.value, "design", None)
        if design and "edit_rtl" not in item.fixturenames:
            key = cache.digest(design.files)
            if key not in self.tests:
                self.scopes[key], self.files[key] = mutants.scopes(design), design.files
            self.tests.setdefault(key, []).append(item.nodeid)

    def tests_for(self, mutant, most):
        """Those of a few designs, from the simplest that has the mutant to the most complex."""
        keys = [key for key, scopes in self.scopes.items() if mutant.scope in scopes]
        if mutant.scope.endswith("_program_pkg"):  # every build has it, but few run a given word
            keys = [key for key in keys if mutants.changes_a_rom(mutant, self.files[key])] or keys
        keys.sort(key=lambda key: len(self.scopes[key]))
        places = {round(k * (len(keys) - 1) / (most - 1)) for k in range(most)} if keys else ()
        return [test for place in sorted(places) for test in self.tests[keys[place]]]


class Watch:
    """Keeps the first failure, and makes one of a test that does not end."""

    test = complaint = ""

    def pytest_runtest_logstart(self):
        signal.signal(signal.SIGALRM, lambda *_: pytest.fail("does not end"))
        # It repeats, since a failure that is raised in a garbage collector's callback is lost.
        signal.setitimer(signal.ITIMER_REAL, _PATIENCE, 10)

    def pytest_runtest_logfinish(self):
        signal.setitimer(signal.ITIMER_REAL, 0)

    def pytest_runtest_makereport(self, item, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception) and not self.test:
            self.test, self.complaint = item.nodeid, call.excinfo.exconly().partition("\n")[0]


def run_quietly(tests, plugin, *options):
    """A figure that merely differs from the recorded one does not count as catching a fault."""
    with contextlib.ExitStack() as stack:
        for module, name in ((yosys, "synthesise"), (records, "key_of")):
            stack.enter_context(mock.patch.object(module, name, side_effect=pytest.skip.Exception))
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        stack.enter_context(contextlib.redirect_stdout(io.StringIO()))
        quiet = ("--tb=no", "-p", "no:cacheprovider", f"--basetemp={scratch}")
        quiet += ("-m", "not sweep and not prove")
        status = pytest.main([*quiet, *options, *tests], plugins=[plugin])
    assert status in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED), status


def attempt(survey, most, mutant):
    """The first test that fails, and its complaint. It changes this process for good."""
    watch, tests = Watch(), survey.tests_for(mutant, most)
    with tempfile.TemporaryDirectory() as scratch, cache.set_aside():
        modules.RTL = shutil.copytree(modules.RTL, Path(scratch, "rtl"))
        (modules.RTL / mutant.file).write_text(mutant.text, encoding="utf-8")
        if tests:
            run_quietly(tests, watch, "-x")
    return mutant, watch.test, watch.complaint


def main(chosen, most):
    survey = Survey()
    with mock.patch.object(hdl.Design, "__init__", Survey.stop):
        files = [f"tests/test_{suite}.py" for suite in SUITES]
        run_quietly([*files, "tests/common"], survey)

    catchers, survivors = [], []
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        outcomes = pool.imap_unordered(functools.partial(attempt, survey, most), chosen)
        for mutant, test, complaint in outcomes:
            if not test:
                verdict = f"SURVIVES: {EXPLAINED.get(mutant.label, 'not yet examined')}"
                survivors.append(mutant)
            elif "verilator failed" in complaint or "iverilog failed" in complaint:
                verdict = "does not compile, and is not counted"
            else:
                verdict = f"caught by {test}: {complaint[:100]}"
                catchers.append(test)
            print(f"{mutant.label} (line {mutant.line})\n    {verdict}", flush=True)

    control = Watch()
    if catchers:
        run_quietly(sorted(set(catchers)), control, "-x")
    assert not control.test, f"{control.test} fails without a mutant too"
    return len(catchers), survivors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="*", help="every mutant whose label holds one of these")
    parser.add_argument("--designs", type=int, default=6, help="the most to try each mutant in")
    parser.add_argument("--seed", type=int, help="of the draw; by default a new one")
    parser.add_argument("--most", type=int, help="of those with the labels, only the first so many")
    options = parser.parse_args()
    os.chdir(ROOT)
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    print(f"The draw's seed is {seed}.", flush=True)
    sample = mutants.shuffled(seed)[: None if options.labels else SAMPLE]
    chosen = [each for each in sample if any(part in each.label for part in options.labels or [""])]
    caught, survivors = main(chosen[: options.most], options.designs)
    valid = caught + len(survivors)
    print(f"{caught} of {valid} mutants were caught.")
    if any(each.label not in EXPLAINED for each in survivors):
        raise SystemExit("Catch each new survivor with a test, or explain it in survivors.toml.")
    if not options.labels and (valid < LEAST_VALID or caught < LEAST_SHARE * valid):
        raise SystemExit(f"That is not {LEAST_SHARE:.0%} of {LEAST_VALID} or more.")
