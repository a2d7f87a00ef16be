"""Opponents for both games. A bot sees a view, never the game."""

from yanakoi.bots._base import Bot
from yanakoi.bots._levels import analyse
from yanakoi.bots._registry import BOTS, bot, load
from yanakoi.bots._warm import is_warm, warm_up

__all__ = ["BOTS", "Bot", "analyse", "bot", "is_warm", "load", "warm_up"]
