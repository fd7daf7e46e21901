"""Which cores a question to `explore` stands for."""

import pytest

from ringsmith.catalogue.registry import MULTIPLIERS
from ringsmith.cores import full_name, published_cores
from ringsmith.errors import InputError
from ringsmith.explore.space import sweep
from support.common import every_choice, own_multiplier, presets


def names(question, *also):
    return [core.name for core in sweep(question, also).cores]


def values(question, key):
    return {core.values.get(key) for core in sweep(question).cores}


@pytest.mark.parametrize(("n", "q"), [(256, 256), (512, 256), (512, 12289)])
def test_every_architecture_for_the_ring_is_swept(n, q):
    able = {name for name, entry in MULTIPLIERS.items() if q in entry.moduli(n)}
    bare = sweep(f"mac:n={n},q={q}").cores
    assert {(core.architecture, core.n, core.q) for core in bare} == {(a, n, q) for a in able}
    assert values(f"{'rblwe' if q == 256 else 'falcon'}:n={n}", "mac") == able


def test_presets_and_published_rows_are_in_the_sweeps():
    questions = ["mac:n=256/512", "rblwe:n=256/512,single_use=any", "mac:n=512/1024,q=12289"]
    swept = {name for question in questions for name in names(question)}
    assert swept >= set(map(full_name, [*presets("mac"), *presets("rblwe"), *published_cores()]))


def test_a_list_narrows_and_any_widens():
    assert values("fir:taps=4/ 256,n=512", "taps") == {4, 256}
    assert names("lfsr:segments=ANY") == every_choice(MULTIPLIERS["lfsr"], n=256)
    assert values("rblwe:mac=fir/tina", "mac") == {"fir", "tina"}
    assert values("rlwe:reducer=shift_add/barrett", "reducer") == {"shift-add", "barrett"}
    assert names("mac:preset=tiny/fast") == [full_name(f"mac:preset={p}") for p in ("tiny", "fast")]
    assert len(names("falcon:preset=any,n=512/1024")) == 4


def test_a_key_binds_only_the_cores_that_have_it():
    assert values("mac:ram=lut", "ram") == {"lut", None}
    assert values("rblwe:decoder=constant", "decoder") == {"constant"}
    assert values("rblwe:width=16", "width") == {16}


def test_what_changes_the_function_is_not_swept():
    assert [len(values("rblwe", key)) for key in ("n", "decoder", "operations")] == [1, 1, 1]
    assert [len(values("rlwe", key)) for key in ("n", "secret", "sampler")] == [1, 1, 1]


def test_a_baseline_in_a_scheme_is_swept_once_it_is_named():
    assert values("rblwe", "u") == {16, None}
    assert values("rblwe:mac=lamp", "u") == values("lamp:n=512", "u") > {16}


def test_the_largest_fir_joins_a_scheme_once_it_is_asked_for():
    assert 256 in values("mac:n=512", "taps") - values("rblwe", "taps")
    assert 256 in values("rblwe:mac=fir", "taps") & values("rblwe:step=8", "taps")


def test_also_joins_as_the_sweeps_multiplier(tmp_path):
    mine = own_multiplier(tmp_path / "Mine", n=256)
    assert names("tina", mine, "fir:taps=2") == ["tina:n=256", mine, full_name("fir:taps=2")]
    inside = full_name(f"rblwe:mac={mine},decoder=constant")
    assert names("rblwe:n=256,mac=tina,decoder=constant", mine)[1:] == [inside]
    assert names(f"rblwe:mac={mine},decoder=constant") == [inside]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["fur"], "no core 'fur'"),
        (["random"], "no choices to explore"),
        (["fir:taps=8/24"], "taps cannot be '24' here; use 2, 4, .* or any"),
        (["fir:taps="], "taps cannot be ''"),
        (["mac:tapz=8"], "no parameter 'tapz' here; use n, q, mac, lanes"),
        (["mac:n=100,taps=8"], "n cannot be '100'"),
        (["mac:n=512,q=7681"], "no core has all of"),
        (["rblwe:mac=fir/ntt"], "mac cannot be 'ntt'"),
        (["rblwe:mac=fir,lanes=4"], "no parameter 'lanes'"),
        (["mac:preset=huge"], "use tiny, small"),
        (["mac:n=512", "tina"], "cannot join this sweep; .* n = 512 and q = 256"),
        (["mac", "rblwe:n=256"], "cannot join this sweep"),
        (["rlwe", "ntt"], "no multiplier to replace"),
    ],
)
def test_a_wrong_question_says_what_is_allowed(arguments, message):
    with pytest.raises(InputError, match=message):
        names(*arguments)


@pytest.mark.parametrize("scheme", ["rblwe", "rlwe"])
def test_a_sweep_has_cores_that_keep_their_key_only_when_asked(scheme):
    default, keeping = (
        [core.name for core in sweep(f"{scheme}:n=256{keys}").cores]
        for keys in ("", ",single_use=no")
    )
    assert all("single_use=yes" in name for name in default)
    assert keeping == [name.replace("single_use=yes", "single_use=no") for name in default]
