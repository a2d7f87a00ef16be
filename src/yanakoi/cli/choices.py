"""The numbered choices of a turn, each with what it would do."""

from typing import Any

from rich.table import Table
from rich.text import Text

from yanakoi.cli.narration import count
from yanakoi.cli.pieces import move_text, pieces


def choices(view: Any) -> list[str]:
    """The legal moves, less those that differ from an earlier one only in a plain tile's culture."""
    different: dict[tuple[str, ...], str] = {}
    for move in view["legal_moves"]:
        plain = {name for name, tile in view.get("tiles", {}).items() if tile["role"] == "plain"}
        different.setdefault(tuple(w.split("-")[1] if w in plain else w for w in move.split()), move)
    return list(different.values())


def menu(view: Any) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", style="bold cyan", min_width=3)
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for number, move in enumerate(choices(view), 1):
        grid.add_row(str(number), move_text(move), _effect(view, move))
    return grid


def _effect(view: Any, move: str) -> Text:
    verb, _, name = move.partition(" ")
    if verb == "play" and (matches := view["matches"][name]):
        return Text.assemble("takes ", pieces(matches, " or " if len(matches) == 2 else ", "))
    if verb == "stop":
        return Text(f"end the round and score {view['stop']['total']}")
    if verb == "draw":
        return Text(f"take {count(view['draw_count'], 'tile')}", "dim")
    if verb in ("up", "down") and view["tiles"][name]["role"] == "wild":
        rungs = view["rungs"]
        return Text(f"wild as {rungs[rungs.index(view['top']) + (1 if verb == 'up' else -1)]}", "dim")
    return Text(_EFFECTS.get(verb, ""), "dim")


_EFFECTS = {
    "play": "stays on the field",
    "koikoi": "play on for more",
    "change": "then name a plain tile and a new mode",
    "keep": "draw nothing",
    "steal": "take a tile, blind, from the player on your left",
    "leave": "steal nothing",
    "yana-maki": "call it, and win",
}
