"""`random` and `greedy`, which other bots are measured against. They never change."""

import random

from yanakoi.bots._base import View, legal_moves
from yanakoi.games.koikoi import _cards as cards
from yanakoi.games.yanamaki import _tiles as tiles


class RandomBot:
    """Picks a legal move uniformly."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> str:
        moves = legal_moves(view)
        return moves[int(self._random.random() * len(moves))]  # random() alone is stable across Pythons


class GreedyBot:
    """Takes the most that it can get at once."""

    def __init__(self, seed: int | None = None) -> None:
        pass

    def choose(self, view: View) -> str:
        moves = legal_moves(view)
        return _koikoi(view, moves) if view["game"] == "koikoi" else _yanamaki(view, sorted(moves))


def _koikoi(view: View, moves: list[str]) -> str:
    if "stop" in moves:
        return "stop"

    def gain(move: str) -> tuple[int, int]:
        verb, name = move.split()
        card = cards.INDEX[name]
        value = cards.face_value(card)
        if verb == "play":
            matches = [cards.face_value(cards.INDEX[match]) for match in view["matches"][name]]
            value = value + (max(matches) if len(matches) == 2 else sum(matches)) if matches else -value
        return value, -card

    return max(moves, key=gain)


def _yanamaki(view: View, moves: list[str]) -> str:
    if view["phase"] in ("open", "change"):
        numbers = [tile & 15 for tile in map(tiles.INDEX.__getitem__, view["hand"]) if tiles.is_plain(tile)]

        def followers(move: str) -> int:
            words = move.split()
            top = view["top"] if words[0] == "mode" else tiles.INDEX[words[1]] & 15
            rungs = tiles.rungs(tiles.MODE_NAMES.index(words[-1]))
            return sum(rungs >> number & 1 for number in numbers if number != top)

        return max(moves, key=followers)

    endings = (
        ("draw", "steal", "keep", "leave") if view["progress"]["pieces"] < 5 else ("keep", "leave", "draw")
    )
    order = ("yana-maki", "plain", "wild", "change", *endings, "steal")

    def rank(move: str) -> int:
        verb, _, name = move.partition(" ")
        return order.index(view["tiles"][name]["role"] if verb in ("up", "down") else verb)

    return min(moves, key=rank)
