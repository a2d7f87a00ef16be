"""Maps a function over tasks: in this process, on local processes, or on a Ray cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import islice
from typing import Any, Self

from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.options import is_whole
from yanakoi.research.tasks import AHEAD, RETRIES, Result, Task, WorkerLost
from yanakoi.search.cores import cores

_MOST_JOBS = 1024
_MOST_JOBS_ON_WINDOWS = 61  # a ProcessPoolExecutor there refuses more


def checked_count(name: str, value: Any, most: int) -> int:
    if not is_whole(value) or not 1 <= value <= most:
        raise InputError(f"{name} must be a whole number from 1 to {most:,}, not {quote(value)}")
    return int(value)


class Workers:
    """`jobs` local processes (one for each core if None, and none at all for 1), or the cluster at `ray`.

    Windows runs 61 at most. Workers live until `close`, so what they import and compile serves every `map`.
    """

    def __init__(self, jobs: int | None = None, ray: str | None = None) -> None:
        self._jobs = cores() if jobs is None else checked_count("jobs", jobs, _MOST_JOBS)
        if sys.platform == "win32":
            self._jobs = min(self._jobs, _MOST_JOBS_ON_WINDOWS)
        self._pool: _Pool | None = None
        self._cluster = None
        if ray is not None:
            from yanakoi.research.cluster import Cluster

            self._cluster = Cluster(ray)

    @property
    def count(self) -> int:
        """How many tasks run at once."""
        return self._cluster.cores() if self._cluster else self._jobs

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Generator[Result, None, None]:
        """Each task's result, in task order. The function, tasks, results and errors must be picklable.

        A task whose worker dies runs again, so it should depend on nothing but its argument. An error
        that a task raises is raised here, in its turn.
        """
        if self._cluster:
            return self._cluster.map(function, tasks)
        if self._jobs == 1:
            return (function(task) for task in tasks)
        return self._map_locally(function, tasks)

    def close(self) -> None:
        """Stop the workers, even in the middle of a task."""
        if self._pool:
            self._pool.close()
        if self._cluster:
            self._cluster.close()
        self._pool = self._cluster = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _map_locally(
        self, function: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        waiting, deaths = iter(tasks), 0
        running: deque[tuple[Task, Future[Result]]] = deque()
        while True:
            for task in islice(waiting, AHEAD * self._jobs - len(running)):
                running.append((task, self._submit(function, task)))
            if not running:
                return
            if not _is_lost(running[0][1]):
                deaths = 0
                yield running.popleft()[1].result()
                continue
            deaths += 1
            self.close()  # one death breaks the whole pool
            if deaths > RETRIES:
                raise WorkerLost(
                    "It crashes or runs out of memory, or a script starts workers without "
                    'if __name__ == "__main__"'
                )
            running = deque(
                (task, self._submit(function, task) if _is_lost(future) else future)
                for task, future in running
            )

    def _submit(self, function: Callable[[Task], Result], task: Task) -> Future[Result]:
        self._pool = self._pool or _Pool(self._jobs)
        try:
            return self._pool.executor.submit(function, task)
        except (BrokenProcessPool, OSError, ValueError):  # the last two if it breaks while starting a worker
            lost: Future[Result] = Future()
            lost.set_exception(BrokenProcessPool())
            return lost


def _is_lost(future: Future[Any]) -> bool:
    """Wait for a task, and say whether its worker died."""
    return isinstance(future.exception(), BrokenProcessPool)


class _Pool:
    """Processes that end when their lifeline closes, which also happens if this process is killed."""

    def __init__(self, jobs: int) -> None:
        context = multiprocessing.get_context("spawn")  # forking is unsafe once there are threads
        theirs, self._lifeline = context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(jobs, context, _start_worker, (theirs,))

    def close(self) -> None:
        self._lifeline.close()
        self.executor.shutdown()


def _start_worker(lifeline: Any) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    threading.Thread(target=watch, daemon=True).start()
