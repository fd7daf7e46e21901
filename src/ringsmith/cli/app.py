"""The application, and what its commands share."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ringsmith import targets
from ringsmith.cli.streams import is_standard_output
from ringsmith.errors import InputError
from ringsmith.spec.parameters import one_of

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

CORE_HELP = "NAME[:key=value,...], as in fir:n=256,taps=64. `ringsmith list` has them all."
CoreArgument = Annotated[str, typer.Argument(metavar="CORE", help=CORE_HELP)]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Hex = Annotated[bool, typer.Option("--hex", help="Read keys, signatures and ciphertexts as hex.")]
Port = Annotated[str | None, typer.Option(help="Use the board on this serial port.")]
MessageBytes = Annotated[
    int | None,
    typer.Option(min=0, metavar="N", help="Time a verifier on a message this long, not 33 bytes."),
]
Part = Annotated[
    str | None,
    typer.Option(help=f"The chip, which presets then suit: {one_of(list(targets.PARTS))}."),
]
Liberty = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Your standard cells' .lib file, for the target asic."),
]
TARGET_HELP = (
    f"By default the part's, or {targets.DEFAULT}. A clock rate needs {one_of(targets.timed())}."
)


def _folder(path: Path) -> Path:
    if is_standard_output(str(path)):
        raise InputError("a folder cannot go to standard output; give -o a folder's name")
    return path


Output = Annotated[
    Path,
    typer.Option("-o", "--output", metavar="DIR", callback=_folder, help="The folder to write."),
]


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)
