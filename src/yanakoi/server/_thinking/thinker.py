"""The server's end of the thinking process. It is started when needed, and again if it dies."""

import asyncio
import itertools
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import IO, Any, ParamSpec, TypeVar

from yanakoi.server._refusal import Refusal
from yanakoi.server._thinking.worker import READY

P = ParamSpec("P")
T = TypeVar("T")
# Ctrl+C reaches the whole process group, even during imports, but it is for the server to act on.
_PROGRAM = """
import signal
signal.signal(signal.SIGINT, signal.SIG_IGN)
from yanakoi.server._thinking.worker import main
main()
"""
_COMMAND = [sys.executable, "-P", "-c", _PROGRAM]
_NICENESS = 15
_log = logging.getLogger("yanakoi")


class Thinker:
    def __init__(self, most_jobs: int) -> None:
        self._most_jobs = most_jobs
        self._jobs = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._sender = ThreadPoolExecutor(1, "thinker-send")
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        self.ready = False

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module's function at the lowest priority. Raises Refusal if too many calls wait.

        The function, its arguments and its result are pickled. Split long work into calls of under a second.
        """
        if self._jobs >= self._most_jobs:
            raise Refusal("busy", "The server has too much thinking to do. Try again in a moment.")
        self._jobs += 1
        try:
            return await self._call(partial(work, *args, **kwargs), urgent=False)
        finally:
            self._jobs -= 1

    async def run_for_table(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run`, for a bot's move: ahead of other work, and bounded by the limit on bot turns."""
        return await self._call(partial(work, *args, **kwargs), urgent=True)

    async def _call(self, work: Callable[[], T], urgent: bool) -> T:
        process, number = self.start(), next(self._numbers)
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[number] = result
        try:
            self._sender.submit(_send, process.stdin, pickle.dumps((number, urgent, pickle.dumps(work))))
            return await result
        finally:
            del self._waiting[number]

    def start(self) -> subprocess.Popen[bytes]:
        if self._process is None:
            self._process = subprocess.Popen(
                _COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
            if hasattr(os, "setpriority"):
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, self._process.pid, min(19, os.nice(0) + _NICENESS))
            arguments = (self._process, asyncio.get_running_loop())
            threading.Thread(
                target=self._receive, args=arguments, name="thinker-receive", daemon=True
            ).start()
        return self._process

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()
        self._sender.shutdown(cancel_futures=True)

    def _receive(self, process: subprocess.Popen[bytes], loop: asyncio.AbstractEventLoop) -> None:
        assert process.stdout is not None
        with suppress(RuntimeError):  # the loop closed while the server was stopping
            with suppress(EOFError, OSError, pickle.UnpicklingError), process.stdout:
                while True:
                    loop.call_soon_threadsafe(self._answered, *pickle.load(process.stdout))
            process.kill()
            loop.call_soon_threadsafe(self._died, process, process.wait())

    def _answered(self, number: int, failed: bool, result: Any) -> None:
        if number == READY:
            self.ready = True
        elif (waiting := self._waiting.get(number)) and not waiting.done():
            (waiting.set_exception if failed else waiting.set_result)(result)

    def _died(self, process: subprocess.Popen[bytes], status: int) -> None:
        if process is self._process:
            _log.warning("The thinking process ended with status %s; it will be started again", status)
            self._process, self.ready = None, False
            for number in list(self._waiting):
                self._answered(number, True, Refusal("busy", "The thinking was interrupted. Try again."))


def _send(pipe: IO[bytes] | None, message: bytes) -> None:
    assert pipe is not None
    with suppress(OSError):  # the receiving thread notices the death
        pipe.write(message)
        pipe.flush()
