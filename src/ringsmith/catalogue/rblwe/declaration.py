"""The RBLWE scheme core."""

from functools import partial
from pathlib import Path

from ringsmith.catalogue import forms
from ringsmith.catalogue.encryption import commands, round_trip
from ringsmith.catalogue.multipliers.ours import DEFAULT_PRESET, PRESETS, SUBSET, candidates
from ringsmith.catalogue.multipliers.papers import TINA_256, TINA_512
from ringsmith.catalogue.random import declaration as random_unit
from ringsmith.model import failure, rblwe
from ringsmith.spec import (
    Algorithm,
    AlgorithmCode,
    Core,
    Field,
    Operation,
    Parameter,
    Preset,
    Scheme,
    SchemeCode,
    Stream,
    Twin,
    Values,
)

_WIDTHS = (8, 16, 32, 64)
_SCHEDULES = ("buffered", "streamed")
_TINA = {
    256: TINA_256(cycles={"keygen": 448, "encrypt": 1_120, "decrypt": 448}),
    512: TINA_512(cycles={"keygen": 896, "encrypt": 1_840, "decrypt": 896}),
}


def _full_width(v: Values) -> int:
    return int(max(v["mac"].width("d"), v["mac"].width("c")))


def _ample_width(v: Values) -> list[int]:
    """The narrowest that keeps up with c, and loads d in an eighth of the multiplier's cycles."""
    least = max(v["mac"].width("c"), 64 * v["n"] / (v["mac"].cycles or 1))
    return [width for width in _WIDTHS if least <= width <= _full_width(v)][:1]


def _swept_schedules(v: Values) -> tuple[str, ...]:
    """Both schedules are swept only around the multiplier with the least area × time."""
    mac = v["mac"]
    leanest = mac.entry is SUBSET and mac.values["outputs"] == 1 and v["lanes"] < v["n"] // 4
    return _SCHEDULES if leanest else ()


def _twins(values: Values) -> tuple[Twin, ...]:
    """The single-use control goes round the sequencer, whichever that is."""
    control, twins = "rs_rblwe_control", []
    around_the_sequencer = "rs_rblwe"
    if values["single_use"] == "yes":
        around_the_sequencer = f"{control}_single_use"
        twins.append(Twin("rs_rblwe", control, around_the_sequencer))
    if values["schedule"] == "streamed":
        twins.append(Twin(around_the_sequencer, control, f"{control}_streamed"))
        twins.append(Twin("rs_rblwe", "rs_rblwe_store", "rs_rblwe_store_streamed"))
    return tuple(twins)


def _core(values: Values) -> Core:
    width = values["width"]
    parameters = {
        "N": values["n"],
        "Width": width,
        **commands.switches(values),
        "Keyed": values["decoder"] == "keyed",
        "Block": values.get("ram") == "block",
        **{f"{stream.upper()}Width": values["mac"].width(stream) for stream in "gdc"},
    }
    random = Stream("random", "in", max(width, 32), "uniform random bits")
    streams = commands.streams(width, random)
    return Core(
        SCHEME, values, "rs_rblwe", parameters, streams, n=values["n"], twins=_twins(values)
    )


def _operations(core: Core) -> list[Operation]:
    n, decoder = core.n, core.values["decoder"]

    def binary(name: str) -> Field:
        return Field(name, n // 8, secret=True, form=forms.bits(n))

    cipher = commands.Cipher(
        a=Field("a", n, form=forms.residues(n, core.q)),
        p=Field("p", n, form=forms.residues(n, core.q)),
        message=binary("message"),
        plain_order=("a", "p", "message"),
        key_bytes=n // 4,
        noise=binary,
        keygen=lambda a, bits: rblwe.keygen(n, a=a, randomness=bits),
        encrypt=lambda key, message, bits: rblwe.encrypt(key, message, randomness=bits),
        decrypt=lambda key, ciphertext: rblwe.decrypt(key, ciphertext, decoder=decoder),
    )
    return commands.operations(cipher, core.values)


def _failure_bound(core: Core) -> float:
    return failure.rblwe_block_failure_bound(core.n, core.values["decoder"])


def _invariants(core: Core) -> str:
    if core.values["schedule"] == "streamed":  # its steps are an enum, of which any value is safe
        return ""
    inside = ".u_sequencer" if core.values["single_use"] == "yes" else ""
    return f"assert ($onehot(dut.u_core.u_control{inside}.step_q));"


SCHEME = Scheme(
    name="rblwe",
    code=SchemeCode.RBLWE,
    summary="RBLWE key generation, encryption and decryption around any multiplier",
    parameters=(
        Parameter("n", "coefficients in a polynomial; 256 is weak", rblwe.SIZES, 512),
        Parameter(
            "width",
            "bits in a beat of in and out; by default the wider of the multiplier's d and c",
            _WIDTHS,
            _full_width,
            swept=_ample_width,
        ),
        Parameter(
            "decoder", "keyed fails far less often; constant is smaller", rblwe.DECODERS, "keyed"
        ),
        *commands.PARAMETERS,
        commands.SINGLE_USE,
        Parameter(
            "schedule",
            "streamed takes fewer cycles, but sends c2 while it still takes the message",
            _SCHEDULES,
            "buffered",
            swept=_swept_schedules,
        ),
    ),
    core=_core,
    multiplier_q=256,
    presets={
        name: Preset(
            {"width": 8} if name in ("tiny", "small") else {},
            multipliers=multipliers,
            multipliers_for=partial(candidates, name),
        )
        for name, multipliers in PRESETS.items()
    },
    default_preset=DEFAULT_PRESET,
    algorithms=lambda core: [
        Algorithm("RBLWE", core.n, AlgorithmCode[f"RBLWE_{core.n}"], _operations(core))
    ],
    longest_job=lambda core: 16 * core.n,
    recipe=round_trip.recipe,
    with_noise=random_unit.beside,
    failure_bound=_failure_bound,
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    facts=lambda core: commands.datasheet_facts(core, _failure_bound(core)),
    invariants=_invariants,
    published=lambda core: _TINA[core.n],
    # The paper's core keeps its key.
    rebuilt={f"rblwe:n={n},mac=tina,single_use=no": row for n, row in _TINA.items()},
)
