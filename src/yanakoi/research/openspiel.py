"""Importing this registers each game with OpenSpiel, as `yanakoi_<name>`.

>>> import pyspiel
>>> import yanakoi.research.openspiel
>>> game = pyspiel.load_game(f"yanakoi_{yanakoi.GAMES[0]}(rules=standard)")
>>> game.new_initial_state().is_chance_node()
True
"""

from yanakoi.games.registry import SPECS
from yanakoi.research.extras import needs
from yanakoi.research.spiel.game import game_class
from yanakoi.research.spiel.ismcts import ISMCTS

with needs("openspiel"):
    import pyspiel

__all__ = ["ISMCTS"]

for _name, _spec in SPECS.items():
    if _spec.has("histories"):
        pyspiel.register_game(game_class(_name).kind, game_class(_name))
