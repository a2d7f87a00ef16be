"""The logo, and the patterns behind the two boards."""

import math

from .curves import polar, rays, rosette, spread
from .inks import GOLD, INK, PAPER, RED
from .svg import Value, box, disc, document, group, line, nums, shape, tag

# A middle grey shows equally faintly on a light table and a dark one.
_FAINT: dict[str, Value] = {"fill": "none", "stroke": "#8c8678", "stroke_opacity": 0.16}


def seigaiha() -> str:
    """Overlapping waves. Each arc ends where it passes behind the row in front."""
    radius, rise = 32, 16
    apart = math.hypot(radius, rise)
    d = ""
    for r in (32, 24, 16, 8):
        opening = math.acos((r * r + apart * apart - radius * radius) / (2 * r * apart))
        angle = opening - math.atan2(rise, radius)
        dx, dy = r * math.cos(angle), r * math.sin(angle)
        for row in range(5):
            for x in (32,) if row % 2 else (0, 64):
                d += f"M{nums(x - dx, row * rise - dy)}a{r} {r} 0 0 1 {nums(2 * dx, 0)}"
    return document(tag("path", d=d, stroke_width=1.3, **_FAINT), width=64, height=32, viewBox="0 0 64 32")


def fret() -> str:
    """A row of step frets."""
    path = tag(
        "path",
        d="M0 19H5V14h5V9h5V4H31V14H25V9H20V19H36",
        fill="none",
        stroke="#e2a856",
        stroke_opacity=0.7,
        stroke_width=1.8,
    )
    return document(path, width=36, height=22, viewBox="0 0 36 22")


def _mark() -> str:
    """A plum blossom for one game, on the stepped cross of the Andes for the other."""
    cross = "M-19-52H19V-36H36V-19H52V19H36V36H19V52H-19V36H-36V19H-52V-19H-36V-36H-19z"
    stamens = "".join(f"M{nums(*polar(a, 15))}h.1" for a in spread(5))
    return tag(
        "g",
        shape(cross, GOLD),
        shape(rosette(5, 19, 34, belly=0.47), RED, INK, 3),
        line(rays(spread(5), 0, 14), PAPER, 2.4),
        line(stamens, PAPER, 6),
        disc(0, 0, 5.5, PAPER),
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def logo() -> str:
    return document(box(0, 0, 128, 128, INK, 28), group(_mark(), x=64, y=64), viewBox="0 0 128 128")


def icon() -> str:
    """The logo for home screens, which may crop all but a central circle of 80%."""
    return document(box(0, 0, 128, 128, INK), group(_mark(), x=64, y=64, size=0.86), viewBox="0 0 128 128")
