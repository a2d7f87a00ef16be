"""October to December: maple, willow and paulownia."""

from .curves import along, brush, dots, drop, knots, leaf, polar, rays, spline, spread
from .inks import BLUE, BROWN, CRIMSON, GOLD, GREEN, INK, LILAC, MOSS, OCHRE, PAPER, PURPLE, RED, WHITE
from .ribbons import blue_ribbon, red_ribbon
from .svg import box, disc, group, line, nums, shape, stamp

_LOBES = ((-126, 11), (-84, 16), (-42, 19.5), (0, 22), (42, 19.5), (84, 16), (126, 11))
_MAPLE = stamp(
    "maple",
    shape(
        "M0 3"
        + "".join(
            f"Q{nums(*polar(a - 20, n * 0.62), *polar(a, n), *polar(a + 20, n * 0.62), *polar(a + 21, 7))}"
            for a, n in _LOBES
        )
        + "z",
        None,
        INK,
        1,
    ),
    line("".join(rays([a], 0, n * 0.62) for a, n in _LOBES[1:-1]) + "M0 0V13", INK, 0.7),
)


def _maple(boughs: list[str], leaves: str) -> str:
    inks = (RED, GOLD, RED, GREEN, RED, OCHRE)
    return shape(brush(*boughs), INK) + "".join(
        _MAPLE(x, y, turn, 1.08, inks[i % 6]) for i, (x, y, turn) in enumerate(knots(leaves))
    )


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
    + _maple(
        ["122 110 9, 102 60 7, 70 24 5, 20 14 2"],
        "100 26 40, 70 22 -20, 90 60 150, 22 22 -80, 102 92 190, 46 16 10",
    )
    + _MAPLE(106, 164, 40, 0.65, RED)
    + _MAPLE(15, 162, -30, 0.6, RED)
    + _deer(),
    "ribbon": _maple(
        ["122 10 8, 98 70 6, 92 130 4, 30 170 2"],
        "96 26 30, 100 66 110, 98 110 150, 20 118 -60, 62 168 190, 96 160 140, 24 164 -130, 20 40 -30",
    )
    + blue_ribbon(56, 88),
    "plain1": _maple(
        ["0 8 10, 42 50 7, 62 104 5, 84 164 2", "40 48 5, 76 42 3, 104 56 1"],
        "44 28 30, 92 34 70, 76 70 130, 24 70 -130, 44 108 -150, 94 112 120, 78 156 170, 28 160 -110",
    ),
    "plain2": _maple(
        [
            "122 190 11, 80 146 8, 58 96 5, 40 36 2",
            "78 144 5, 46 146 3, 18 130 1",
            "62 106 4, 84 76 3, 92 40 1",
        ],
        "40 36 -20, 90 34 20, 86 82 50, 26 84 -70, 28 134 -90, 56 100 -10, 62 166 -160, 96 130 60, 22 174 200",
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
        line("M68 170v7m-5 0h10M90 170v7m-5 0h10", INK, 3)
        + shape("M62 140C56 156 58 166 62 170H76L79 158 83 170H97C102 160 100 150 96 140z", PURPLE, INK)
        + shape("M70 96C60 102 56 126 56 148 72 154 92 153 106 146 102 122 98 102 84 94z", RED, INK, 1.6)
        + line("M72 64L58 118", INK, 2)
        + shape("M80 102C74 110 66 112 58 110 54 124 60 138 72 142 86 136 94 118 88 104", GREEN, INK, 1.4)
        + line(dots("68 120, 80 118, 73 131, 96 138, 84 144, 95 124"), GOLD, 4)
        + disc(59, 109, 3.4, WHITE, INK, 1.1)
        + line("M70 97l6 6 8-8", WHITE, 2.2)
        + shape("M68 82L65 90 68 91C68 98 80 100 84 90V80z", WHITE, INK, 1.2)
        + shape("M67 83C68 76 74 74 78 74 80 66 92 66 91 76L85 92 80 84z", INK)
        + line("M70 87l3 .5", INK, 1.3)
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
    comma = shape("M0 0C-7-1-7-10 0-10 6-10 10-5 10 1 7-4 4-1 0 0z", INK)
    drum = stamp(
        "drum", disc(0, 0, 16, INK), disc(0, 0, 12.5, RED), *(group(comma, turn=a) for a in spread(3))
    )
    return (
        box(0, 0, 120, 196, RED)
        + shape("M0 0H120V40C108 52 96 46 92 38 84 52 62 50 58 38 48 54 26 52 22 42 14 52 4 52 0 48z", INK)
        + line("M30 30c-10-2-8-14 2-14s12 14 22 10M74 30c-10-2-8-14 2-14s12 14 24 10", RED, 2.2)
        + line("M22 54L6 112M38 56L14 140M106 54L88 118M118 62L102 122", INK, 2.4)
        + shape("M58 40H88L70 74H90L58 112H72L34 156 48 118H32L54 84H38z", INK)
        + shape("M0 170C14 160 26 170 34 178 60 168 90 172 120 150V196H0z", INK)
        + line("M10 150Q60 190 116 128", INK, 3)
        + drum(24, 156, 0, 0.85)
        + drum(62, 164, 40, 1)
        + drum(96, 142, 80, 1.05)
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


def _phoenix() -> str:
    plumes = (
        "66 92 5, 96 76 8, 104 44 10, 90 16 0",
        "66 92 5, 84 66 8, 82 40 10, 64 16 0",
        "66 94 5, 98 96 8, 114 76 0",
    )
    near = "".join(leaf(54, 98, a, n, 9) for a, n in ((100, 50), (116, 52), (132, 48), (150, 40)))
    far = "".join(leaf(44, 100, a, n, 9) for a, n in ((-92, 40), (-110, 42), (-128, 42), (-148, 36)))
    return (
        shape(brush(*plumes), GREEN, INK, 1.2)
        + line(dots("103 46, 82 42, 97 74, 85 64, 100 94"), GOLD, 7.5)
        + line(dots("103 46, 82 42, 97 74, 85 64, 100 94"), PURPLE, 3.6)
        + shape(far + near, WHITE, INK, 1.3)
        + shape(drop(48, 96, -112, 26, 22) + drop(50, 94, 120, 32, 24), PURPLE, INK, 1.2)
        + shape(
            brush("40 48 3, 46 36 5, 58 32 0", "42 50 3, 52 44 5, 62 46 0", "37 48 3, 36 36 5, 44 26 0"),
            PURPLE,
            INK,
            1,
        )
        + shape("M29 52Q18 52 15 62L29 59z", WHITE, INK, 1.2)
        + shape(
            "M28 53C32 42 48 46 48 58 48 70 44 76 52 82L70 88C68 106 54 116 44 112 28 104 28 86 34 74 38 66 34 62 28 59z",
            GOLD,
            INK,
            1.5,
        )
        + line("M36 84q4 5 8 0M36 94q4 5 8 0 4 5 8 0M42 103q4 5 8 0 4 4 8-1M37 74q3 4 6 0", CRIMSON, 1.3)
        + disc(36, 53, 2, INK)
    )


DECEMBER = {
    "phoenix": shape("M0 0H120V132Q60 150 0 132z", RED)
    + _kiri_spike(18, 128, 170, 1)
    + _kiri_spike(102, 128, 170, 1)
    + _kiri(60, 166, 0.95)
    + _phoenix(),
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
