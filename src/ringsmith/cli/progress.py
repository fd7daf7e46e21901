"""Progress on standard error: a live line on a terminal, and plain lines elsewhere."""

import contextlib
import logging
import time
from collections.abc import Iterator

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

_SECONDS_BETWEEN_LINES = 5


class Reporter(logging.Handler):
    def __init__(self, live: Progress) -> None:
        super().__init__()
        self._live = live
        self._task = live.add_task("Starting")
        self._last_line = time.monotonic()
        self._tally = ""

    def emit(self, record: logging.LogRecord) -> None:
        """A step begins. Warnings announce a download or a long wait, so they stay on screen."""
        self._live.update(self._task, description=f"{self._tally}{record.getMessage()}")
        if self._live.disable or record.levelno >= logging.WARNING:
            self._print(record.getMessage())

    def count(self, text: str) -> None:
        """A step has got this far."""
        self._live.update(self._task, description=text)
        if self._live.disable and time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
            self._print(text)

    def tally(self, text: str) -> None:
        """So much of a long job is done. It stays in front of the steps that follow."""
        self._tally = f"{text}. "
        self._live.update(self._task, description=text)
        if self._live.disable:
            self._print(text)

    def _print(self, text: str) -> None:
        self._live.console.print(text, markup=False, highlight=False, soft_wrap=True)
        self._last_line = time.monotonic()


@contextlib.contextmanager
def reporting(*, live: bool = True) -> Iterator[Reporter]:
    console = Console(stderr=True)
    display = Progress(
        SpinnerColumn(),
        TextColumn("{task.description}", markup=False),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (live and console.is_terminal),
    )
    reporter, logger = Reporter(display), logging.getLogger("ringsmith")
    logger.setLevel(logging.INFO)
    logger.addHandler(reporter)
    try:
        with contextlib.nullcontext() if display.disable else display:
            yield reporter
    finally:
        logger.removeHandler(reporter)
