"""What the result of one round is worth to the match.

Search and the network see a round through its *stakes*: the worth to seat 0 of each number of points, on a
scale that makes every round alike. The stakes of a match that is nearly lost are flat up to the points that
would save it, which is what makes a bot call.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yanakoi.engine.jit import Ints, inlined
from yanakoi.games.koikoi.bots.heuristic import heuristic_action
from yanakoi.games.koikoi.rules import kernel
from yanakoi.games.koikoi.rules import state as st
from yanakoi.search.belief import Doubles
from yanakoi.search.compiling import compiled

MOST_POINTS: Final = 127
_POINTS = np.arange(-MOST_POINTS, MOST_POINTS + 1)
_MOST_LEAD = 400
_BIG_WIN = 30
_SAMPLED_ROUNDS = 6000
# Where the match is as good as decided, points still break ties, so that play stays sensible.
_TIE_BREAK = 1e-6


class Stakes(NamedTuple):
    """Seat 0's chance to win the match is `middle + spread × worth[MOST_POINTS + its points]`."""

    worth: Doubles
    middle: float
    spread: float


FOR_POINTS = Stakes(_POINTS / _BIG_WIN, 0.0, _BIG_WIN)


@inlined
def worth_of(worth: Doubles, seat: int, points: int) -> float:
    """The worth to `seat` of winning these points, or of losing them if they are negative."""
    points = min(max(points, -MOST_POINTS), MOST_POINTS)
    return float(-worth[MOST_POINTS - points] if seat else worth[MOST_POINTS + points])


@inlined
def won(s: Ints, seat: int) -> int:
    """The points that a finished round gave `seat`, or minus the other's, if both scores began at 0."""
    if s[st.ROUND_WINNER] == st.NONE:
        return 0
    return s[st.SCORE + seat] if s[st.ROUND_WINNER] == seat else -s[st.SCORE + 1 - seat]


@compiled
def _count_results(s: Ints, rng: Ints, counts: Doubles) -> None:
    """Play rounds that seat 0 deals, and count its points."""
    for _ in range(_SAMPLED_ROUNDS):
        s[st.PHASE], s[st.ROUND_END], s[st.DEALER] = st.SHUFFLE, st.UNFINISHED, 0
        s[st.SCORE] = s[st.SCORE + 1] = 0
        while not s[st.ROUND_END]:
            if s[st.PHASE] < st.OVER:
                kernel.play(s, heuristic_action(s, rng))
            kernel.settle(s, rng)
        counts[MOST_POINTS + min(max(won(s, 0), -MOST_POINTS), MOST_POINTS)] += 1


@lru_cache(maxsize=128)
def _chances(options: tuple[int, ...]) -> Doubles:
    """The next dealer's chance to win, by rounds left and by its lead, from sampled rounds."""
    s = np.array((0,) * st.ROUNDS + options)
    kernel.start(s)
    counts = np.zeros(len(_POINTS))
    _count_results(s, np.zeros(1, np.int64), counts)
    counts += 3 * np.exp(-np.abs(_POINTS) / 16)  # no result is impossible, however rare
    odds = counts / counts.sum()
    leads = np.arange(-_MOST_LEAD, _MOST_LEAD + 1)
    table = [(np.sign(leads) + 1) / 2]
    for _ in range(11):
        # Not a matrix product, whose rounding depends on the number of threads.
        table.append((_after(table[-1], s, leads[:, None], 0) * odds).sum(axis=1))
        if s[st.STAKE]:
            table[-1] = np.where(abs(leads) >= 2 * s[st.STAKE], table[0], table[-1])
    return np.array(table)


def _after(chances: Doubles, s: Ints, lead: NDArray[np.int64] | int, dealer: int) -> Doubles:
    """Seat 0's chance after each result of a round that it began with this lead."""
    leads = np.clip(lead + _POINTS * (2 if s[st.STAKE] else 1), -_MOST_LEAD, _MOST_LEAD)
    deals = np.where(_POINTS == 0, dealer == s[st.DEAL_PASSES], _POINTS > 0)
    return np.where(deals, chances[_MOST_LEAD + leads], 1 - chances[_MOST_LEAD - leads])


def stakes(s: Ints) -> Stakes:
    # One round only, so that sampling stops at its end; the table serves matches of any length.
    chances = _chances((1, *(int(s[slot]) for slot in range(st.ROUNDS + 1, st.SIZE))))
    after = _after(chances[s[st.ROUNDS] - s[st.ROUND]], s, s[st.SCORE] - s[st.SCORE + 1], s[st.DEALER])
    after = after + _TIE_BREAK * _POINTS
    low, high = after[MOST_POINTS - _BIG_WIN], after[MOST_POINTS + _BIG_WIN]
    spread = max((high - low) / 2, (after[-1] - after[0]) / (2 * MOST_POINTS / _BIG_WIN))
    return Stakes((after - (low + high) / 2) / spread, float(low + high) / 2, float(spread))
