"""The games, and the ways to start one."""

from yanakoi.engine.game import Game
from yanakoi.games.registry import GAMES, describe, from_position, from_record, new_game

__all__ = ["GAMES", "Game", "describe", "from_position", "from_record", "new_game"]
