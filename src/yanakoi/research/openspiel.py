"""Importing this registers `yanakoi_koikoi` and `yanakoi_yanamaki` with OpenSpiel.

>>> import pyspiel
>>> import yanakoi.research.openspiel
>>> game = pyspiel.load_game("yanakoi_koikoi(rules=japanese,rounds=3)")
>>> len(game.new_initial_state().chance_outcomes())
48
"""

from yanakoi.research._extras import needs
from yanakoi.research._spiel.game import KoiKoiGame, YanaMakiGame
from yanakoi.research._spiel.ismcts import ISMCTS

with needs("openspiel"):
    import pyspiel

__all__ = ["ISMCTS"]

for _game in (KoiKoiGame, YanaMakiGame):
    pyspiel.register_game(_game.kind, _game)
