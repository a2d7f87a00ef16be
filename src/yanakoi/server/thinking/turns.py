"""Plays a bot's turn on a copy of the game. A bot gets its seat's view and nothing else."""

import asyncio
import logging
import time
from collections import deque

import yanakoi
from yanakoi import Game
from yanakoi.engine.types import View
from yanakoi.search.cores import cores
from yanakoi.server import metrics
from yanakoi.server.refusal import Refusal
from yanakoi.server.tables.draft import turn_of
from yanakoi.server.thinking import worker
from yanakoi.server.thinking.thinker import Thinker

_INSTANT = ("random", "greedy")
_LATER_SHARE = 0.6  # each further decision of a turn gets this share of the time, so a turn fits the pace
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

    async def play_turn(self, game: Game, bot: str) -> int:
        """Play all the moves of the present turn, and count them."""
        turn, seconds, moves = turn_of(game), self._budget(time.monotonic()), 0
        while turn_of(game) == turn:
            legal = game.legal_moves()
            if len(legal) == 1:
                game.play(legal[0])
            else:
                view = game.view(game.to_move, since=game.event_count)
                if (move := await self._choose(bot, view, seconds)) not in legal:
                    metrics.STAND_INS.inc()
                    bot, move = "greedy", yanakoi.bot("greedy").choose(view)
                game.play(move)
                seconds *= _LATER_SHARE
            moves += 1
        return moves

    async def play_out(self, game: Game) -> int:
        """Finish a game that every person has resigned from, without spending any thought on it."""
        bot, moves = yanakoi.bot("greedy"), 0
        while not game.is_over:
            game.play(bot.choose(game.view(game.to_move, since=game.event_count)))
            moves += 1
            await asyncio.sleep(0)
        return moves

    def _budget(self, now: float) -> float:
        """A turn's thinking time. A low priority alone still lets search delay the database's processes."""
        self._recent.append(now)
        while self._recent[0] < now - _WINDOW_SECONDS:
            self._recent.popleft()
        return self._seconds * min(1, _FULL_TURNS_A_CORE * cores() / len(self._recent))

    async def _choose(self, bot: str, view: View, seconds: float) -> str:
        """The bot's move, or nothing if none came: a table never waits for a broken search."""
        if bot in _INSTANT:
            return yanakoi.bot(bot).choose(view)
        threads = 1 if self._thinking else min(_MOST_THREADS, cores())
        self._thinking += 1
        try:
            async with asyncio.timeout(seconds + _PATIENCE if self._thinker.ready else _STARTING_PATIENCE):
                return await self._thinker.run_for_table(worker.choose, bot, view, seconds, threads)
        except (TimeoutError, Refusal):
            return ""
        except Exception:
            _log.exception("The bot %s failed, and greedy plays its turn", bot)
            return ""
        finally:
            self._thinking -= 1
