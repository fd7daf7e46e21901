"""A simulated board, with its UART pins behind a pseudo-terminal."""

import contextlib
import os
import select
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from ringsmith.board import sources
from ringsmith.board.catalogue import Board
from ringsmith.device.simulator import Simulator, Traffic, simulate
from ringsmith.model.sampling import RandomBytes
from ringsmith.spec import Core, Entry, Stream
from ringsmith.tools import conda

_STREAMS = (
    Stream("waves", "in", 8, "the ring oscillators' levels"),
    Stream("rx", "in", 8, "bytes for the board"),
    Stream("tx", "out", 8, "bytes from it"),
)
_STINT = 8_000  # cycles between polls of the terminal
_REST = 0.005  # seconds to sleep when no byte has moved


@contextlib.contextmanager
def on_a_terminal(
    board: Board, core: Core | None, levels: RandomBytes = os.urandom
) -> Iterator[str]:
    """`levels` stands in for the jitter of the oscillators."""
    conda.require_posix("a simulated board")
    import tty  # not on Windows, where the rest of the package still imports

    bench = Core(Entry(name=board.name), {}, "", {}, _STREAMS)
    with contextlib.ExitStack() as stack:
        simulator = stack.enter_context(
            simulate(bench, design=sources.simulated_design(board, core))
        )
        ours, theirs = os.openpty()
        for end in (ours, theirs):
            stack.callback(os.close, end)
        tty.setraw(theirs)
        os.set_blocking(ours, False)

        stop, pool = threading.Event(), stack.enter_context(ThreadPoolExecutor(1))
        stack.callback(pool.submit(_serve, simulator, ours, levels, stop).result)
        stack.callback(stop.set)
        yield os.ttyname(theirs)


def _serve(simulator: Simulator, terminal: int, levels: RandomBytes, stop: threading.Event) -> None:
    waiting = said = b""
    while not stop.is_set():
        if select.select([terminal], [], [], 0 if waiting or said else _REST)[0]:
            waiting += os.read(terminal, 4096)
        inputs = {"waves": levels(_STINT), "rx": waiting}
        reply = simulator.exchange(inputs, 2**32, Traffic(cycle_limit=_STINT))
        waiting, said = waiting[len(waiting) - reply.unread_beats :], reply.outputs["tx"]
        with contextlib.suppress(BlockingIOError):  # as on a real line, what nobody reads is lost
            os.write(terminal, said)
