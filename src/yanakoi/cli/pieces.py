"""Cards, tiles and moves in colour. A piece is shown by its id, which is also how it is typed."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from yanakoi.games.koikoi.rules import cards
from yanakoi.games.yanamaki.rules import tiles

_CARD_STYLES = (
    (cards.LIGHTS, "bold yellow"),
    (cards.ANIMALS, "green"),
    (cards.POETRY, "bold red"),
    (cards.BLUE, "bright_blue"),
    (cards.RIBBONS, "red"),
)
_CULTURE_COLOURS = (
    "red",
    "yellow",
    "cyan",
    "green",
    "magenta",
    "blue",
    "color(208)",
    "color(99)",
    "color(37)",
)


def terminal() -> Console:
    """Standard output, with colour only on a terminal and without NO_COLOR. Text is never read as markup."""
    return Console(markup=False, highlight=False, emoji=False)


def piece(name: str) -> Text:
    if name in cards.INDEX:
        bit = 1 << cards.INDEX[name]
        return Text(name, next((style for members, style in _CARD_STYLES if members & bit), ""))
    tile = tiles.INDEX[name]
    if tile == tiles.BLACK:
        return Text(name, "bold reverse")
    # Only a kkinaco's culture matters, so only it has a colour.
    return Text(name, "" if tiles.is_plain(tile) else f"bold {_CULTURE_COLOURS[tile >> 4]}")


def pieces(names: Iterable[str], between: str = " ") -> Text:
    return Text(between).join(map(piece, names))


def move_text(move: str) -> Text:
    words = (
        piece(word) if word in cards.INDEX or word in tiles.INDEX else Text(word) for word in move.split()
    )
    return Text(" ").join(words)
