"""Stores steps. Those that arrive during a commit share the next one, and so one wait for the disk."""

import asyncio
import time
from functools import partial

import sqlalchemy as sa

from yanakoi.server import _metrics
from yanakoi.server._storage import steps
from yanakoi.server._storage.database import Database
from yanakoi.server._storage.notices import Notices
from yanakoi.server._storage.steps import Step

_GATHER_SECONDS = 0.008


class Writer:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database = database
        self._notices = notices
        self._waiting: list[tuple[Step, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None
        self._last = 0.0
        self._crowded = False

    def save(self, step: Step) -> asyncio.Future[bool]:
        """Resolves once the step is on disk, or to False if another process stored that version first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((step, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            # A transaction costs more than several rows do, so under load a few are let gather.
            if (pause := self._last + _GATHER_SECONDS - time.monotonic()) > 0 and self._crowded:
                await asyncio.sleep(pause)
            batch, self._waiting, self._last = self._waiting, [], time.monotonic()
            try:
                with _metrics.COMMITS.time():
                    saved = await self._database.write(partial(self._commit, [step for step, _ in batch]))
            except Exception as error:
                for _, done in batch:
                    if not done.done():
                        done.set_exception(error)
            else:
                for step, done in batch:
                    if not done.done():
                        done.set_result(id(step) in saved)
            self._crowded = len(batch) + len(self._waiting) > 1

    def _commit(self, batch: list[Step], connection: sa.Connection) -> set[int]:
        saved = steps.save(connection, batch)
        self._notices.send(connection, [("version", step.table.id, step.table.version) for step in saved])
        return {id(step) for step in saved}
