"""Yana Maki, and the types of its data."""

from yanakoi.games.yanamaki.rules.types import YanaMakiEvent, YanaMakiPosition, YanaMakiRules, YanaMakiView

__all__ = ["YanaMakiEvent", "YanaMakiPosition", "YanaMakiRules", "YanaMakiView"]
