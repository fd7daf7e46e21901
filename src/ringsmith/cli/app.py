"""The application, and what its commands share."""

import json
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

CORE_HELP = "NAME[:key=value,...], as in fir:n=256,taps=64. `ringsmith list` has them all."
CoreArgument = Annotated[str, typer.Argument(metavar="CORE", help=CORE_HELP)]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Hex = Annotated[bool, typer.Option("--hex", help="Keys and signatures are hex, not raw bytes.")]
Port = Annotated[str | None, typer.Option(help="Use the board on this serial port.")]
MessageBytes = Annotated[
    int | None,
    typer.Option(min=0, metavar="N", help="Time a verifier on a message this long, not 33 bytes."),
]
Output = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write.")]


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)
