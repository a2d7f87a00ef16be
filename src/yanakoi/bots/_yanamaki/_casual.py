"""Yana Maki as people play it without planning. It needs no compiled code."""

import random
from collections import Counter

from yanakoi.bots._base import View
from yanakoi.bots._yardsticks import GreedyBot

_OVERLOOKS = 0.15


def beginner(view: View, whim: random.Random) -> str:
    """Lays what it notices, sometimes forgets that a wild would do, and now and then draws out of habit."""
    moves = view["legal_moves"]
    if whim.random() < _OVERLOOKS:
        moves = [move for move in moves if _wild_in(view, move) is None] or moves
    drawing = [move for move in moves if move.startswith("draw")]
    if view["phase"] == "change" and whim.random() < 0.5:
        return str(whim.choice(moves))
    if drawing and "keep" in moves and len(view["hand"]) > 7 and whim.random() < _OVERLOOKS:
        return str(whim.choice(drawing))
    return GreedyBot().choose({**view, "legal_moves": moves})


def regular(view: View, whim: random.Random) -> str:
    """Takes the first tile that fits, but spends its least useful wild, and starts to shed in good time."""
    hand, moves = view["hand"], view["legal_moves"]
    sets = Counter(
        tile.partition("-")[0] for tile, about in view["tiles"].items() if about["role"] != "plain"
    )

    def use(tile: str) -> int:
        return 0 if hand.count(tile) > 1 else sets[tile.partition("-")[0]]

    wilds = [wild for move in moves if (wild := _wild_in(view, move))]
    cheapest = min(wilds, key=use, default=None)
    moves = [move for move in moves if _wild_in(view, move) in (None, cheapest)]
    turns_left = view["rules"]["turn_limit"] - view["turn"] // view["players"]
    if "keep" in moves and turns_left < 2 * len(hand):
        moves = [move for move in moves if not move.startswith("draw")]
    return GreedyBot().choose({**view, "legal_moves": moves})


def _wild_in(view: View, move: str) -> str | None:
    tile = move.partition(" ")[2]
    return tile if tile in view["tiles"] and view["tiles"][tile]["role"] == "wild" else None
