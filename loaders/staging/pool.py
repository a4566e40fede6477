"""Stages many scopes on this machine. Threads, because a notebook cannot safely start Python processes."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

from loaders.sources import ByteBudget, RemoteFile, Source
from loaders.staging.stage import SharedResources, Staged, Task, stage

CONNECTIONS = 4


def stage_locally(
    tasks: Sequence[Task],
    source: Source,
    on_bytes: Callable[[RemoteFile, int], None],
    on_staged: Callable[[Task, Staged], None],
) -> None:
    budget = ByteBudget(tasks[0].limits.max_inflight_bytes)
    resources = SharedResources(source, budget, threading.Semaphore(CONNECTIONS), on_bytes=on_bytes)
    with ThreadPoolExecutor(CONNECTIONS + min(os.cpu_count() or 1, 8), "stage") as pool:
        try:
            futures = [pool.submit(lambda task: on_staged(task, stage(task, resources)), task) for task in tasks]
            for future in futures:
                while wait([future], timeout=0.5).not_done:
                    pass  # on Windows only a timed wait notices Ctrl-C
                future.result()
        except BaseException:
            # Each worker gives back its reservation as it ends, and the pool waits for that.
            resources.cancel.set()
            pool.shutdown(wait=False, cancel_futures=True)
            source.close()
            raise
