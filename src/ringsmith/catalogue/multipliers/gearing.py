"""A multiplier behind a preset's ports, so that a part changes what is inside and no port."""

from dataclasses import replace

from ringsmith.catalogue.multipliers.ours import FIR, PRESETS, SUBSET
from ringsmith.spec import Core, Parameter, Part, Values

GEARED = (FIR, SUBSET)
OWN = "own"


def _presets(v: Values) -> tuple[str, ...]:
    if v.get("head_start") == "yes":  # a width converter would take back the cycles it saves
        return (OWN,)
    return (OWN, *(name for name, sizes in PRESETS.items() if v["n"] in sizes))


PORTS = Parameter(
    "ports",
    "the preset of mac whose port widths it takes, at n = 256 or 512",
    _presets,
    OWN,
)


def behind(core: Core, preset: Core, name: str) -> Core:
    """The core with the ports of `preset`, which is called `name`.

    Its cycles come from simulation.
    """
    if core.streams == preset.streams:
        return core
    widths = {f"{stream.upper()}Width": preset.width(stream) for stream in "gdc"}
    inner = {f"Inner{stream.upper()}Width": core.width(stream) for stream in "gdc"}
    return replace(
        core,
        values={**core.values, PORTS.name: name},
        module="rs_width_adapter",
        module_parameters={**widths, **inner},
        parts={"inner": Part(core, behind=True)},
        streams=preset.streams,
        cycles=None,
    )
