"""The ports that a core's streams make."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringsmith.spec import Core, Stream


@dataclass(frozen=True)
class Port:
    name: str
    direction: str
    width: int

    @property
    def type(self) -> str:
        return "logic" if self.width == 1 else f"logic [{self.width - 1}:0]"


def ports(streams: Sequence[Stream]) -> list[Port]:
    found = [Port("clk_i", "input", 1), Port("rst_i", "input", 1)]
    for stream in streams:
        along, against = ("input", "output") if stream.direction == "in" else ("output", "input")
        found += [
            Port(f"{stream.name}_valid_{along[0]}", along, 1),
            Port(f"{stream.name}_ready_{against[0]}", against, 1),
            *(Port(f"{stream.name}_{each}_{along[0]}", along, w) for each, w in stream.signals),
        ]
    return found


def top_ports(core: Core) -> list[Port]:
    straps = (Port(each.name, "input", each.width) for each in core.straps)
    return [*ports(core.streams), *straps, *(Port(flag, "output", 1) for flag in core.flags)]
