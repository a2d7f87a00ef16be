"""Draws the whole table from one view."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from yanakoi.cli.narration import Seats, count
from yanakoi.cli.pieces import piece, pieces
from yanakoi.coach.names import YAKU
from yanakoi.games.koikoi.rules.cards import INDEX, KINDS

Row = tuple[str, str | Text]
_GAP: Row = ("", "")


def tableau(view: Any, names: Sequence[str]) -> RenderableType:
    seats = Seats(names, view["seat"])
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=16, overflow="fold")
    grid.add_column(overflow="fold")
    if view["game"] == "koikoi":
        title = f"Round {view['round']} of {view['rules']['rounds']}: {seats.totals(view['scores'])}"
        rows = _koikoi(view, seats)
    else:
        limit = view["rules"]["turn_limit"]
        title = f"Turn {min(view['turn'] // view['players'] + 1, limit)} of at most {limit}"
        rows = _yanamaki(view, seats)
    for label, content in rows:
        grid.add_row(Text(label), Text.assemble(content))
    return Panel(grid, title=Text(title, "bold"), title_align="left", border_style="dim")


def _koikoi(view: Any, seats: Seats) -> Iterator[Row]:
    near = view["seat"] or 0
    yield from _koikoi_seat(view, 1 - near, seats)
    yield _GAP
    yield "Field", pieces(view["field"]) or "empty"
    yield "Pile", count(view["pile_count"], "card")
    if view["pending"]:
        yield "Waiting", piece(view["pending"])
    yield _GAP
    yield from _koikoi_seat(view, near, seats)
    if view["hand"]:
        yield "Your hand", pieces(view["hand"])


def _koikoi_seat(view: Any, seat: int, seats: Seats) -> Iterator[Row]:
    notes = [f"{count(view['hand_counts'][seat], 'card')} in hand"]
    if view["dealer"] == seat:
        notes.append("dealer")
    if view["calls"][seat]:
        notes.append(f"called koi-koi at {count(view['called_at'][seat], 'point')}")
    yield seats.names[seat], ", ".join(notes)
    for kind, members in KINDS.items():
        if cards := [card for card in view["captured"][seat] if members >> INDEX[card] & 1]:
            yield f"  {count(len(cards), kind)}", pieces(cards)
    if view["yaku"][seat]:
        yield "  yaku", ", ".join(f"{YAKU[name]} {points}" for name, points in view["yaku"][seat].items())
    close = [
        f"{YAKU[row['yaku']]} {row['have']}/{row['need']}"
        for row in view["progress"][seat]
        if row["possible"] and 2 * row["have"] >= row["need"] > row["have"]
    ]
    if close:
        yield "  towards", ", ".join(close)


def _yanamaki(view: Any, seats: Seats) -> Iterator[Row]:
    me, players = view["seat"], view["players"]
    for seat, size in enumerate(view["hand_counts"]):
        if view["hands"]:
            yield seats.names[seat], pieces(view["hands"][seat]) + f" (distance {view['distances'][seat]})"
        elif seat != me:
            left = me is not None and seat == (me - 1) % players
            yield seats.names[seat], count(size, "tile") + (", on your left" if left else "")
    yield _GAP
    ladder = [Text(f"[{n}]", "bold reverse") if n == view["top"] else Text(str(n)) for n in view["rungs"]]
    yield "Mode", Text.assemble(f"{view['mode']}:  ", Text("  ").join(ladder)) if ladder else "not named yet"
    yield "Last laid", piece(view["table"][-1])
    yield "Sucangas", "  ".join(f"{n}: {size}" for n, size in enumerate(view["sucanga_counts"], 1))
    if me is None or view["hands"]:
        return
    progress = view["progress"]
    yield _GAP
    yield (
        "Your hand",
        f"{count(len(view['hand']), 'tile')}, {progress['pieces']} of the 5 pieces, "
        + (f"distance {progress['distance']}"),
    )
    for role in ("treasured", "wild", "spare", "plain"):
        if tiles := [tile for tile in view["hand"] if view["tiles"][tile]["role"] == role]:
            yield f"  {role}", pieces(tiles)
