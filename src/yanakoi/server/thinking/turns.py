"""Thinks for bots' turns, within a budget. A bot gets its seat's view and nothing else."""

import asyncio
import logging
import time
from collections import deque

import yanakoi
from yanakoi.engine.types import View
from yanakoi.host.bot_turn import LATER_SHARE, BotTurn
from yanakoi.host.refusal import Refusal
from yanakoi.search.cores import cores
from yanakoi.server import metrics
from yanakoi.server.thinking import worker
from yanakoi.server.thinking.thinker import Thinker

_INSTANT = ("random", "greedy")
_MOST_THREADS = 4
_FULL_TURNS_A_CORE = 3  # in each window; beyond that, the turns share their time
_WINDOW_SECONDS = 4.0
_STARTING_PATIENCE = 1.0
_PATIENCE = 20.0
_log = logging.getLogger("yanakoi")


class BotTurns:
    def __init__(self, thinker: Thinker, seconds: float) -> None:
        self._thinker = thinker
        self._seconds = seconds
        self._thinking = 0
        self._recent: deque[float] = deque()

    async def play(self, turn: BotTurn) -> None:
        seconds = 0.0 if turn.to_the_end else self._budget(time.monotonic())
        while view := turn.decision():
            if not turn.play(await self._choose(turn.bot, view, seconds)):
                metrics.STAND_INS.inc()
            seconds *= LATER_SHARE
            if turn.to_the_end:
                await asyncio.sleep(0)  # it may be thousands of moves

    def _budget(self, now: float) -> float:
        """A turn's thinking time. A low priority alone still lets search delay the database's processes."""
        self._recent.append(now)
        while self._recent[0] < now - _WINDOW_SECONDS:
            self._recent.popleft()
        return self._seconds * min(1, _FULL_TURNS_A_CORE * cores() / len(self._recent))

    async def _choose(self, bot: str, view: View, seconds: float) -> str | None:
        """The bot's move, or None if none came: a table never waits for a broken search."""
        if bot in _INSTANT:
            return yanakoi.bot(bot).choose(view)
        threads = 1 if self._thinking else min(_MOST_THREADS, cores())
        self._thinking += 1
        try:
            async with asyncio.timeout(seconds + _PATIENCE if self._thinker.ready else _STARTING_PATIENCE):
                return await self._thinker.run_for_table(worker.choose, bot, view, seconds, threads)
        except (TimeoutError, Refusal):
            return None
        except Exception:
            _log.exception("The bot %s failed, and greedy plays its turn", bot)
            return None
        finally:
            self._thinking -= 1
