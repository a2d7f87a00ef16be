"""The numbered choices of a turn, each with what it would do."""

from collections.abc import Hashable

from rich.table import Table

from yanakoi.cli.screen import styled
from yanakoi.engine.types import View
from yanakoi.games.registry import spec_of
from yanakoi.words.pen import Pen


def choices(view: View) -> list[str]:
    """The legal moves, less those that are equivalent to an earlier one."""
    spec = spec_of(view["game"])
    always_listed = spec.terminal().always_listed
    different: dict[Hashable, str] = {}
    for move in view["legal_moves"]:
        different.setdefault((spec.kind_of(move), always_listed(move) and move), move)
    return list(different.values())


def menu(view: View, pen: Pen) -> Table:
    effect = spec_of(view["game"]).terminal().effect
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", style="bold cyan", min_width=3)
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for number, move in enumerate(choices(view), 1):
        grid.add_row(str(number), styled(pen.move(move)), styled(effect(view, move, pen)))
    return grid
