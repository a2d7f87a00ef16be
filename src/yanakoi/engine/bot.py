"""What a bot is."""

from collections.abc import Mapping
from typing import Any, Protocol

from yanakoi.engine.errors import InputError
from yanakoi.engine.types import View


class Bot(Protocol):
    """Anything with this method can sit at a table or enter the arena.

    >>> import yanakoi
    >>> class First:
    ...     def choose(self, view):
    ...         return view["legal_moves"][0]
    >>> game = yanakoi.new_game(yanakoi.GAMES[0], seed=7)
    >>> game.play(First().choose(game.view(game.to_move)))
    """

    def choose(self, view: Any, /) -> str:
        """One of `view["legal_moves"]`. The view may be annotated as a `View` or as a plain dict."""


def legal_moves(view: View) -> list[str]:
    if not isinstance(view, Mapping) or "legal_moves" not in view:
        raise InputError("a bot needs a view, such as game.view(game.to_move)")
    moves = view["legal_moves"]
    if not moves:
        raise InputError("this view has no legal move: the game is over, or it is another seat's turn")
    return moves


def mover(view: View) -> int:
    """The seat of a view that has a legal move."""
    assert view["seat"] is not None
    return view["seat"]
