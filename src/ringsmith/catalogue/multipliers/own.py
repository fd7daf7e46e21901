"""A user's own multiplier, as a catalogue entry."""

from ringsmith.catalogue.multipliers.contract import multiplier
from ringsmith.hdl import folders
from ringsmith.spec import Multiplier, Parameter


def from_folder(typed: str) -> Multiplier:
    folder = folders.read(typed)
    n, q, why = folder.n, folder.q, f"as {folder.manifest} says"
    return multiplier(
        name=folder.name,
        summary="Your own multiplier; its manifest fixes n and q",
        module=folder.top,
        parameters=(Parameter("n", why, lambda _: [n], n), Parameter("q", why, lambda _: [q], q)),
        module_parameters=lambda _: {},
        widths=lambda _: folder.widths,
        cycles=lambda _: None,
        sources=folder.sources,
    )
