"""What a bot is."""

from collections.abc import Mapping
from typing import Any, Protocol

from yanakoi._errors import InputError

View = Mapping[str, Any]


class Bot(Protocol):
    """Anything with this method can sit at a table or enter the arena."""

    def choose(self, view: dict[str, Any], /) -> str:
        """One of `view["legal_moves"]`."""


def legal_moves(view: View) -> list[str]:
    if not isinstance(view, Mapping) or "legal_moves" not in view:
        raise InputError("a bot needs a view, such as game.view(game.to_move)")
    moves: list[str] = view["legal_moves"]
    if not moves:
        raise InputError("this view has no legal move: the game is over, or it is another seat's turn")
    return moves
