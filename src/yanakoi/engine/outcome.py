"""How a game went for each person. Every screen and report asks here."""

from collections.abc import Collection
from typing import Literal

Outcome = Literal["won", "shared", "lost"]


def outcomes(players: int, winners: Collection[int], resigned: Collection[int]) -> list[Outcome | None]:
    """By seat; None while it is open. Whoever resigned has lost, even if their seat goes on to win."""
    win: Outcome = "won" if len(winners) == 1 else "shared"
    return [
        "lost" if seat in resigned else None if not winners else win if seat in winners else "lost"
        for seat in range(players)
    ]


def places(players: int, winners: Collection[int], resigned: Collection[int]) -> list[int]:
    """By seat, for a finished game: 0 for the winners, 1 for the others, and 2 for whoever resigned."""
    return [2 if seat in resigned else 0 if seat in winners else 1 for seat in range(players)]
