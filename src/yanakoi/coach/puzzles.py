"""The puzzles that come with the package. `tools/mine_puzzles.py` makes them."""

import json
from functools import cache
from typing import Any, Literal

from yanakoi.engine.compat import TypedDict
from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.reasons import CodedReason
from yanakoi.engine.types import View
from yanakoi.games import from_position
from yanakoi.games.registry import spec_of


class PuzzleEntry(TypedDict):
    id: str
    difficulty: Literal["easy", "medium", "hard"]


class PuzzleList(TypedDict):
    puzzles: list[PuzzleEntry]
    """The easiest first."""


class Puzzle(PuzzleEntry):
    view: View
    best: list[str]
    """The best move, and any that no player could tell from it."""
    lead: float
    """The chance to win that the next best move gives up."""
    reasons: list[CodedReason]
    """What is true of the best move, and not of the next best."""


@cache
def _stored(game: str) -> dict[str, dict[str, Any]]:
    return {each["id"]: each for each in json.loads(spec_of(game).puzzles().read_bytes())}


def listed(game: str) -> PuzzleList:
    return {"puzzles": [{"id": key, "difficulty": each["difficulty"]} for key, each in _stored(game).items()]}


def puzzle(game: str, key: str) -> Puzzle:
    if not (found := _stored(game).get(key)):
        raise InputError(f"there is no puzzle {quote(key)}")
    table, kind_of = from_position(found["position"], 0), spec_of(game).kind_of
    view = table.view(table.to_move)
    return {
        "id": key,
        "difficulty": found["difficulty"],
        "view": view,
        "best": [move for move in view["legal_moves"] if kind_of(move) == kind_of(found["best"])],
        "lead": found["lead"],
        "reasons": found["reasons"],
    }
