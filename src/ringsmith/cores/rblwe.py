"""The RBLWE scheme core."""

from ringsmith.cores import encryption
from ringsmith.cores.declaration import Core, Parameter, Preset, Scheme, Stream, Values
from ringsmith.cores.multipliers import DEFAULT_PRESET, PRESETS
from ringsmith.model.rblwe import DECODERS, SIZES

_WIDTHS = (8, 16, 32, 64)


def _full_width(v: Values) -> int:
    return int(max(v["mac"].width("d"), v["mac"].width("c")))


def _ample_width(v: Values) -> list[int]:
    """The narrowest that keeps up with c, and loads d in an eighth of the multiplier's cycles."""
    least = max(v["mac"].width("c"), 64 * v["n"] / (v["mac"].cycles or 1))
    return [width for width in _WIDTHS if least <= width <= _full_width(v)][:1]


def _core(values: Values) -> Core:
    width = values["width"]
    parameters = {
        "N": values["n"],
        "Width": width,
        **encryption.command_switches(values),
        "Keyed": values["decoder"] == "keyed",
        "Block": values.get("ram") == "block",
        **{f"{stream.upper()}Width": values["mac"].width(stream) for stream in "gdc"},
    }
    random = Stream("random", "in", max(width, 32), "uniform random bits")
    return Core("rblwe", "rblwe", values, "rs_rblwe", parameters, encryption.streams(width, random))


RBLWE = Scheme(
    name="rblwe",
    summary="RBLWE key generation, encryption and decryption around any multiplier",
    degree=Parameter("n", "coefficients in a polynomial; 256 is weak", SIZES, 512),
    parameters=(
        Parameter(
            "width",
            "bits in a beat of in and out; by default the wider of the multiplier's d and c",
            _WIDTHS,
            _full_width,
            swept=_ample_width,
        ),
        Parameter("decoder", "keyed fails far less often; constant is smaller", DECODERS, "keyed"),
        *encryption.COMMAND_PARAMETERS,
    ),
    core=_core,
    multiplier_q=256,
    presets={
        name: Preset(multipliers, {"width": 8} if name in ("tiny", "small") else {})
        for name, multipliers in PRESETS.items()
    },
    default_preset=DEFAULT_PRESET,
)
