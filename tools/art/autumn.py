"""July to September: bush clover, pampas grass and chrysanthemum."""

from .curves import along, brush, drop, knots, rays, rosette, spline, spread
from .inks import ASH, BLUE, BROWN, CRIMSON, GOLD, GREEN, INK, MOSS, OCHRE, PAPER, RED, WHITE
from .ribbons import blue_ribbon, cloud, red_ribbon
from .svg import box, disc, group, line, shape, stamp


def _clover(*stems: str) -> str:
    """Arching stems, with round black leaves below and red ones towards the tips."""
    drawing = ""
    for stem in stems:
        leaves = {INK: "", RED: ""}
        for x, y, heading, gone in along(stem, 10, 4):
            sides = (-56, 56, 0) if gone > 0.9 else (-56, 56)
            leaves[RED if gone > 0.42 else INK] += "".join(
                drop(x, y, heading + side, 16 - 5 * gone, 9.6 - 2 * gone) for side in sides
            )
        drawing += "".join(shape(d, ink) for ink, d in leaves.items()) + line(spline(stem), INK, 1.5)
    return drawing


def _boar() -> str:
    body = (
        "M10 137L26 121 32 112 38 108 39 102 46 104 49 98 56 101 61 96 67 101 73 98 78 103"
        "C98 106 108 120 104 138"
        "L110 152 106 164 100 162 101 153 88 147C76 152 62 152 54 150L42 158 30 166 26 161 37 152 38 147"
        "C28 149 20 148 13 146z"
    )
    return (
        line(body, PAPER, 6)
        + shape(
            "M54 146L62 160 56 169 51 166 54 159 44 148zM82 144L88 158 80 167 76 163 80 157 72 148z",
            BROWN,
            INK,
        )
        + line("M102 122q10-2 8-12", INK, 2.2)
        + shape(body, OCHRE, INK, 1.6)
        + shape(
            "M32 112l6-4 1-6 7 2 3-6 7 3 5-5 6 5 6-3 5 5C92 105 101 113 104 124 84 112 58 108 32 112z",
            BROWN,
            INK,
            1,
        )
        + line(
            "M56 120l8 3M70 120l8 3M84 124l8 4M60 130l8 3M74 131l8 3M88 135l7 4M62 140l8 2M46 126q4 10-3 19",
            BROWN,
            1.8,
        )
        + shape("M37 120L44 103 50 120z", BROWN, INK)
        + shape("M8 138l4-3 5 11-5 1z", CRIMSON, INK)
        + shape("M27 144C20 142 17 135 19 127 22 134 25 137 30 139z", WHITE, INK, 1.1)
        + disc(33, 128, 3, WHITE, INK, 1)
        + disc(32.5, 128, 1.6, INK)
        + shape("M26 161l4-3 4 5-4 3zM100.5 158l7 1.5L106 164l-6-2z", INK, INK)
    )


JULY = {
    "boar": cloud()
    + _clover("24 150, 18 90, 36 46", "56 150, 52 90, 74 48", "92 150, 88 96, 104 56")
    + _clover("70 204, 44 184, 12 180", "50 206, 78 184, 110 180")
    + _boar(),
    "ribbon": _clover("24 200, 16 120, 26 44", "92 200, 102 110, 88 20", "50 204, 60 150, 58 70, 52 22")
    + red_ribbon(60, 100, -12),
    "plain1": _clover(
        "16 200, 18 110, 40 48, 78 20",
        "46 200, 50 130, 72 78, 104 56",
        "76 200, 82 146, 106 104",
        "100 206, 102 180, 112 154",
    ),
    "plain2": _clover(
        "104 200, 102 100, 80 22",
        "74 200, 72 120, 50 64, 18 44",
        "46 200, 40 144, 16 102",
        "24 206, 20 180, 10 154",
    ),
}


def _hill(ridge: str, grass: str, lean: int) -> str:
    blades = (
        f"{x} {y} 2, {x + lean * reach * 0.3} {y - rise * 0.62} 1.9, {x + lean * reach} {y - rise} 0"
        for x, y in knots(grass)
        for reach, rise in ((-8, 19), (5, 29), (15, 26), (21, 15))
    )
    return shape(ridge + "V196H0z", INK) + shape(brush(*blades), ASH)


_PLUME = stamp(
    "pampas",
    line("M0 0Q0-30 8-48", INK, 1.6),
    shape(
        brush(
            "6 -44 1, 14 -60 4, 30 -64 0",
            "5 -41 1, 17 -53 4, 33 -52 0",
            "4 -37 1, 17 -45 4, 31 -41 0",
            "3 -32 1, 14 -37 3.6, 26 -31 0",
        ),
        OCHRE,
    ),
    shape(brush("0 0 3, -6 -20 3, -18 -30 0"), INK),
)
_GOOSE = stamp(
    "goose",
    shape("M0-2C-4-12 0-20 10-26 12-16 11-8 9 0z", INK),
    shape("M-22-2L-29 1-21 2z", RED, INK, 0.8),
    shape("M-22-2C-18-6-14-2-8-2 2-4 12-2 24 3 14 9 0 10-8 3-14 1-18 4-22 2z", INK),
    shape("M-5 3C4 2 12 3 19 4 10 8 1 8-5 3z", WHITE),
    shape("M-3 2C2 14 12 21 26 22L21 17 23 15 17 11 18 8 10 1z", BROWN, INK, 1.1),
    disc(-18.5, -1, 0.9, WHITE),
)

AUGUST = {
    "moon": box(0, 0, 120, 196, RED)
    + disc(58, 62, 40, WHITE)
    + _hill("M0 134C30 106 84 106 120 138", "24 160, 54 148, 86 156, 12 190, 40 186, 70 184, 100 188", 1),
    "geese": box(0, 0, 120, 196, GOLD)
    + _hill("M0 136C30 112 84 120 120 144", "18 162, 50 156, 84 162, 12 194, 40 190, 70 186, 100 188", 1)
    + _GOOSE(82, 34, 8, 0.98)
    + _GOOSE(39, 58, 8, 1)
    + _GOOSE(85, 94, 8, 0.95),
    "plain1": _PLUME(22, 112, -6)
    + _PLUME(58, 108, 4, 1.2)
    + _hill(
        "M0 112C30 88 84 94 120 130", "20 138, 50 130, 82 146, 34 166, 64 168, 12 188, 48 194, 96 184", 1
    ),
    "plain2": _PLUME(98, 104, 4, 1.15, flip=True)
    + _PLUME(66, 108, -4, 0.9, flip=True)
    + _PLUME(40, 122, -8, 0.8, flip=True)
    + _hill(
        "M0 136C34 98 90 88 120 106", "100 132, 70 134, 38 150, 88 164, 58 168, 108 190, 74 196, 24 186", -1
    ),
}

_KIKU = stamp(
    "kiku",
    shape(rosette(18, 19, 23.5), None, INK, 1.1),
    line(rays(spread(18, 10), 12, 19), INK, 0.9),
    shape(rosette(12, 11, 14.5), None, INK, 1),
    line(rays(spread(12, 15), 5, 11), INK, 0.9),
    disc(0, 0, 5, GREEN, INK, 1),
)
_KIKU_LEAF = stamp(
    "kiku-leaf",
    shape(
        "M0 0C-10 0-18-8-11-12-18-18-13-25-6-22-7-34 7-34 6-22 13-25 18-18 11-12 18-8 10 0 0 0z", None, INK, 1
    ),
    line("M0 0V-25M0-5L-8-8M0-5L8-8M0-12L-8-19M0-12L8-19", MOSS, 1),
)


def _kiku(stems: str, leaves: str, yellow: str, red: str) -> str:
    return (
        line(stems, INK, 2.6)
        + "".join(
            _KIKU_LEAF(x, y, a, 1, GREEN if i % 3 == 1 else INK) for i, (x, y, a) in enumerate(knots(leaves))
        )
        + "".join(_KIKU(x, y, 0, size, RED) for x, y, size in knots(red))
        + "".join(_KIKU(x, y, 0, size, GOLD) for x, y, size in knots(yellow))
    )


def _sake_cup() -> str:
    # 寿, "long life".
    kotobuki = "M-9-10H9M-7-5H7M-12 0H12M1-15Q-1 2-11 13M-3 5H12M7 1V13l-3-1M0 8l2 2"
    return group(
        shape("M-15 26L-17 38Q0 44 17 38L15 26z", INK, PAPER, 1),
        shape("M-42 0C-40 42 40 42 42 0z", CRIMSON, INK, 1.6),
        shape("M-42 0a42 25 0 1 1 84 0 42 25 0 1 1-84 0z", GOLD, INK, 1.6),
        shape("M-38 0a38 21.5 0 1 1 76 0 38 21.5 0 1 1-76 0z", RED),
        group(line(kotobuki, GOLD, 2.1), size=1.15, y=1),
        x=56,
        y=134,
        turn=-10,
    )


SEPTEMBER = {
    "sake": cloud()
    + shape("M0 160Q40 146 120 150V196H0z", BLUE)
    + line("M0 172q15-8 30 0t30 0 30 0 30-4M0 184q15-8 30 0t30 0 30 0 30-4", WHITE, 1.6)
    + _kiku(
        "M84 70Q104 110 100 150M36 70L60 120",
        "98 116 20, 46 104 -70, 66 108 0, 30 62 -25",
        "82 62 1.15",
        "34 72 .85",
    )
    + _sake_cup(),
    "ribbon": _kiku(
        "M90 40Q104 120 80 196M34 160L50 196",
        "98 100 15, 96 140 25, 82 190 40, 30 140 -25, 70 192 -20, 92 160 -60",
        "88 36 1.05, 36 164 1.1",
        "94 150 .7",
    )
    + blue_ribbon(48, 80),
    "plain1": _kiku(
        "M48 50Q40 130 56 196M84 116Q76 160 56 196",
        "44 108 -55, 46 100 55, 46 150 -60, 54 188 -65, 62 186 70, 72 166 55, 68 52 60",
        "48 48 1.35",
        "84 118 1.05",
    ),
    "plain2": _kiku(
        "M80 44Q84 130 66 196M36 96Q40 150 66 196M84 146L70 190",
        "82 104 45, 78 100 -25, 42 148 -65, 58 186 -70, 70 192 70, 58 46 -60, 50 160 10",
        "34 100 1.15, 86 144 .95",
        "80 42 1.15",
    ),
}
