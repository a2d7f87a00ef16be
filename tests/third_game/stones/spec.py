from yanakoi.games.stones import casual, observation
from yanakoi.games.stones.game import Stones

from yanakoi.engine.types import Position, View
from yanakoi.games.spec import GameSpec


class StonesSpec(GameSpec):
    title = "Stones"
    game = Stones
    view_type = View
    position_type = Position

    def casual_bots(self):
        return casual

    def observations(self):
        return observation
