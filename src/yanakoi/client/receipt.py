"""Tells from a game's events whether a move arrived, when the answer to it did not."""

from collections.abc import Sequence

from yanakoi.engine.types import Event
from yanakoi.games.registry import spec_of


def begins_with(game: str, events: Sequence[Event], seat: int, move: str) -> bool:
    """Whether these events begin with the seat's own playing of that move."""
    for event in events:
        if (words := spec_of(game).move_words(event)) is not None:
            own = event.get("seat") == seat and not event.get("timeout")
            return own and words.issuperset(move.lower().split())
    return False
