"""Outside its gadgets, the masked core's shares stay apart, also after synthesis."""

import pytest

from ringsmith.catalogue.names import resolve
from support import sides

pytestmark = pytest.mark.prove

SMALL = "mlkem:set=512,masked=yes,preset=small"
BUILDS = [SMALL, "mlkem:set=512,masked=yes", "mlkem:set=1024,masked=yes,preset=fast,export=yes"]


@pytest.mark.parametrize("target", ["xc7", "ecp5"])
@pytest.mark.parametrize("name", BUILDS)
def test_the_shares_meet_only_in_gadgets_and_steer_nothing(name, target):
    core = resolve(name)
    found = sides.Sides(sides.mapped(core, target))
    assert (found.meetings(), found.steered()) == ([], [])

    assert len(found.named("u_chi.g_share...\\.cross_q")) == 2 * 25 * core.values["slices"]
    for place, side in enumerate((sides.FIRST, sides.SECOND)):
        for register in (rf"g_share.{place}..equal_q", rf"u_carry.g_share.{place}..inner_q"):
            nets = found.named(register)
            assert nets and {found.of[each] for each in nets} == {side}


@pytest.mark.parametrize(
    ("file", "old", "new", "check"),
    [
        ("masked_bytes", ".differs_i(1'b0)", ".differs_i(equal[0])", "steered"),
        (
            "chooser",
            "last_q <= stored_i;",
            "last_q <= {stored_i[0], last_q[1]} ^ stored_i;",
            "meetings",
        ),
    ],
)
def test_it_sees_where_they_do(file, old, new, check, edit_rtl):
    edit_rtl(f"mlkem/rs_mlkem_{file}.sv", old, new)
    assert getattr(sides.Sides(sides.mapped(resolve(SMALL), "xc7")), check)()
