"""The exit statuses, and those of signals and crashes. It imports little, as it runs first."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterator

CHECK_FAILED, ERROR = 1, 2
_SIGNALLED = 128  # plus the signal's number, as a shell has it
INTERRUPTED, CLOSED_PIPE = 130, 141
_SECONDS_TO_REPEAT = 0.01


class _Interrupt(KeyboardInterrupt):
    """Ctrl-C, as a subclass, so that `python -m` keeps our exit status.

    Python takes a plain KeyboardInterrupt that leaves `exec` or `eval` for an uncaught one, and
    later kills itself with SIGINT. Dataclasses and type hints run code in that way.
    """


def exit_at_once_on_a_signal() -> None:
    """Makes a signal exit at once. It is for times when there is nothing to clean up."""
    _handle(lambda number, _: os._exit(_SIGNALLED + number))


@contextlib.contextmanager
def unwinding_on_a_signal() -> Iterator[None]:
    """A signal raises an exception, so that children are ended and partial files removed.

    It gives the status even if a library swallows that exception, or turns it into another.
    """
    import threading

    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        received.append(number)
        raise _Interrupt if number == signal.SIGINT else SystemExit(_SIGNALLED + number)

    def repeat(dropped: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised in a finaliser, and the work would go on."""
        if received and isinstance(dropped.exc_value, KeyboardInterrupt | SystemExit):
            threading.Timer(_SECONDS_TO_REPEAT, os.kill, (os.getpid(), received[0])).start()
        else:
            sys.__unraisablehook__(dropped)

    sys.unraisablehook = repeat
    try:
        try:
            _handle(unwind)
            yield
        finally:
            exit_at_once_on_a_signal()
    finally:
        if received:
            raise SystemExit(_SIGNALLED + received[0]) from None


@contextlib.contextmanager
def crashes_reported() -> Iterator[None]:
    """Python's own status for an uncaught exception is 1, which would read as a verdict."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        sys.excepthook(*sys.exc_info())
        sys.exit(ERROR)


def _handle(handler: Callable[[int, object], object]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # A signal that the caller ignores, as under nohup, stays ignored.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is not signal.SIG_IGN:
            signal.signal(getattr(signal, name), handler)
