"""Parameters that say where a scheme keeps its sponge's state, its tables and its keys."""

from collections.abc import Mapping, Sequence

from ringsmith.errors import InputError
from ringsmith.spec import Chip, Core, Fabric, Parameter, Twin, Values
from ringsmith.spec.parameters import Value

_PERMUTATION_IN_RAM = 2_705  # cycles
_BUFFERED_BLOCK = 48
BUFFERED = "buffered"
SPONGE = Parameter(
    "sponge",
    f"where its state is; in RAM a permutation takes {_PERMUTATION_IN_RAM:,} cycles, "
    f"whatever `slices` is; {BUFFERED} needs 32 slices, and moves words while it permutes",
    lambda v: ("logic", "ram", *[BUFFERED] * (v["slices"] == 32)),
    "logic",
)
TABLES = Parameter(
    "tables",
    "where large constants are; ram lets synthesis make them the contents of block RAM",
    ("logic", "ram"),
    "logic",
    swept_for=lambda fabric: ("logic", "ram") if fabric.lut_inputs == 4 else (),
)
STORE = Parameter(
    "store",
    "where keys and other long byte strings are; spram is a large RAM with one port",
    ("block", "spram"),
    "block",
)

STATE_IN_RAM = Twin("rs_sponge", "rs_sponge_state", "rs_sponge_state_in_ram")


def hashing_facts(core: Core) -> dict[str, object]:
    """The cycles that a block of SHAKE256 takes, for a verifier's datasheet."""
    if core.values[SPONGE.name] == BUFFERED:
        return {"hashing_cycles": _BUFFERED_BLOCK}
    steps = 64 // core.values["slices"]
    permutation = _PERMUTATION_IN_RAM if core.values[SPONGE.name] == "ram" else 24 * steps
    return {"hashing_cycles": 17 * steps + permutation}


def buffered(user: str) -> Twin:
    return Twin(user, "rs_sponge", "rs_buffered_sponge")


def sponge_works(instance: str, values: Values) -> str:
    """The probe for a profile."""
    if values[SPONGE.name] == BUFFERED:
        return f"{instance}.running_q"
    return f"{instance}.step || !{instance}.state_ready"


def tables_in_ram(*users: str) -> list[Twin]:
    return [Twin(user, "rs_rom", "rs_rom_in_ram") for user in users]


def single_port(user: str) -> Twin:
    return Twin(user, "rs_ram", "rs_single_port_ram")


def suited(fabric: Fabric, slices: int) -> dict[str, Value]:
    """Without LUT RAM, the state would take 1,600 cells. `slices` is the width of the hashed words.

    The tables get block RAM only where SPRAM takes the store, and so leaves some free.
    """
    if fabric.lut_ram:
        return {}
    roomy: dict[str, Value] = {"store": "spram", "tables": "ram"} if fabric.sprams else {}
    return {"sponge": "ram", "slices": slices, **roomy}


def require_spram(core: Core, chip: Chip | None) -> None:
    if core.values.get(STORE.name) == "spram" and not (chip and chip.fabric.sprams):
        raise InputError(
            "store=spram needs a part that has SPRAM; name one, as up5k, or use store=block"
        )


def chosen(twins: Mapping[str, Sequence[Twin]], values: Values) -> tuple[Twin, ...]:
    """`twins` are by `key=value`."""
    settings = [f"{key}={value}" for key, value in values.items()]
    return tuple(twin for setting in settings for twin in twins.get(setting, ()))
