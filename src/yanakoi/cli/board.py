"""Draws the whole table from one view."""

from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from yanakoi.cli.screen import styled
from yanakoi.engine.types import View
from yanakoi.games.registry import spec_of
from yanakoi.words.pen import Pen


def board(view: View, pen: Pen) -> RenderableType:
    drawing = spec_of(view["game"]).terminal()
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=16, overflow="fold")
    grid.add_column(overflow="fold")
    for label, content in drawing.rows(view, pen):
        grid.add_row(Text(label), styled(content))
    return Panel(grid, title=Text(drawing.title(view, pen), "bold"), title_align="left", border_style="dim")
