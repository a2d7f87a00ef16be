"""Path data for organic shapes. Angles are in degrees, clockwise from straight up."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from .svg import nums

Point = tuple[float, float]


def knots(text: str) -> list[list[float]]:
    """Reads "x y, x y, ...", where a knot may have further numbers."""
    return [[float(word) for word in knot.split()] for knot in text.split(",")]


def polar(angle: float, radius: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def bearing(start: Sequence[float], end: Sequence[float]) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def _segments(points: Sequence[Sequence[float]]) -> list[list[complex]]:
    """The cubic Béziers of a Catmull-Rom spline."""
    p = [complex(point[0], point[1]) for point in (points[0], *points, points[-1])]
    return [
        [p[i], p[i] + (p[i + 1] - p[i - 1]) / 6, p[i + 1] - (p[i + 2] - p[i]) / 6, p[i + 1]]
        for i in range(1, len(p) - 2)
    ]


def _through(points: Sequence[Sequence[float]]) -> str:
    curves = (nums(*(v for p in segment[1:] for v in (p.real, p.imag))) for segment in _segments(points))
    return nums(*points[0][:2]) + "C" + " ".join(curves)


def spline(text: str) -> str:
    """A smooth line through "x y, x y, ..."."""
    return "M" + _through(knots(text))


def brush(*strokes: str) -> str:
    """The outlines of strokes that swell and taper, each through "x y width, x y width, ..."."""
    d = ""
    for points in map(knots, strokes):
        left, right = [], []
        for i, (x, y, width) in enumerate(points):
            heading = bearing(points[max(i - 1, 0)], points[min(i + 1, len(points) - 1)])
            left.append(polar(heading - 90, width / 2, x, y))
            right.append(polar(heading + 90, width / 2, x, y))
        d += f"M{_through(left)}L{_through(right[::-1])}z"
    return d


def along(text: str, gap: float, start: float = 0) -> Iterator[tuple[float, float, float, float]]:
    """Every `gap` units along a spline: x, y, the heading, and the share of the way gone."""
    fine = [
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        for a, b, c, d in _segments(knots(text))
        for t in (i / 80 for i in range(80))
    ]
    length = sum(abs(b - a) for a, b in pairwise(fine))
    gone, due = 0.0, start
    for a, b in pairwise(fine):
        gone += abs(b - a)
        if round(gone, 6) >= due:
            yield a.real, a.imag, bearing((a.real, a.imag), (b.real, b.imag)), gone / length
            due += gap


def leaf(x: float, y: float, angle: float, length: float, width: float) -> str:
    """A leaf pointed at both ends, growing from x, y."""
    tip, (mx, my) = polar(angle, length), polar(angle, length / 2)
    out, back = polar(angle - 90, width, mx, my), polar(angle + 90, width, -mx, -my)
    return f"M{nums(x, y)}q{nums(*out, *tip, *back, -tip[0], -tip[1])}z"


def drop(x: float, y: float, angle: float, length: float, width: float) -> str:
    """A petal with a round end, growing from x, y."""
    far = polar(angle, length * 4 / 3)
    left, right = polar(angle - 90, width * 1.7, *far), polar(angle + 90, width * 1.7, *far)
    return f"M{nums(x, y)}c{nums(*left, *right, 0, 0)}z"


def spread(count: int, first: float = 0, last: float | None = None) -> list[float]:
    """Evenly spaced angles from `first` to `last`, or all the way round."""
    step = 360 / count if last is None else (last - first) / (count - 1)
    return [first + i * step for i in range(count)]


def rays(angles: Sequence[float], inner: float, outer: float, x: float = 0, y: float = 0) -> str:
    return "".join(f"M{nums(*polar(a, inner, x, y))}l{nums(*polar(a, outer - inner))}" for a in angles)


def dots(text: str) -> str:
    """Points at "x y, x y, ...", which a line with round caps prints as dots."""
    return "".join(f"M{nums(x, y)}h.1" for x, y in knots(text))


def rosette(count: int, inner: float, outer: float, first: float = 0, belly: float = 0.5) -> str:
    """A ring of `count` round lobes; `belly` widens each."""
    step = 360 / count
    reach = inner + (outer - inner) * 1.45
    d = "M" + nums(*polar(first - step / 2, inner))
    for a in spread(count, first):
        sides = (*polar(a - step * belly, reach), *polar(a + step * belly, reach))
        d += "C" + nums(*sides, *polar(a + step / 2, inner))
    return d + "z"
