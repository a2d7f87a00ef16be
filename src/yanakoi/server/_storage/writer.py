"""Stores steps. Those that arrive during a commit share the next one, and so one wait for the disk."""

import asyncio
from functools import partial

import sqlalchemy as sa

from yanakoi.server import _metrics
from yanakoi.server._storage import store
from yanakoi.server._storage.database import Database
from yanakoi.server._storage.notices import Notices
from yanakoi.server._storage.store import Step


class Writer:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database = database
        self._notices = notices
        self._waiting: list[tuple[Step, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    def save(self, step: Step) -> asyncio.Future[bool]:
        """Resolves once the step is on disk, or to False if another process stored that version first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((step, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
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

    def _commit(self, batch: list[Step], connection: sa.Connection) -> set[int]:
        saved = store.save(connection, batch)
        self._notices.send(connection, [("version", step.table.id, step.table.version) for step in saved])
        return {id(step) for step in saved}
