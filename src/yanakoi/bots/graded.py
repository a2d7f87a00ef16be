"""`level-1` to `level-8`: even steps from a beginner to `expert`."""

import random
from typing import ClassVar

from yanakoi.bots.levels import Expert
from yanakoi.engine.types import View
from yanakoi.games.registry import spec_of

TOP = 8


class Graded(Expert):
    """It plays well, but for lapses in which it moves as `easy` would. The lowest also slip outright."""

    level: ClassVar[int]

    def __init__(self, seed: int | None = None, wait: bool = True) -> None:
        # Not by the clock, so that a level is as strong on a phone as on a server.
        super().__init__(seed, iterations=1, threads=1, wait=wait)

    def _think(self, view: View) -> str:
        spec, rng = spec_of(view["game"]), random.Random(f"lapse {self._seed_for(view)}")
        lapse, slip = spec.lapses()[self.level - 1]
        luck = rng.random()
        if luck < slip:
            return rng.choice(list({spec.kind_of(move): move for move in view["legal_moves"]}.values()))
        return spec.casual_bots().easy(view, rng) if luck < lapse else super()._think(view)


LEVELS: dict[str, type[Expert]] = {
    f"level-{level}": Expert if level == TOP else type(f"Level{level}", (Graded,), {"level": level})
    for level in range(1, TOP + 1)
}
