"""The games, and the ways to start one."""

from yanakoi.games._game import Game
from yanakoi.games._registry import GAMES, describe, from_position, from_record, new_game

__all__ = ["GAMES", "Game", "describe", "from_position", "from_record", "new_game"]
