"""Requests that arrive while the database is at work share its next trip, and so one wait for the disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Ask = TypeVar("Ask")
Answer = TypeVar("Answer")

# A trip costs more than several rows do, so under load a few are let gather.
_GATHER_SECONDS = 0.016


class Batches(Generic[Ask, Answer]):
    def __init__(self, run: Callable[[list[Ask]], Awaitable[Sequence[Answer]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Ask, asyncio.Future[Answer]]] = []
        self._task: asyncio.Task[None] | None = None
        self._last = 0.0
        self._crowded = False

    def ask(self, request: Ask) -> asyncio.Future[Answer]:
        """The answer, from a trip that starts after this call."""
        done: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            if self._crowded and (pause := self._last + _GATHER_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            batch, self._waiting, self._last = self._waiting, [], time.monotonic()
            try:
                answers = await self._run([request for request, _ in batch])
            except Exception as error:
                for _, done in batch:
                    if not done.done():
                        done.set_exception(error)
            else:
                for (_, done), answer in zip(batch, answers, strict=True):
                    if not done.done():
                        done.set_result(answer)
            self._crowded = len(batch) + len(self._waiting) > 1
