"""Uniformly random play from a fresh deal, compiled, and how fast it runs."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np

from yanakoi._compile import compiled
from yanakoi._jit import Ints, below, nth_bit, popcount
from yanakoi.games import describe
from yanakoi.games._kernel import NOBODY
from yanakoi.games._registry import CLASSES
from yanakoi.games.koikoi import _kernel as koikoi
from yanakoi.games.yanamaki import _kernel as yanamaki

_SLICE_SECONDS = 0.02


@compiled
def _koikoi(s: Ints, legal: Ints, rng: Ints, playouts: int, fresh: bool) -> int:
    moves = 0
    for _ in range(playouts):
        if fresh:
            koikoi.start(s)
        koikoi.settle(s, rng)
        while koikoi.actor(s) != NOBODY:
            choices = koikoi.choices(s)
            koikoi.play(s, nth_bit(choices, below(rng, popcount(choices))))
            koikoi.settle(s, rng)
            moves += 1
    return moves


@compiled
def _yanamaki(s: Ints, legal: Ints, rng: Ints, playouts: int, fresh: bool) -> int:
    moves = 0
    for _ in range(playouts):
        if fresh:
            yanamaki.start(s)
        yanamaki.settle(s, rng)
        while yanamaki.actor(s) != NOBODY:
            yanamaki.play(s, legal[below(rng, yanamaki.legal(s, legal))])
            yanamaki.settle(s, rng)
            moves += 1
    return moves


# Each game's loop, and the options that make one game of it one playout.
_GAMES = {"koikoi": (_koikoi, {"rounds": 1}), "yanamaki": (_yanamaki, {})}


@dataclass(frozen=True)
class Speed:
    playouts: int
    moves: int
    seconds: float


class Playouts:
    """Plays `standard` games of two, a Koi-Koi game being one round. A move is a player's, never chance's."""

    def __init__(self, game: str, seed: int = 0) -> None:
        describe(game)  # refuses an unknown name
        self._loop, options = _GAMES[game]
        self.rules = describe(game, "standard", **options)["rules"]
        self.state: Any = np.array(CLASSES[game]._rulebook.blank_state(self.rules, 2), np.int64)
        self._legal: Any = np.zeros(CLASSES[game]._kernel.MOST_LEGAL, np.int64)
        self._rng: Any = np.array([seed], np.int64)
        self.play(0)  # compiles

    def play(self, playouts: int) -> int:
        """Play this many to the end, and return the moves made."""
        return self._loop(self.state, self._legal, self._rng, playouts, True)

    def finish(self, state: list[int]) -> list[int]:
        """Where random play leads from this state, under its own rules."""
        s: Any = np.array(state, np.int64)
        self._loop(s, self._legal, self._rng, 1, False)
        return list(s.tolist())

    def measure(self, seconds: float) -> Speed:
        """Play for about this much of the thread's processor time."""
        began, size = time.thread_time(), 1
        playouts, moves, spent = 0, 0, 0.0
        while spent < seconds:
            moves += self.play(size)
            playouts += size
            before, spent = spent, time.thread_time() - began
            if spent - before < _SLICE_SECONDS:
                size *= 2
        return Speed(playouts, moves, spent)
