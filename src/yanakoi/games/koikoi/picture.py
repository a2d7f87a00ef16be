"""Lays out a picture of a Koi-Koi table."""

from yanakoi.games.koikoi.rules.cards import INDEX, KINDS
from yanakoi.games.koikoi.rules.types import KoiKoiView
from yanakoi.games.picture import MARGIN, WIDTH, Box, Label, Picture
from yanakoi.words.pen import Pen

_RATIO = 120 / 196
_INNER = WIDTH - 2 * MARGIN
_KIND_WIDTHS = (96, 140, 140, 196)


def picture(view: KoiKoiView, pen: Pen) -> Picture:
    near = view["seat"] or 0
    drawn = Picture(596, Box(MARGIN, 168, _INNER, 204), "#22405c")
    _seat(drawn, view, pen, 1 - near, plate=50, captures=108)
    drawn.lay([["back"]] * view["hand_counts"][1 - near], Box(MARGIN, 58, _INNER, 44), _RATIO)

    drawn.lay([["back"]] * min(view["pile_count"], 1), Box(32, 180, 60, 86), _RATIO)
    drawn.labels.append(Label(str(view["pile_count"]), 100, 228))
    if view["pending"]:
        drawn.marks += drawn.lay([[view["pending"]]], Box(32, 274, 60, 86), _RATIO)
    half = (len(view["field"]) + 1) // 2
    for y, cards in ((180, view["field"][:half]), (274, view["field"][half:])):
        boxes = drawn.lay([[card] for card in cards], Box(136, y, 472, 86), _RATIO, centred=True)
        matches = view["matches"].get(view["pending"] or "", [])
        drawn.marks += [box for card, box in zip(cards, boxes, strict=True) if card in matches]

    _seat(drawn, view, pen, near, plate=454, captures=380)
    hand = ["back"] * view["hand_counts"][near] if view["seat"] is None else view["hand"]
    drawn.lay([[card] for card in hand], Box(MARGIN, 466, _INNER, 114), _RATIO, centred=True)
    return drawn


def _seat(drawn: Picture, view: KoiKoiView, pen: Pen, seat: int, plate: int, captures: int) -> None:
    remarks = [f"{pen.text(f'yaku.{yaku}.short')} {points}" for yaku, points in view["yaku"][seat].items()]
    if view["calls"][seat]:
        remarks.append(pen.text("terminal.koikoi.called", points=view["called_at"][seat]))
    if view["dealer"] == seat:
        remarks.append(pen.text("terminal.koikoi.dealer"))
    drawn.plate(plate, pen.names[seat], view["to_move"] == seat, ", ".join(remarks))
    x = MARGIN
    for members, width in zip(KINDS.values(), _KIND_WIDTHS, strict=True):
        cards = [[card] for card in view["captured"][seat] if members >> INDEX[card] & 1]
        drawn.lay(cards, Box(x, captures, width, 52), _RATIO)
        x += width + 12
