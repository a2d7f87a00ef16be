"""Tells from a game's events whether a move arrived, when the answer to it did not."""

from collections.abc import Mapping, Sequence
from typing import Any

# The fields of a move's first event that repeat its words.
_WORDS = ("type", "card", "tile", "mode", "direction", "sucanga")


def begins_with(events: Sequence[Mapping[str, Any]], seat: int, move: str) -> bool:
    """Whether these events begin with the seat's own playing of that move."""
    event = next((event for event in events if event["type"] != "reshuffle"), None)  # it precedes its draw
    if event is None or event.get("seat") != seat or event.get("timeout"):
        return False
    told = {str(event[key]) for key in _WORDS if key in event}
    if event["type"] == "capture":
        told |= {"take", *event["taken"]}
    return told.issuperset(move.lower().split())
