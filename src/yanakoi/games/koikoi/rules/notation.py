"""How a Koi-Koi position is written as a code."""

from collections import Counter

from yanakoi.engine.codes import Notation, Part
from yanakoi.games.koikoi.rules.cards import KINDS, NAMES

_MONTHS = "123456789OND"
_LETTERS = {"light": "l", "animal": "a", "ribbon": "r", "plain": "pqs"}


def _pieces() -> dict[str, tuple[str, str]]:
    pieces, earlier = {}, Counter[tuple[str, str]]()
    for card, name in enumerate(NAMES):
        month, kind = _MONTHS[card // 4], next(kind for kind, cards in KINDS.items() if cards >> card & 1)
        pieces[name] = month, _LETTERS[kind][earlier[month, kind]]
        earlier[month, kind] += 1
    return pieces


NOTATION = Notation(
    _pieces(),
    (
        Part("hands", "groups"),
        Part("field", "pieces"),
        Part("captured", "groups"),
        Part("pile", "pieces"),
        Part("to_move", "number"),
        Part("phase", "word"),
        Part("pending", "piece", "p"),
        Part("round", "number", "r", 1),
        Part("dealer", "number", "d", 0),
        Part("scores", "numbers", "s", [0, 0]),
        Part("calls", "numbers", "c", [0, 0]),
        Part("called_at", "numbers", "a", [0, 0]),
        Part("dealt_lights", "number", "l", 0),
        Part("resigned", "numbers", "x", []),
    ),
    short={"take-played": "take", "take-drawn": "drawn"},
    length="rounds",
)
