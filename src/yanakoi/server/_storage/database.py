"""Runs blocking database work in threads, so that the event loop never waits for it."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from yanakoi.server._refusal import Refusal
from yanakoi.server._storage.engine import connect, first_line, writing

T = TypeVar("T")
_READERS = 3
_MOST_WAITING = 5_000
_log = logging.getLogger("yanakoi")


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.is_sqlite = url.drivername == "sqlite"
        writers = 1 if self.is_sqlite else 3
        self._engine = connect(url, writers)
        # Reading outside a transaction spares two round trips.
        self._reading = connect(url, _READERS, isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(_READERS, "database-read")
        self._writers = ThreadPoolExecutor(writers, "database-write")
        self._waiting = 0
        self._down = False

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        """Run queries. Raises Refusal if the database cannot answer."""
        return await self._run(self._readers, work, write=False)

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Run one transaction, which is on disk when this returns. `work` may be run twice."""
        return await self._run(self._writers, work, write=True)

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown()
        self._engine.dispose()
        self._reading.dispose()

    async def _run(self, pool: ThreadPoolExecutor, work: Callable[[sa.Connection], T], write: bool) -> T:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("busy", "The database has too much to do. Try again in a moment.")
        self._waiting += 1
        try:
            result = await asyncio.get_running_loop().run_in_executor(pool, self._attempt, work, write)
        except (OperationalError, InterfaceError, InternalError) as error:
            if not self._down:
                _log.error("The database does not answer: %s", first_line(error))
            self._down = True
            raise Refusal("database-down", "The database does not answer. Try again in a moment.") from None
        finally:
            self._waiting -= 1
        if self._down and write:
            self._down = False
            _log.warning("The database answers again")
        return result

    def _attempt(self, work: Callable[[sa.Connection], T], write: bool, again: bool = True) -> T:
        committing = False
        try:
            with writing(self._engine) if write else self._reading.connect() as connection:
                result = work(connection)
                committing = write
        except DBAPIError as error:
            # Pooled connections die in a restart. A lost commit may have happened, so it is not repeated.
            if again and error.connection_invalidated and not committing:
                return self._attempt(work, write, again=False)
            raise
        return result
