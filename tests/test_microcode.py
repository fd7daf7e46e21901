"""The notation for programs: what the assembler refuses, the listing, and the profile."""

import json
import re
from dataclasses import replace

import pytest

from ringsmith import hdl, program
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import SCHEMES
from ringsmith.device.simulator import simulate
from ringsmith.errors import CheckError, InputError
from ringsmith.microcode import Buffer, Program, Step
from ringsmith.microcode.assembler import assemble
from ringsmith.microcode.checks import require_sound
from ringsmith.microcode.notation import Entry
from ringsmith.spec import Twin
from support.common import ROOT, ringsmith, thorough_but

PROGRAMMED = [name for name, scheme in SCHEMES.items() if scheme.microcodes]
MLKEM = "mlkem:set=768,preset=balanced,export=yes"
SEED, ROWS = Buffer("the seed", "store", secret=True), Buffer("the rows", "store", 4, 3)
KEY = Buffer("the key", "store", 1, secret=True, lasting=True)


def step(**uses):
    return Step("unit", "a step", "", {}, **{use: [place] for use, place in uses.items()})


def started(**facts):
    made = Program()
    made.entries.append(Entry("go", 1, "Start", facts))
    made.routine("Start")
    return made


def straight(*steps):
    made = started()
    made.lines += steps
    made.stop()
    return made


@pytest.mark.parametrize("name", PROGRAMMED)
def test_the_committed_package_is_the_programs(name):
    for microcode in SCHEMES[name].microcodes:
        written = (ROOT / f"rtl/{microcode.package}.sv").read_text()
        assert written == assemble(name, microcode), "run `make tables`"


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([step(reads=ROWS)], "in go, 'a step' reads the rows before it is written"),
        ([step(writes=ROWS.part(0, 2)), step(reads=ROWS)], "before it is written"),
        ([step(writes=ROWS), step(wipes=ROWS), step(reads=ROWS)], "before it is written"),
        (
            [step(writes=ROWS), step(writes=Buffer("y", "store", 6)), step(reads=ROWS)],
            "reads the rows after y has taken its place",
        ),
        ([step(writes=SEED)], "go can end with the secret the seed not wiped"),
        ([step(writes=KEY)], "the secret the key is never wiped"),
    ],
)
def test_a_buffer_that_is_misused_is_refused(steps, message):
    with pytest.raises(InputError, match=message):
        require_sound(straight(*steps))


def test_both_ways_of_a_branch_are_followed_unless_the_command_settles_it():
    def skipping_the_wipe(**facts):
        made = started(**facts)
        made.add(step(writes=SEED))
        made.jump("End", when="failed")
        made.add(step(wipes=SEED))
        made.routine("End")
        made.stop()
        return made

    require_sound(skipping_the_wipe(failed=False))
    with pytest.raises(InputError, match="the seed not wiped"):
        require_sound(skipping_the_wipe())


def test_a_loop_is_followed_through_each_value_of_its_counter():
    def filling(count):
        made = started()
        with made.loop("i", count):
            made.add(step(writes=lambda facts: ROWS.part(facts["i"])))
        made.jump("Start", when="again")
        made.add(step(reads=ROWS))
        made.stop()
        return made

    require_sound(filling(3))
    with pytest.raises(InputError, match="reads the rows before it is written"):
        require_sound(filling(2))


def test_a_jump_needs_its_routine_and_a_command_its_stop():
    lost = started()
    with pytest.raises(InputError, match="go runs off the program's end"):
        require_sound(lost)
    lost.jump("Nowhere")
    with pytest.raises(InputError, match="Nowhere is defined 0 times"):
        require_sound(lost)


@pytest.mark.parametrize(
    ("name", "text", "change", "message"),
    [
        ("mlkem", "squeeze K, r", {"writes": ()}, "reads r before it is written"),
        ("mlkem", "wipe slot 3", {"wipes": ()}, r"the secret X \w\[0\] not wiped"),
        ("mlkem", "wipe dk", {"wipes": ()}, "zeroise can end with the secret"),
        ("mldsa", "squeeze tr", {"writes": ()}, "reads tr before it is written"),
        ("rlwe", "wipe the mask", {"wipes": ()}, "the secret R e1 not wiped"),
        ("rlwe", "wipe the mask", {"fields": {"colour": 1}}, "sets colour, which rs_rlwe_pkg"),
        ("mlkem", "wipe dk", {"fields": {"row": 256}}, "row cannot be 256"),
        ("mlkem", "wipe dk", {"fields": {"source": "ToOut"}}, "source cannot be ToOut"),
    ],
)
def test_the_assembler_refuses_a_real_program_with_one_step_spoilt(name, text, change, message):
    microcode = SCHEMES[name].microcodes[0]

    def spoilt(**variant):
        made = microcode.program(**variant)
        made.lines = [
            replace(each, **change) if getattr(each, "text", "") == text else each
            for each in made.lines
        ]
        return made

    with pytest.raises(InputError, match=message):
        assemble(name, replace(microcode, program=spoilt, variants=microcode.variants[:1]))


@pytest.mark.parametrize(("name", "standard"), [("mlkem", "FIPS 203"), ("mldsa", "FIPS 204")])
def test_every_step_cites_its_standard(name, standard):
    steps = [each for each in program.listing(name) if each.unit]
    assert len(steps) > 50
    assert all(re.match(rf"{standard} (algorithm|section) \d", each.source) for each in steps)


def test_the_command_lists_loops_and_branches():
    printed = ringsmith("program", "mldsa:set=44").stdout
    for line in ("Expand:  (begins verify, verify_mu)", "for row from 0 to 3:", "if external_mu,"):
        assert line in printed
    first, *_ = ringsmith("program", "rlwe:operations=decrypt", "--json").stdout.splitlines()
    assert json.loads(first)["commands"] == ["decrypt"]
    refused = ringsmith("program", "falcon")
    assert (refused.returncode, "falcon runs no program; use " in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    "name", thorough_but(["rlwe:n=256"], ["rlwe:n=256", MLKEM, "mldsa:set=44"])
)
def test_the_profile_accounts_for_the_cycles_of_the_plain_rtl(name):
    core, plain = resolve(name), {}
    with simulate(core) as simulator:
        for job in known_answers(core):
            plain.setdefault(job.timed_as, simulator.check(job).cycles)
    profiles = program.profile(name)
    assert {each.operation: each.cycles for each in profiles} == {
        operation: cycles for operation, cycles in plain.items() if operation
    }
    for each in profiles:
        units = {step.unit for step in each.steps}
        spent = [sum(step.cycles for step in each.steps if step.unit == unit) for unit in units]
        assert 0.8 * each.cycles < max(spent) <= each.cycles
        assert all(0 < count < each.cycles for count in each.busy.values())


@pytest.mark.thorough
def test_the_profile_gives_a_transform_its_steps():
    *_, decaps = program.profile(MLKEM)
    inverses = [each for each in decaps.steps if "NTT^-1" in each.text]
    assert {(e.runs, e.cycles, e.busy["multipliers"]) for e in inverses} == {(1, 7 * 64, 7 * 64)}
    assert len(inverses) == 5
    assert "decaps: " in ringsmith("program", MLKEM, "--profile").stdout


@pytest.mark.thorough
def test_an_assertion_in_the_rtl_stops_a_simulation(edit_rtl, capfd):
    edit_rtl("mlkem/rs_mlkem_mover.sv", "(room_i || sink", "(room_i || 1'b1 || sink")
    core = resolve("mlkem:set=512,preset=small")
    with pytest.raises(CheckError, match="stopped unexpectedly"), simulate(core) as simulator:
        for job in known_answers(core):
            simulator.check(job)
    assert "u_queue.a_claim_has_room does not hold" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("twin", "message"),
    [
        (Twin("rs_sponge", "rs_rom", "rs_rom_in_ram"), "rs_sponge does not name rs_rom"),
        (Twin("rs_sponge", "rs_sponge_stat", "rs_sponge_state_in_ram"), "does not name"),
        (Twin("rs_falcon", "rs_rom", "rs_rom_in_ram"), "the design has no rs_falcon"),
        (Twin("rs_sponge", "rs_sponge_state", "rs_sponge_state_2"), "it has no file"),
    ],
)
def test_a_twin_that_misses_is_refused(twin, message):
    with pytest.raises(InputError, match=message):
        hdl.design(replace(resolve("mlkem"), twins=(twin,)))
