"""Opponents for both games. A bot sees a view, never the game."""

from yanakoi.bots._base import Bot
from yanakoi.bots._registry import BOTS, bot, load

__all__ = ["BOTS", "Bot", "bot", "load"]
