"""The program: from arguments to an exit status."""

import sys

import typer

from ringsmith.cli import commands, exchange, research  # noqa: F401 (they add their commands)
from ringsmith.cli.app import app
from ringsmith.errors import CheckError, RingsmithError

_CHECK_FAILED, _BAD_USAGE, _INTERRUPTED = 1, 2, 130


def main() -> None:
    arguments = research.with_bare_csv_filled(sys.argv[1:]) or ["--help"]
    try:
        sys.exit(app(arguments, prog_name="ringsmith", standalone_mode=False))
    except RingsmithError as error:
        _fail(str(error), _CHECK_FAILED if isinstance(error, CheckError) else _BAD_USAGE)
    except typer.TyperException as error:
        _fail(f"{error.format_message().rstrip('.')}; see ringsmith --help", _BAD_USAGE)
    except typer.Abort:
        sys.exit(_INTERRUPTED)


def _fail(message: str, status: int) -> None:
    print("ringsmith:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(status)
