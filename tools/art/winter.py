"""October to December: maple, willow and paulownia."""

import math

from .curves import along, bearing, brush, dots, drop, knots, leaf, polar, rays, spline, spread
from .inks import BLUE, BROWN, CRIMSON, GOLD, GREEN, INK, LILAC, MOSS, OCHRE, PAPER, PURPLE, RED, WHITE
from .ribbons import blue_ribbon, red_ribbon
from .svg import box, disc, group, line, nums, shape, stamp

_LOBES = ((-126, 12), (-84, 17), (-42, 20), (0, 22), (42, 20), (84, 17), (126, 12))
_MAPLE_EDGE = "".join(
    "Q" + nums(*polar(a - 19, n * 0.72), *polar(a, n), *polar(a + 19, n * 0.72), *polar(a + 21, n / 2))
    for a, n in _LOBES
)
_MAPLE = stamp(
    "maple",
    shape(f"M0 4{_MAPLE_EDGE}z", None, INK, 0.9),
    line("".join(rays([a], 0, n * 0.55) for a, n in _LOBES[1:-1]) + "M0 0V7", INK, 0.6),
)


def _maple(boughs: list[str], leaves: str, size: float = 1.3) -> str:
    """Each leaf grows on a twig from the nearest bough, and points away from it."""
    inks = (RED, GOLD, RED, GREEN, RED, OCHRE)
    wood = [(x, y) for bough in boughs for x, y, _, _ in along(bough, 12)]
    twigs, drawing = "", ""
    for i, spot in enumerate(knots(leaves)):
        _, fork = min((round(math.dist(point, spot), 3), point) for point in wood)
        twigs += f"M{nums(*fork, *spot)}"
        drawing += _MAPLE(spot[0], spot[1], bearing(fork, spot), size, inks[i % 6])
    return shape(brush(*boughs), INK) + line(twigs, INK, 1.8) + drawing


def _deer() -> str:
    """It looks back over its shoulder, as on every deck."""
    body = (
        "M33 88C28 100 22 112 24 126 25 134 29 140 31 146L32 164 30 184H35L37 164 40 144C52 148 64 146 74 142"
        "L86 162 85 184H90L93 160 91 146C100 134 98 116 82 114 68 113 56 117 48 112 46 106 48 100 50 95"
        "L66 94C70 92 70 88 66 86L50 76C40 72 34 78 33 88z"
    )
    antlers = (
        "M42 76C34 66 32 56 36 44M35 64L26 58M34 54L27 47M47 75C50 66 54 58 52 46M51 65L60 60M53 55L60 49"
    )
    return (
        shape(
            "M42 142L46 163 48 183H52L51 162 52 142zM68 140L76 162 72 183H77L82 161 82 140z", BROWN, INK, 1.1
        )
        + line(antlers, INK, 2.6)
        + shape(leaf(90, 120, 55, 15, 7), WHITE, INK)
        + shape(body, OCHRE, INK, 1.6)
        + shape(leaf(37, 83, -66, 19, 9), OCHRE, INK)
        + shape(brush("48 114 0, 60 118 4, 80 117 5, 92 124 0"), BROWN)
        + shape(brush("30 106 0, 28 122 5, 33 136 0", "44 141 0, 58 142 4, 72 138 0"), PAPER)
        + line(dots("48 124, 58 126, 68 124, 78 125, 87 130, 53 133, 64 133, 74 132, 82 137"), WHITE, 3.2)
        + disc(50, 84, 2, INK)
        + disc(67, 89.5, 2.4, INK)
        + line("M31 184h3M86 184h3M49 183h2M73 183h3", INK, 3.6)
    )


OCTOBER = {
    "deer": shape("M0 182Q60 172 120 182V196H0z", GREEN)
    + _maple(["124 96 9, 108 48 7, 76 14 5, 24 4 2"], "88 58, 66 26, 100 20, 20 24, 98 90", 1.05)
    + _MAPLE(105, 164, 40, 0.6, RED)
    + _MAPLE(17, 164, -30, 0.55, RED)
    + _deer(),
    "ribbon": _maple(
        ["124 40 9, 110 90 7, 92 142 5, 40 160 2", "124 44 6, 84 14 4, 30 16 2"],
        "92 44, 92 88, 26 166, 98 128, 64 170, 98 166, 22 42",
        1.2,
    )
    + blue_ribbon(52, 88),
    "plain1": _maple(
        ["0 8 11, 42 46 8, 60 100 5, 68 146 2", "40 44 5, 62 40 3, 78 38 1"],
        "46 24, 92 36, 82 76, 26 72, 36 114, 90 118, 78 162, 32 158",
    ),
    "plain2": _maple(
        [
            "122 190 12, 78 146 9, 58 96 6, 44 50 2",
            "76 142 5, 56 140 3, 40 136 1",
            "62 106 4, 72 76 3, 84 50 1",
        ],
        "38 36, 88 36, 90 80, 28 84, 28 132, 92 122, 64 168",
    ),
}


def _willow(*strands: str) -> str:
    leaves = "".join(
        leaf(x, y, heading + (24 if i % 2 else -24), 21, 4.6)
        for strand in strands
        for i, (x, y, heading, _) in enumerate(along(strand, 6, 6))
    )
    crown = "M0 0H120V18Q104 30 88 20 70 32 54 20 36 32 22 22 10 30 0 26z"
    return shape(leaves, GREEN, INK, 0.6) + line("".join(map(spline, strands)), INK, 1.5) + shape(crown, INK)


def _rain_man() -> str:
    """The calligrapher Ono no Michikaze, who learns persistence from a frog."""
    umbrella = group(
        shape("M-38 6Q-26-18 0-20 26-18 38 6 0-2-38 6z", GOLD, INK, 1.6),
        line("M0-20L-26 3M0-20L-13 2M0-20V2M0-20L13 2M0-20L26 3", INK, 1),
        shape("M-15-16Q0-24 15-16 0-10-15-16z", INK),
        line("M0-20v-5", INK, 3.5),
        x=72,
        y=62,
        turn=14,
    )
    return (
        line("M60 175H73M63 175v5M70 175v5M84 175H97M87 175v5M94 175v5", INK, 2.4)
        + shape("M60 173q4-6 12-5v5zM84 173q4-6 12-5v5z", WHITE, INK, 1)
        + shape("M64 136C54 152 56 166 64 169H74L80 154 86 169H97C104 162 102 148 96 136z", PURPLE, INK)
        + shape("M71 96C62 102 64 126 57 150 74 156 96 150 111 156 102 132 102 102 85 93z", RED, INK, 1.6)
        + line("M66 132L63 150M98 128q1 14 5 23", INK, 1)
        + line("M72 64L57 120", INK, 2)
        + disc(59, 111, 3.6, WHITE, INK, 1.1)
        + shape(
            "M84 99C78 108 70 109 62 107 60 120 62 134 68 143Q82 146 93 138C96 124 96 106 84 99z",
            GREEN,
            INK,
            1.4,
        )
        + line("M65 109C63 121 65 133 70 141", WHITE, 1.8)
        + line(dots("76 119, 87 114, 79 135, 87 127"), GOLD, 4.4)
        + line("M70 98l4 5 9-9", WHITE, 2.2)
        + shape("M68 81L65 89 68 90C68 98 80 100 84 90V80z", WHITE, INK, 1.2)
        + shape("M67 82L74 77C76 70 84 66 91 69 94 76 88 82 86 92L81 90 79 83z", INK)
        + line("M70 86.5l3.5.5M69.5 93l3 .5", INK, 1.2)
        + umbrella
    )


_FROG = stamp(
    "frog",
    line("M-3 7L-11 7-7 15-12 17M3 7L11 8 7 15 12 18M-4-4L-10-7-10-13M4-4L10-7 10-13", INK, 4.2),
    line("M-3 7L-11 7-7 15-12 17M3 7L11 8 7 15 12 18M-4-4L-10-7-10-13M4-4L10-7 10-13", GOLD, 2.2),
    shape("M0-13C9-11 8 6 0 11-8 6-9-11 0-13z", GOLD, INK, 1.1),
    line(dots("-3.5 -9, 3.5 -9"), INK, 3),
)


def _swallow() -> str:
    return (
        shape("M72 130L112 150 86 144 100 176 66 140z", RED, INK, 1.4)
        + shape("M46 112C50 90 74 74 108 74 88 86 74 102 66 122z", INK, PAPER, 1)
        + shape("M42 122C28 138 28 160 38 182 42 162 50 148 60 136z", INK, PAPER, 1)
        + shape("M25 101L13 99 22 108z", INK)
        + shape("M22 104C28 94 42 96 48 106 62 114 72 124 78 140 56 140 26 128 22 104z", GOLD, INK, 1.5)
        + shape("M22 104C28 94 42 96 48 106 62 114 72 124 78 140 62 126 46 118 38 109z", INK)
        + shape("M22 105L36 109Q37 116 31 121 24 114 22 105z", RED, INK, 1)
        + line("M58 106Q70 90 90 81M62 110Q68 100 78 92M42 136Q35 148 36 164", GOLD, 1.2)
        + disc(32, 103, 2.6, WHITE)
        + disc(31.6, 103, 1.4, INK)
    )


def _lightning() -> str:
    """The storm, with the thunder god's drums."""
    comma = shape("M-4.2-5.4A4.2 4.2 0 0 1 0-10C6-10 10-5 10 1 8-3 6-5 4.2-5.4a4.2 4.2 0 0 1-8.4 0z", INK)
    drum = stamp(
        "drum",
        disc(0, 0, 17, INK, RED, 1.4),
        disc(0, 0, 12, RED),
        line("".join(f"M{nums(*polar(a, 14.5))}h.1" for a in spread(12)), GOLD, 1.9),
        *(group(comma, turn=a) for a in spread(3)),
    )
    curl = stamp("storm-curl", line("M0 0c-4 4-9-1-6-5 5-7 16-2 14 6C6 10-8 12-15 4", RED, 2))
    return (
        box(0, 0, 120, 196, RED)
        + shape("M0 0H120V40C110 54 94 50 90 38 84 52 62 50 58 38 50 56 28 54 24 42 16 54 4 54 0 48z", INK)
        + curl(30, 26)
        + curl(66, 20, 20, 0.85)
        + curl(100, 27, -10, 0.85)
        + shape(
            brush(
                "20 56 3.6, 6 108 0", "34 58 3.6, 12 132 0", "106 56 3.6, 90 114 0", "116 70 3.6, 102 120 0"
            ),
            INK,
        )
        + shape("M56 36H88L70 70H90L60 104H74L40 146 51 112H33L54 81H38z", INK)
        + shape("M0 170C14 160 26 170 34 178 60 168 90 172 120 150V196H0z", INK)
        + line("M4 146Q60 190 120 124", INK, 3)
        + drum(25, 157, 0, 0.9)
        + drum(61, 166, 40, 1)
        + drum(94, 142, 80, 1.1)
    )


NOVEMBER = {
    "rainman": shape("M0 132C30 128 50 146 40 160S60 186 120 184V196H0z", BLUE)
    + line("M4 142q16-2 24 6M4 184q20-4 40 4", WHITE, 1.5)
    + _willow("16 10, 12 60, 14 106", "38 10, 30 50, 32 92", "104 6, 108 20, 110 36")
    + _rain_man()
    + _FROG(23, 163, 10, 1.05),
    "swallow": _willow(
        "16 10, 12 44, 14 70", "42 10, 38 40, 40 66", "70 10, 66 34, 66 56", "98 10, 104 64, 104 116"
    )
    + _swallow(),
    "ribbon": _willow(
        "18 10, 14 90, 18 164", "42 10, 36 80, 40 150", "72 10, 76 60, 78 110", "98 10, 104 90, 100 160"
    )
    + red_ribbon(60, 110, -10),
    "lightning": _lightning(),
}

_KIRI_LEAF = stamp(
    "kiri-leaf",
    shape(
        "M0-20C-12-32-30-22-26-6L-31 6-19 8C-16 20-6 22 0 32 6 22 16 20 19 8L31 6 26-6C30-22 12-32 0-20z",
        None,
        PAPER,
        1.2,
    ),
    line("M0-19V24M0-14L-22 2M0-14L22 2M0-2L-12 12M0-2L12 12M0-17L-18-14M0-17L18-14", MOSS, 1.3),
)


def _kiri_spike(x: float, top: float, foot: float, tiers: int) -> str:
    rows = [top + 12 + i * 13 for i in range(tiers)]
    bells = drop(x, top + 10, 0, 13, 8) + "".join(drop(x, y + 7, a, 16, 8.5) for y in rows for a in (-58, 58))
    throats = ", ".join(f"{x + side} {y}" for y in rows for side in (-10, 10))
    return (
        line(f"M{x} {top + 8}V{foot}", INK, 2)
        + shape(bells, PURPLE, INK, 0.8)
        + line(dots(throats), LILAC, 4)
    )


def _kiri(x: float, y: float, size: float = 1) -> str:
    leaves = (
        _KIRI_LEAF(-27, -4, 48, fill=INK) + _KIRI_LEAF(27, -4, -48, fill=INK) + _KIRI_LEAF(0, 12, fill=INK)
    )
    return group(leaves, x=x, y=y, size=size)


def _wing(first: float, last: float, length: float) -> str:
    """Three tiers of feathers fanning out from the origin."""
    return "".join(
        shape(leaf(0, 0, a, length * share * (1 - 0.05 * i), width), ink, INK, 1)
        for share, width, ink in ((1, 11, WHITE), (0.72, 10, PURPLE), (0.46, 9, GOLD))
        for i, a in reversed(list(enumerate(spread(6, first, last))))
    )


def _phoenix() -> str:
    """It swoops on the paulownia, the only tree that it will perch in."""
    plumes = (
        "66 88 3, 62 58 5, 46 30 11, 16 20 0",
        "64 88 3, 76 56 5, 72 26 11, 48 8 0",
        "64 88 3, 90 62 5, 100 34 11, 88 8 0",
    )
    eyes = dots("44 29, 71 25, 100 32")
    body = (
        "M72 76C76 96 66 118 52 121 46 122 41 119 38 116 37 123 31 127 24 124"
        "C19 114 24 103 33 103 41 103 44 112 48 107 52 98 56 82 72 76z"
    )
    return (
        shape(brush(*plumes), GREEN, INK, 1.2)
        + line("".join(spline(plume) for plume in plumes), GOLD, 1)
        + line(eyes, INK, 11)
        + line(eyes, GOLD, 9)
        + line(eyes, BLUE, 4.6)
        + group(_wing(-22, -84, 60), x=56, y=96)
        + shape(brush("28 106 3, 20 98 4.5, 10 98 0", "31 104 3, 26 94 4.5, 16 88 0"), GREEN, INK, 1)
        + shape("M23 120Q17 126 20 135L30 124z", WHITE, INK, 1.2)
        + shape(body, GOLD, INK, 1.5)
        + line("M43 112q-1 5 3 7M49 109q0 6 5 7M53 101q1 6 7 6", CRIMSON, 1.2)
        + group(_wing(58, 136, 55), x=62, y=100)
        + disc(29, 114, 3.2, WHITE, INK, 1)
        + disc(28.6, 114.4, 1.7, INK)
    )


DECEMBER = {
    "phoenix": shape("M0 0H120V146Q60 160 0 146z", RED) + _kiri(60, 170) + _phoenix(),
    "plain1": _kiri_spike(24, 62, 140, 3)
    + _kiri_spike(96, 62, 140, 3)
    + _kiri_spike(60, 22, 140, 6)
    + _kiri(60, 148, 1.05),
    "plain2": _kiri_spike(38, 26, 150, 5)
    + _kiri_spike(84, 56, 150, 4)
    + _KIRI_LEAF(32, 140, 30, 1.1, GREEN)
    + _KIRI_LEAF(80, 158, -20, 1.25, INK)
    + _KIRI_LEAF(24, 182, 50, 0.9, INK),
    "plain3": shape("M0 112Q60 100 120 112V196H0z", GOLD)
    + _kiri_spike(24, 38, 120, 3)
    + _kiri_spike(60, 16, 120, 4)
    + _kiri_spike(96, 38, 120, 3)
    + _kiri(60, 118, 0.95),
}
