"""How a Yana Maki position is written as a code."""

from yanakoi.engine.codes import Notation, Part
from yanakoi.games.yanamaki.rules.tiles import BLACK, CULTURES, NAMES

_LETTERS = [{"chimu": "h"}.get(culture, culture[0]) for culture in CULTURES]

NOTATION = Notation(
    {
        name: ("0", "b") if tile == BLACK else (str(tile & 15), _LETTERS[tile >> 4])
        for tile, name in NAMES.items()
    },
    (
        Part("hands", "groups"),
        Part("sucangas", "groups"),
        Part("table", "pieces"),
        Part("to_move", "number"),
        Part("phase", "word"),
        Part("mode", "word"),
        Part("top", "number"),
        Part("laid", "number", "laid=", 0),
        Part("turn", "number", "turn=", 0),
        Part("passes", "number", "passes=", 0),
        Part("winners", "numbers", "winners=", []),
        Part("resigned", "numbers", "resigned=", []),
    ),
)
