"""Koi-Koi, and the types of its data."""

from yanakoi.games.koikoi.rules.types import KoiKoiEvent, KoiKoiPosition, KoiKoiRules, KoiKoiView

__all__ = ["KoiKoiEvent", "KoiKoiPosition", "KoiKoiRules", "KoiKoiView"]
