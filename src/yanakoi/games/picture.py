"""A picture of a table, as a game lays it out. `pictures/` turns it into SVG with the game's art."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

WIDTH, MARGIN = 640, 16
Face = Sequence[str]  # symbols of the game's sprite, the lowest first


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Label(NamedTuple):
    text: str
    x: float
    y: float
    bold: bool = False
    anchor: str = "start"


@dataclass
class Picture:
    """Its size depends only on the game and its seats, so that pictures can be a film's frames."""

    height: int
    mat: Box
    mat_colour: str
    pieces: list[tuple[Face, Box]] = field(default_factory=list)
    marks: list[Box] = field(default_factory=list)  # rings round what the next move is about
    labels: list[Label] = field(default_factory=list)

    def lay(self, faces: Sequence[Face], area: Box, ratio: float, centred: bool = False) -> list[Box]:
        """A row of pieces, each `ratio` times as wide as it is high. They overlap if they must."""
        width = area.height * ratio
        step = min(1.08 * width, (area.width - width) / max(len(faces) - 1, 1))
        start = area.x + centred * (area.width - width - step * (len(faces) - 1)) / 2
        boxes = [Box(start + step * place, area.y, width, area.height) for place in range(len(faces))]
        self.pieces += zip(faces, boxes, strict=True)
        return boxes

    def plate(self, y: float, name: str, to_move: bool, remark: str) -> None:
        """A seat's line of text."""
        self.labels += [
            Label(f"{'▸ ' * to_move}{name}", MARGIN, y, bold=True),
            Label(remark, WIDTH - MARGIN, y, anchor="end"),
        ]
