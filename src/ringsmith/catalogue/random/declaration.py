"""The unit's declaration."""

import functools
import random
from dataclasses import replace
from pathlib import Path

from ringsmith.errors import InputError
from ringsmith.model import entropy, ring
from ringsmith.model.sampling import RandomBytes
from ringsmith.spec import Core, Job, Parameter, Part, Reset, Stream, Unit, Values

NOISE = Stream("noise", "in", 1, "raw noise, a sample a beat; it is always ready")
ALARM = "alarm_o"
_INTERVAL = 20


def beside(core: Core) -> Core:
    """The same core, with the unit in front of its stream `random`."""
    if core.is_standard:
        raise InputError(
            f"{core.architecture} runs a standard, which needs an approved generator; "
            "the core random is not approved"
        )
    unit = _core({"width": core.width("random"), "interval": _INTERVAL})
    # The generator can be run backwards, so its state is as secret as the key.
    parts = {**core.parts, "random": Part(unit, Reset.ON_ZEROISE)}
    return replace(core, streams=noise_for_random(core), flags=unit.flags, parts=parts)


def noise_for_random(core: Core) -> tuple[Stream, ...]:
    return tuple(NOISE if each.name == "random" else each for each in core.streams)


def seeded(unit: Core, source: random.Random) -> tuple[bytes, RandomBytes]:
    """The samples of one seed, and what the unit then gives."""
    noise = source.randbytes(entropy.SEED_SAMPLES // 8)
    random_bytes = functools.partial(
        entropy.beats, entropy.random_words(noise), unit.width("random")
    )
    return ring.pack_bytes(ring.unpack_bits(noise)), random_bytes


def _core(values: Values) -> Core:
    parameters = {"Width": values["width"], "IntervalBits": values["interval"]}
    streams = (NOISE, Stream("random", "out", values["width"], "uniform random bits"))
    return Core(RANDOM, values, "rs_random", parameters, streams, flags=(ALARM,))


def _known_answers(core: Core, source: random.Random) -> list[Job]:
    noise, random_bytes = seeded(core, source)
    first = Job({"noise": noise, "random": random_bytes(1)}, "start")
    return [first, Job({"random": random_bytes(1024)}, "kibibyte")]


RANDOM = Unit(
    name="random",
    summary="Random bits from raw noise: health tests, conditioning and Grain-128a",
    parameters=(
        Parameter("width", "bits in a beat; 32 are made a cycle", (16, 32, 64, 96, 128), 32),
        Parameter("interval", "a seed gives 2^interval words", (10, 16, 20, 24), _INTERVAL),
    ),
    core=_core,
    known_answers=_known_answers,
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    facts=lambda _: {"seed_samples": entropy.SEED_SAMPLES},
)
