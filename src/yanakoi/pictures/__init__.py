"""What a seat sees, drawn: as SVG with the table's own art, and as text."""

from yanakoi.engine.game import Game
from yanakoi.pictures.drawing import svg as svg
from yanakoi.pictures.drawing import svg_if_any
from yanakoi.pictures.drawing import text as text

Game._as_svg = staticmethod(svg_if_any)
