"""The verifiers' redundancy: its parts, its alarm, and that synthesis keeps it."""

import itertools
import json
import random

import pytest

from ringsmith import hdl, targets
from ringsmith.catalogue import protocol
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.verifiers import verifier_of, verifying
from ringsmith.device.simulator import simulate
from ringsmith.microcode import Step
from ringsmith.microcode.encoding import Format
from ringsmith.microcode.layout import Rom
from ringsmith.spec import Error
from ringsmith.spec.codes import ReasonCode
from ringsmith.tools import yosys, yowasp
from ringsmith.tools.process import workspace
from support.driver_bench import needs_cc, on_the_bench
from support.stepping import part

VALID, ALARM = ReasonCode.VALID, ReasonCode.ALARM


def test_a_verdict_accepts_only_on_both_accounts_and_with_no_alarm():
    with part("rs_verdict") as step:
        for reason, clean, broken in itertools.product((VALID, 11), (0, 1), (0, 1)):
            step(rst=1)
            step(broken=broken)
            step(decides=1, reason=reason, clean=clean)
            alarms = broken or (reason == VALID and not clean)
            now = step(clears=1)
            assert (now.reason, now.alarm) == (ALARM if alarms else reason, alarms)
            assert now.accepts == (now.reason == VALID)
            cleared = step(decides=1, reason=VALID, clean=1)
            assert (cleared.accepts, cleared.reason, step().accepts) == (0, 0, not alarms)


def test_a_tally_is_complete_at_its_total_alone():
    with part("rs_tally", Total=5) as step:
        step(rst=1)
        assert [step(step=1).complete for _ in range(8)] == [0, 0, 0, 0, 0, 1, 0, 0]


def test_the_engine_is_intact_only_with_no_finding_and_the_right_tally():
    encoding = Format(Rom("words", {"control": "rs_engine_pkg::control_t"}, []))

    def control(**fields):
        return encoding.word(Step("control", "", "", fields))

    findings = (None, "bad_length", "failed", "bad_hints", "out_of_range", "differs", "vanishes")
    with part("rs_engine_control") as step:
        for finding, expected in itertools.product(findings, (5, 6)):
            step(rst=1)
            step(running=1, obeys=1, control=control(order="Choose", number=5))
            step(running=1, **({finding: 1} if finding else {}))
            asked = step(running=1, control=control(condition="Intact", number=expected << 8))
            assert asked.condition == (not finding and expected == 5)


# Each leaves the result right, so only the count of steps can tell.
ONE_STEP_TOO_MANY = {
    "falcon:preset=small": ("falcon/rs_falcon_norm.sv", "Total(N / Lanes)", "Total(N / Lanes - 1)"),
    "mldsa:set=44": ("mldsa/rs_mldsa_arithmetic.sv", "* 256 / Lanes)", "* 256 / Lanes - 1)"),
    "engine": (
        "engine/rs_engine_tally.sv",
        "<= instruction_i.number[7:0]",
        "<= 8'd1 ^ instruction_i.number[7:0]",
    ),
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", ONE_STEP_TOO_MANY)
def test_a_wrong_count_raises_the_alarm_until_reset(name, edit_rtl):
    edit_rtl(*ONE_STEP_TOO_MANY[name])
    core = verifying(resolve(name))
    signed = verifier_of(core).test_signature(b"", random.Random(0))
    valid, forged = (protocol.verification(core, *signed, each) for each in (b"", b"other"))
    last = core.streams[-1].name
    alarm = bytes([Error.FAULT if last == "status" else 0, ALARM])
    with simulate(core) as simulator:
        simulator.check(forged)
        assert simulator.exchange(valid.streams, 2).outputs[last] == alarm
        for job in [forged, *known_answers(core)]:
            given = simulator.exchange(job.streams, 2).outputs
            assert (given[last], given.get("out", b"")) == (alarm, b"")
        simulator.reset()
        simulator.check(forged)


@needs_cc
@pytest.mark.sweep
def test_on_a_bus_the_alarm_outlasts_a_zeroise():
    _, *edit = ONE_STEP_TOO_MANY["mldsa:set=44"]
    broken = ("mldsa_arithmetic", *edit)
    done = on_the_bench(resolve("mldsa:set=44"), "fault_checks.c", broken=broken)
    assert (done.returncode, done.stdout) == (0, "")


def lost_in_synthesis(name, target):
    """Each bit of a `redundant_q` must be a flip-flop, and not that of another register."""
    design = hdl.design(resolve(name))
    script = [*yosys.commands(design.top, design.files, targets.find(target)), "write_json n.json"]
    with workspace(design.files) as work:
        yowasp.find("yosys").run("-q", "-p", "; ".join(script), cwd=work)
        module = json.loads((work / "n.json").read_text())["modules"][design.top]
    cells = [
        e for e in module["cells"].values() if e["type"].startswith(("FD", "TRELLIS_FF", "SB_DFF"))
    ]
    held = {bit for each in cells for bit in each["connections"]["Q"]}
    nets = {name: set(each["bits"]) for name, each in module["netnames"].items()}
    owners = [name.removesuffix("redundant_q") for name in nets if name.endswith(".redundant_q")]
    assert len(owners) >= 4

    # Yosys keeps only some of a net's names, so every register is compared, in any module.
    registers = {name for name in nets if name.endswith(("_q", ".data_o", ".found_o"))}

    def is_lost(owner):
        own = f"{owner}redundant_q"
        return nets[own] - held or any(nets[own] & nets[each] for each in registers - {own})

    return [*filter(is_lost, owners)]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("mldsa:set=44,preset=small", "xc7"),
        ("mldsa:set=44,preset=small", "ecp5"),
        ("mldsa:set=44,preset=small,sponge=ram", "ice40"),
        ("falcon:preset=small", "xc7"),
        ("engine:preset=small", "xc7"),
    ],
)
def test_synthesis_keeps_the_redundancy(name, target):
    assert not lost_in_synthesis(name, target)


@pytest.mark.sweep
def test_a_copy_that_synthesis_merges_is_noticed(edit_rtl):
    edit_rtl("guard/rs_checked_register.sv", "~^", "^")
    assert lost_in_synthesis("mldsa:set=44,preset=small", "xc7") == [
        "u_core.u_engine.u_hash.u_start."
    ]
