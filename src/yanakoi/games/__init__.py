"""The games, and the ways to start one."""

from yanakoi.engine.game import Game
from yanakoi.games.registry import GAMES, describe, from_code, from_position, from_record, from_view, new_game

__all__ = ["GAMES", "Game", "describe", "from_code", "from_position", "from_record", "from_view", "new_game"]
