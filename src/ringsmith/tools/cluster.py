"""Work on a Dask cluster."""

import logging
from collections.abc import Callable, Generator, Sequence

from ringsmith.errors import InputError, ToolError
from ringsmith.tools.children import Item, Result

_CONNECT_SECONDS = 5
_log = logging.getLogger(__name__)


def on_a_cluster(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    scheduler: str,
    when_fatal: Callable[[], Result],
    after_a_failure: str = "",
) -> Generator[tuple[Item, Result], None, None]:
    """Each result as it comes. `when_fatal` stands in for an item that kills every worker."""
    try:
        import distributed
    except ImportError as error:
        raise ToolError(
            "Dask is missing; install ringsmith with its extra cluster, "
            "as in: pip install '.[cluster]'"
        ) from error
    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {scheduler!r}; give its address, as in tcp://host:8786"
        ) from error

    with client:
        if not client.nthreads():
            _log.warning("The cluster has no worker yet; waiting for one")
        futures = {client.submit(work, item, pure=False): item for item in items}
        for future in distributed.as_completed(futures, loop=client.loop):
            try:
                outcome = future.result()
            except distributed.KilledWorker:
                outcome = when_fatal()
            except Exception as error:  # Dask raises whatever went wrong over there
                raise ToolError(
                    f"the cluster failed: {error!r}; check that it is up, and that its workers "
                    f"have this ringsmith{after_a_failure}"
                ) from error
            future.release()
            yield futures[future], outcome
