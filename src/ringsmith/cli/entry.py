"""The program: from arguments to an exit status."""

import signal
import sys
from typing import NoReturn

import typer

from ringsmith.cli import (  # noqa: F401 (four of them add their commands)
    commands,
    exchange,
    manual,
    research,
    streams,
    upkeep,
)
from ringsmith.cli.app import app
from ringsmith.errors import CheckError, RingsmithError

_CHECK_FAILED, _BAD_USAGE = 1, 2
_SIGNALLED = 128  # plus the signal's number, as a shell has it
_INTERRUPTED, _CLOSED_PIPE = 130, 141


def main() -> None:
    streams.guard()
    for name in ("SIGTERM", "SIGHUP"):
        # One that the caller has set to be ignored, as nohup does, stays so.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), _unwind)
    try:
        sys.exit(_run(research.with_bare_csv_filled(sys.argv[1:]) or ["--help"]))
    except RingsmithError as error:
        _fail(str(error), _CHECK_FAILED if isinstance(error, CheckError) else _BAD_USAGE)
    except typer.TyperException as error:
        _fail(f"{error.format_message().rstrip('.')}; see ringsmith --help", _BAD_USAGE)
    except OSError as error:  # one that nothing on its way could say more about
        where = f"{error.filename}: " if error.filename else "a system call failed: "
        _fail(f"{where}{error.strerror or error}", _BAD_USAGE)
    except streams.OutputLost as lost:
        if isinstance(lost.cause, BrokenPipeError):  # whoever read it has had enough
            sys.exit(_CLOSED_PIPE)
        _fail(f"cannot write standard output: {lost.cause.strerror}", _BAD_USAGE)
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(_INTERRUPTED)


def _run(arguments: list[str]) -> int | None:
    command = typer.main.get_command(app)
    manual.polish(command)
    try:
        status: int | None = command(arguments, prog_name="ringsmith", standalone_mode=False)
    finally:
        if sys.stdout:  # here, where a failure can still be reported
            sys.stdout.flush()
    return status


def _unwind(number: int, _frame: object) -> NoReturn:
    """An exception, so that children are ended and partial files removed on its way."""
    sys.exit(_SIGNALLED + number)


def _fail(message: str, status: int) -> None:
    print("ringsmith:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(status)
