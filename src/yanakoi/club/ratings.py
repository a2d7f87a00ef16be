"""Ratings, by OpenSkill's Bradley-Terry model. The scale is Elo's: 400 points mean odds of ten to one."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from yanakoi.bots.graded import LEVELS
from yanakoi.games.registry import spec_of

_POINTS_PER_LOG_ODDS = 400 / math.log(10)
_DRIFT = 5.0  # added to the deviation, in quadrature, before each game, since people improve
_BOT_DEVIATION = 25.0
_ANCHOR = "level-4"


class Rating(NamedTuple):
    rating: float = 1500.0
    deviation: float = 350.0
    games: int = 0

    @property
    def floor(self) -> float:
        """What the player is very likely worth at least. It orders the leaderboard."""
        return self.rating - 2 * self.deviation


def rate(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Each seat's rating after a game. The lowest place is the best, and equal places are a tie."""
    from openskill.models import BradleyTerryFull

    # OpenSkill's own gamma keeps deviations wider than the games warrant, which stretches the scale.
    model = BradleyTerryFull(beta=_POINTS_PER_LOG_ODDS / math.sqrt(2), tau=_DRIFT, gamma=lambda *_: 1.0)
    teams = [[model.rating(each.rating, each.deviation)] for each in before]
    after = model.rate(teams, ranks=list(places))
    return [Rating(new.mu, new.sigma, old.games + 1) for old, [new] in zip(before, after, strict=True)]


def bot_ratings(game: str) -> dict[str, Rating]:
    """Fixed, from each level's results against the one below. A new player starts equal to `level-4`."""
    if not (wins := spec_of(game).level_wins):
        return {}
    steps = (_POINTS_PER_LOG_ODDS * math.log(share / (1 - share)) for share in wins)
    heights = dict(zip(LEVELS, accumulate(steps, initial=0.0), strict=True))
    start = Rating().rating - heights[_ANCHOR]
    return {level: Rating(round(start + height), _BOT_DEVIATION) for level, height in heights.items()}
