"""Running a sweep's tasks: on this machine's cores, or on a Dask cluster."""

import contextlib
from collections.abc import Generator, Sequence

from ringsmith import records
from ringsmith.explore import tasks
from ringsmith.explore.tasks import Task
from ringsmith.records import Record
from ringsmith.tools.children import in_parallel
from ringsmith.tools.cluster import on_a_cluster

Finished = Generator[tuple[Task, Record | str], None, None]


def finish(
    waiting: Sequence[Task], scheduler: str | None = None, jobs: int | None = None
) -> Finished:
    """Each outcome as it comes. It is on record by then, so an interrupt loses none of them."""
    if waiting:
        if scheduler is None:
            running = in_parallel(tasks.run, waiting, jobs)
        else:
            running = on_a_cluster(
                tasks.run, waiting, scheduler, _all_workers_died, ". Finished points are kept"
            )
        with contextlib.closing(running):
            for task, outcome in running:
                if isinstance(outcome, Record):
                    records.keep(outcome)
                yield task, outcome


def _all_workers_died() -> Record | str:
    return "every worker that tried this point died"
