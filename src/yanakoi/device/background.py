"""Work that no request waits for. It shares one thread with the requests, so it runs in slices."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

# Long enough for an answer to leave, and for a request that was sent meanwhile to arrive.
_BREATH_SECONDS = 0.004


class Background:
    def __init__(self) -> None:
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._requests = 0
        self._idle = asyncio.Event()
        self._idle.set()

    @contextmanager
    def request(self) -> Iterator[None]:
        """No slice begins during this, or each of a request's reads and writes would wait for one."""
        self._requests += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._requests -= 1
            if not self._requests:
                self._idle.set()

    async def give_way(self) -> None:
        """Call this before each slice."""
        await asyncio.sleep(_BREATH_SECONDS)
        while self._requests:
            await self._idle.wait()
            await asyncio.sleep(_BREATH_SECONDS)

    def start(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Run the job, unless one of this name is running."""

        async def run() -> None:
            try:
                await job()
            except Exception:
                traceback.print_exc()
            finally:
                del self._jobs[name]

        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(run())
