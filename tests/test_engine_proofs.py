"""The engine's timing proof. The core's page says what it shows and what it does not."""

import re
from dataclasses import replace

import pytest

from measurements import STANDARD_BUILDS
from ringsmith import hdl
from ringsmith.catalogue.engine.program import MICROCODE
from ringsmith.catalogue.names import resolve
from ringsmith.microcode.notation import Jump, Routine, Step
from support.common import prove_but
from support.sby import Harness, Refuted
from support.state_ports import Netlist

SMALLEST = "engine:preset=small"
BUILDS = [name for name in STANDARD_BUILDS if name.startswith("engine")]
# Whether the program obeys a conditional step, and which candidates the samplers drop.
PUBLIC = {
    "branches": ["u_sequencer.obeys_o"],
    "rejections": ["u_decode.valid_o"],
    "the challenge": ["u_challenge.in_ready_o", "u_challenge.ready_o"],
}
FINDINGS = {"Failed", "BadHints", "OutOfRange", "Differs"}  # the conditions that data can reach
_ANY_WORD = "data_o <= data_o ^ Width'({Width{addr_i}});"


def timing(name, public=PUBLIC):
    """Large RAMs get two words, and a ROM may give any word, so that it holds for any program."""
    core = resolve(name)
    design, ports = hdl.design(core, "dut"), hdl.top_ports(core)
    ram, rom = design.files["dut_rs_ram.sv"], design.files["dut_rs_block_rom.sv"]
    shrunk = {
        "dut_rs_ram.sv": ram.replace("[2**AddrBits]", "[AddrBits > 5 ? 2 : 2**AddrBits]"),
        "dut_rs_block_rom.sv": rom.replace("data_o <= words[addr_i];", _ANY_WORD),
    }
    netlist = Netlist(replace(design, files={**design.files, **shrunk}), bitwise=True)

    watched = [p.name for p in ports if p.direction == "output" and p.name != "out_data_o"]
    declared = netlist.named(*(net for nets in public.values() for net in nets))
    control = netlist.reaching(*watched, short_of=declared)
    if set(control) & set(netlist.named("u_store.read_data_o", "u_words.read_data_o")):
        raise Refuted("a RAM of secrets reaches a handshake")
    sizes = {
        "control": netlist.expose("control", control),
        "declared": netlist.expose("declared", declared),
    }
    return Harness.around_netlist(netlist, "timing", ports=ports, sizes=sizes)


@pytest.mark.parametrize("name", prove_but([SMALLEST], BUILDS, quick=[]))
def test_only_branches_and_the_samplers_steer_timing(name):
    timing(name).prove(1)


@pytest.mark.prove
@pytest.mark.parametrize("left_out", PUBLIC)
def test_the_proof_needs_each_of_them(left_out):
    with pytest.raises(Refuted):
        timing(SMALLEST, {k: nets for k, nets in PUBLIC.items() if k != left_out}).prove(1)


@pytest.mark.prove
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pack", "busy_o && !last_q[DoneAt]", "busy_o && !last_q[DoneAt] && !failed_o"),
        ("mover", "|| seed_valid_i;", "|| seed_valid_i && seed_data_i[0];"),
    ],
    ids=["a check that stops early", "the device's seed"],
)
def test_the_proof_fails_where_this_steers_timing(file, old, new, edit_rtl):
    edit_rtl(f"engine/rs_engine_{file}.sv", old, new)
    with pytest.raises(Refuted):
        timing(SMALLEST).prove(1)


def test_the_program_branches_on_data_only_at_its_public_checks():
    asked = {}
    for line in MICROCODE.program().lines:
        if isinstance(line, Routine):
            routine = re.sub(r"\d", "", line.name)
        elif isinstance(line, Jump | Step):
            condition = line.condition if isinstance(line, Jump) else line.fields.get("condition")
            if condition in FINDINGS:
                asked.setdefault(routine, set()).add(condition)
    verdict = {"BadHints", "Failed", "Differs"}
    assert asked == {
        "KemEncaps": {"OutOfRange"},  # the check of ek
        "KemHashCheck": {"Differs"},
        "DsaCheckKey": {"OutOfRange", "Differs"},
        "DsaChallenge": {"Failed"},  # an attempt to sign
        "DsaVerdict": verdict,
        "DsaOwnVerdict": verdict,
    }
