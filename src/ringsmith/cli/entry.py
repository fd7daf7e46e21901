"""The program: from arguments to an exit status."""

import sys
from typing import NoReturn

import typer

from ringsmith.cli import (  # noqa: F401 (most of them add their commands)
    commands,
    exchange,
    faults,
    images,
    lab,
    leakage,
    programs,
    research,
    signatures,
    soc,
    statuses,
    streams,
    upkeep,
)
from ringsmith.cli.app import app
from ringsmith.errors import CheckError, RingsmithError


def main() -> None:
    streams.guard()
    try:
        with statuses.unwinding_on_a_signal():
            sys.exit(_run(research.with_bare_csv_filled(sys.argv[1:]) or ["--help"]))
    except CheckError as error:
        _fail(str(error), statuses.CHECK_FAILED)
    except RingsmithError as error:
        _fail(str(error))
    except typer.TyperException as error:
        _fail(f"{error.format_message().rstrip('.')}; see ringsmith --help")
    except OSError as error:  # no caller had any context to add
        where = f"{error.filename}: " if error.filename else "a system call failed: "
        _fail(f"{where}{error.strerror or error}")
    except streams.OutputLost as lost:
        if isinstance(lost.cause, BrokenPipeError):  # the reader closed the pipe
            sys.exit(statuses.CLOSED_PIPE)
        _fail(f"cannot write standard output: {lost.cause.strerror}")


def _run(arguments: list[str]) -> int | None:
    command = typer.main.get_command(app)
    try:
        status: int | None = command(arguments, prog_name="ringsmith", standalone_mode=False)
    except SystemExit as leaving:
        if isinstance(leaving.__context__, BrokenPipeError):  # Typer turns these into status 1
            raise leaving.__context__ from None
        raise
    finally:
        if sys.stdout:  # here, where a failure can still be reported
            sys.stdout.flush()
    return status


def _fail(message: str, status: int = statuses.ERROR) -> NoReturn:
    print("ringsmith:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(status)
