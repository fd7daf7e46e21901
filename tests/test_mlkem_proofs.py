"""ML-KEM's timing proof. The core's page says what it shows and what it leaves to tests."""

from dataclasses import replace

import pytest

from measurements import STANDARD_BUILDS
from ringsmith import hdl
from ringsmith.catalogue.names import resolve
from support.common import ON_THE_UP5K, prove_but
from support.sby import Harness, Refuted
from support.state_ports import Netlist

SMALLEST = "mlkem:set=512,preset=small"
IN_CI = [SMALLEST, ON_THE_UP5K["mlkem"]]
BUILDS = [name for name in STANDARD_BUILDS if name.startswith("mlkem")]
# A candidate for A, or a coefficient of a sent ek, is q or more; a loaded dk has a wrong hash.
PUBLIC = ("u_decode.too_large_o", "u_control.wrong_hash_q")
SHARES_RAMS, STORES_RAM = "].u_words.read_data_o", "u_store.u_words.read_data_o"
SPONGES_RAM = "u_state.u_words.read_data_o"


def timing(name, public=PUBLIC):
    """Large RAMs get two words. None of them reaches control, so their size does not matter."""
    core = resolve(name)
    design, ports = hdl.design(core, "dut"), hdl.top_ports(core)
    rams = {
        file: design.files[file].replace("[2**AddrBits]", "[AddrBits > 5 ? 2 : 2**AddrBits]")
        for file in design.files.keys() & {"dut_rs_ram.sv", "dut_rs_single_port_ram.sv"}
    }
    netlist = Netlist(replace(design, files={**design.files, **rams}), bitwise=True)

    watched = [p.name for p in ports if p.direction == "output" and p.name != "out_data_o"]
    declared = netlist.named(*public)
    control = netlist.reaching(*watched, short_of=declared)
    large = [SHARES_RAMS, *[STORES_RAM] * (core.values["masked"] == "no")]
    large += [SPONGES_RAM] * (core.values["sponge"] == "ram")
    if set(control) & set(netlist.named(*large)):
        raise Refuted("a RAM of secrets reaches a handshake")
    sizes = {
        "control": netlist.expose("control", control),
        "declared": netlist.expose("declared", declared),
    }
    return Harness.around_netlist(netlist, "timing", ports=ports, sizes=sizes)


@pytest.mark.parametrize(
    "name", prove_but(IN_CI, [*BUILDS, "mlkem:export=yes", IN_CI[1]], quick=[])
)
def test_only_the_public_verdicts_steer_timing(name):
    timing(name).prove(1)


@pytest.mark.prove
@pytest.mark.parametrize("public", PUBLIC)
def test_the_proof_needs_each_of_them(public):
    with pytest.raises(Refuted):
        timing(SMALLEST, [public]).prove(1)


@pytest.mark.prove
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("store", "comparing_q != '0;", "comparing_q != '0 && !differs_o;"),
        ("mover", "{in_valid_i, in_data_i}", "{in_valid_i && in_data_i[0], in_data_i}"),
    ],
    ids=["a rejection", "an operand"],
)
def test_the_proof_fails_where_this_steers_timing(file, old, new, edit_rtl):
    edit_rtl(f"mlkem/rs_mlkem_{file}.sv", old, new)
    with pytest.raises(Refuted):
        timing(SMALLEST).prove(1)
