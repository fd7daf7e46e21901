"""The parameters of a user's own multiplier: in its manifest, in names and in sweeps."""

import json
from pathlib import Path

import pytest

from ringsmith.check import check
from ringsmith.cores import full_name
from ringsmith.errors import InputError
from ringsmith.explore import space
from ringsmith.generate import generate
from ringsmith.hdl import manifests
from ringsmith.measure import measure
from ringsmith.sim import run
from support.common import on_icarus, own_multiplier

# A word picks the sign of c, and the width is a parameter of no effect that a scheme has too.
EDITS = [
    ("int N = 8", 'int N = 64, Bias = 0, width = 1, parameter Sign = "plus"'),
    ("sum_q + c_data_i", '8\'(Bias) + (Sign == "plus" ? sum_q + c_data_i : sum_q - c_data_i)'),
]
PARAMETERS = {"N": 8, "Bias": 0, "Sign": "plus"}
ONES = [{"g": [0] * 8, "d": [0] * 8, "c": [1] * 8}]


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Gives the folder ./mine these parameters."""
    monkeypatch.chdir(tmp_path)
    file = Path(own_multiplier(Path("mine"), *EDITS), "manifest.json")

    def declare(parameters):
        file.write_text(json.dumps(json.loads(file.read_text()) | {"parameters": parameters}))

    declare(PARAMETERS)
    return declare


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("./mine:Ways=4", "./mine has no parameter 'Ways'; use N, Bias or Sign"),
        ("rblwe:mac=./mine:Ways=4", "./mine has no parameter 'Ways'; use N, Bias or Sign"),
        ("mine:Bias=1,bias=2", "'Bias' is given twice"),
        ("mine:Bias", "'Bias' is not key=value"),
        ("mine:Bias=1);$finish", "Bias cannot be .*; use a whole number"),
        ("mine:Bias=4294967296", "of 32 bits"),
        ("mine:Bias=1/2", "only explore takes a list"),
        ('mine:Sign=a"b', "Sign cannot be .*; use a word"),
        ("~no-such-user/mine:N=8", "an unknown user"),
        ("mine:N=12", "N cannot be 12; use a power of two"),
    ],
)
def test_a_wrong_setting_is_refused_before_any_tool_runs(mine, name, message, tool_runs):
    with pytest.raises(InputError, match=message):
        full_name(name)
    assert not tool_runs


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ([1], "parameters cannot be .*; give an object"),
        ({"a(1), .b": 1}, "cannot name a parameter"),
        ({"Bias": 0.5}, "the parameter Bias cannot be 0.5"),
        ({"Bias": [1, 2]}, "the parameter Bias cannot be"),
        ({"Sign": '"); $finish; ("'}, "the parameter Sign cannot be"),
    ],
)
def test_wrong_parameters_in_a_manifest_are_bad_input(mine, parameters, message):
    mine(parameters)
    with pytest.raises(InputError, match=message):
        check("mine")


def test_values_may_be_spelt_as_people_and_programs_do(mine):
    mine({"N": 8.0, "Bias": "-3", "Fast": True, "Mask": "0x10"})
    assert manifests.read("mine").parameters == {"N": 8, "Bias": -3, "Fast": 1, "Mask": 16}


def test_n_follows_only_a_parameter_that_has_its_value(mine):
    assert manifests.read("mine").overridden([("n", "32")]).ring["n"] == 32
    mine({"N": 4})
    assert manifests.read("mine").overridden([("N", "32")]).ring["n"] == 8


def test_a_folders_name_may_have_a_colon(mine):
    Path("mine").rename("a:b=c")
    assert manifests.split("a:b=c") == ("a:b=c", [])
    assert manifests.split("./a:b=c: N = 8 ,") == ("./a:b=c", [("N", "8")])


@pytest.mark.thorough
def test_the_manifest_sets_the_tops_parameters_and_a_name_overrides_them(mine, icarus):
    assert next(run("mine", ONES))["w"] == [1] * 8
    assert next(run("mine:bias=-2,Sign=less", ONES))["w"] == [253] * 8
    large = measure("./mine:n=16", "cmos")
    assert (large.core, large.cycles) == ("./mine:N=16,Bias=0,Sign=plus", 16 + 16 + 16 * 17)
    assert 16 * (1 + 8) < large.ffs < 32 * (1 + 8)  # g and d are most of them
    assert "PASS" in on_icarus(icarus, generate("mine:N=16", "ip"), "-Wno-implicit")


@pytest.mark.thorough
def test_a_manifest_may_set_only_what_the_top_has(mine):
    mine({"Ways": 2})
    with pytest.raises(InputError, match="no parameter 'Ways' to set; use N, Bias, width or Sign"):
        check("mine")
    mine(None)
    with pytest.raises(InputError, match=r"manifest\.json lists no parameters"):
        full_name("mine:N=8")


@pytest.mark.thorough
def test_ports_and_refusals_follow_the_parameters(mine):
    source = Path("mine/my_multiplier.sv")
    guard = 'if (Bias > 9) $error("too much bias");\nendmodule'
    text = source.read_text().replace("[7:0] d_data_i", "[7+Bias:0] d_data_i")
    source.write_text(text.replace("endmodule", guard))
    assert "d has 12 bits" in check("mine:Bias=4")[2].detail
    assert "too much bias" in check("mine:Bias=24")[0].detail


@pytest.mark.thorough
def test_a_scheme_keeps_its_own_keys_apart_from_the_folders(mine):
    mine({**PARAMETERS, "width": 1})
    whole = full_name("rblwe:mac=./mine:N=256:Bias=2:width=5,width=16")
    assert "mac=./mine:N=256:Bias=2:Sign=plus:width=5," in whole and ",width=16" in whole
    assert full_name(whole) == whole
    assert full_name("RBLWE:n=256, mac=mine:width=5, bias=2, width=16") == whole
    with pytest.raises(InputError, match=r"no parameter 'ways'; use .*decoder.*Bias"):
        full_name("rblwe:n=256,mac=./mine,Ways=4")


@pytest.mark.thorough
def test_explore_sweeps_a_list_wherever_the_folder_is_named(mine):
    def swept(*arguments):
        cores = [each.multiplier or each for each in space.sweep(*arguments).cores]
        return [(e.n, e.module_parameters["Bias"]) for e in cores if e.own_sources]

    assert swept("mine:Bias=1/2,N=8/16") == [(8, 1), (16, 1), (8, 2), (16, 2)]
    assert swept("slide:n=8", ["mine:Bias=1/2"]) == [(8, 1), (8, 2)]
    assert swept("rblwe:n=256,mac=./mine,Bias=1/2") == [(256, 1), (256, 2)]
    assert swept("rblwe:n=256/512,mac=./mine:Bias=1") == [(256, 1), (512, 1)]
    assert swept("rblwe:n=256,preset=tiny,mac=./mine:Bias=1/2") == [(256, 1), (256, 2)]
    assert swept("rblwe:n=256,mac=slide", ["mine:N=256,Bias=1/2"]) == [(256, 1), (256, 2)]
