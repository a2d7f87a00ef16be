"""Runs tasks on a Ray cluster."""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from yanakoi.engine.errors import InputError, quote
from yanakoi.research.extras import needs
from yanakoi.research.tasks import AHEAD, RETRIES, Result, Task, WorkerLost

with needs("ray"):
    import ray
    from ray import exceptions

_CONNECT_SECONDS = 10


class Cluster:
    """A connection to the cluster at `address`. If the program has its own already, that one is used."""

    def __init__(self, address: str) -> None:
        self._ours = not ray.is_initialized()
        if self._ours:
            _connect(address)
        self._call: Any = ray.remote(num_cpus=1, max_retries=RETRIES)(_call)

    def cores(self) -> int:
        return max(1, int(ray.cluster_resources().get("CPU", 0)))

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Generator[Result, None, None]:
        shared = ray.put(function)  # sent to each node once, however much it carries
        waiting, ahead = iter(tasks), AHEAD * self.cores()
        running: deque[Any] = deque()
        try:
            while True:
                running.extend(self._call.remote(shared, t) for t in islice(waiting, ahead - len(running)))
                if not running:
                    return
                yield _result(running.popleft())
        finally:
            if ray.is_initialized():
                for reference in running:
                    ray.cancel(reference)

    def close(self) -> None:
        if self._ours:
            ray.shutdown()


def _call(function: Callable[[Task], Result], task: Task) -> Result:
    return function(task)


def _result(reference: Any) -> Any:
    try:
        return ray.get(reference)
    except exceptions.RayTaskError as error:
        raise error.cause from error
    except (exceptions.WorkerCrashedError, exceptions.NodeDiedError, exceptions.OutOfMemoryError) as error:
        raise WorkerLost("It crashes or runs out of memory; see the cluster's logs") from error


def _connect(address: str) -> None:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        if address != "auto":
            _knock(address)
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Ray cluster at {quote(address)}: {error}") from error


def _knock(address: str) -> None:
    """Ray itself tries a dead address for many minutes."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    if not parts.hostname or not parts.port:
        raise ValueError("an address is HOST:PORT, ray://HOST:PORT or auto")
    socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
