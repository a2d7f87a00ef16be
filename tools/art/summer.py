"""April to June: wisteria, iris and peony."""

from .curves import along, brush, dots, drop, leaf, rays, rosette, spline, spread
from .inks import (
    BLUE,
    BROWN,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    LILAC,
    MOSS,
    OCHRE,
    PINK,
    PURPLE,
    RED,
    SKY,
    WHITE,
)
from .ribbons import blue_ribbon, cloud, red_ribbon
from .svg import disc, group, line, shape, stamp


def _fronds(*stems: str) -> str:
    leaves = "".join(
        leaf(x, y, heading + side, 18 - 5 * gone, 7.4 - gone)
        for stem in stems
        for x, y, heading, gone in along(stem, 9, 4)
        for side in ((-46, 46, 0) if gone > 0.9 else (-46, 46))
    )
    return line("".join(map(spline, stems)), INK, 1.4) + shape(leaves, INK)


def _racemes(*stems: str) -> str:
    """Chains of flowers that dwindle towards the ground."""
    places = [place for stem in stems for place in along(stem, 8, 6)]
    outer = "".join(
        drop(x, y, heading + side, 17 - 11 * gone, 9 - 4 * gone)
        for x, y, heading, gone in places
        for side in (-58, 58)
    )
    inner = "".join(drop(x, y - 3, heading, 9 - 4 * gone, 7 - 4 * gone) for x, y, heading, gone in places)
    return line("".join(map(spline, stems)), INK, 1.2) + shape(outer, PURPLE) + shape(inner, LILAC)


_VINE = stamp(
    "vine",
    shape("M0 0H120V14Q90 24 62 14T0 18z", INK),
    line("M0 24C20 8 34 34 56 20S96 10 120 26", INK, 2.4),
)


def _cuckoo() -> str:
    far = "M52 116C50 100 40 88 22 80 24 98 30 114 42 126z"
    near = "M54 122C58 100 78 88 108 84L100 94 104 96 92 104 95 107 83 113 85 117 72 130z"
    body = (
        "M24 130C28 118 44 116 54 119 68 121 78 128 86 133L112 138 106 143 110 150 82 143"
        "C60 150 36 146 24 134z"
    )
    return (
        shape(far, BROWN, INK, 1.4)
        + shape("M26 127L11 131 24 133 14 139 28 137z", RED, INK, 1.1)
        + shape(body, GOLD, INK, 1.6)
        + shape("M82 131L112 138 106 143 110 150 80 143z", BROWN, INK, 1.4)
        + shape(near, OCHRE, INK, 1.5)
        + line("M68 112L98 95M68 118l23-13M69 123l13-9M44 135l2 7M52 135l2 9M60 136l2 8M68 136l2 7", INK, 1.3)
        + disc(34, 127, 3.2, WHITE, INK, 1)
        + disc(33.6, 127, 1.7, INK)
    )


APRIL = {
    "cuckoo": shape("M76 58C108 76 92 120 60 117 50 116 42 110 38 101 62 110 86 88 76 58z", RED)
    + _racemes("20 14, 20 56, 18 102", "98 14, 102 44, 103 72")
    + _fronds("46 10, 46 36, 47 62", "72 10, 74 26, 74 42")
    + _VINE()
    + group(_cuckoo(), x=2, y=40, size=0.96),
    "ribbon": _racemes("24 40, 20 110, 26 184", "98 30, 102 100, 96 170")
    + _fronds("30 10, 20 36, 18 66", "58 10, 60 30, 56 56", "86 10, 98 34, 102 62")
    + _VINE()
    + red_ribbon(60, 112, -8),
    "plain1": _racemes("44 30, 40 110, 48 186", "92 40, 90 96, 94 150")
    + _fronds("26 10, 18 56, 18 108", "50 10, 46 30, 42 52", "66 10, 70 46, 66 84", "92 10, 100 32, 102 58")
    + _VINE(),
    "plain2": _racemes("22 40, 24 90, 20 138", "76 30, 80 110, 70 186", "50 70, 48 120, 46 164")
    + _fronds("24 10, 18 30, 18 52", "44 10, 50 40, 50 76", "72 10, 76 28, 76 48", "94 10, 104 60, 102 116")
    + _VINE(120, flip=True),
}

_IRIS = stamp(
    "iris",
    shape(leaf(0, 2, -30, 23, 9) + leaf(0, 2, 30, 23, 9) + leaf(0, 2, 0, 29, 11), LILAC, INK, 1.1),
    shape("M0 0C-10-10-28-4-25 18-14 18-6 10 0 0 6 10 14 18 25 18 28-4 10-10 0 0z", BLUE, INK, 1.1),
    shape("M0-1C-15 8-12 22 0 29 12 22 15 8 0-1z", PURPLE, INK, 1.1),
    shape(leaf(0, 1, 180, 17, 4.6) + leaf(-3, 0, -108, 16, 3.6) + leaf(3, 0, 108, 16, 3.6), GOLD),
)
_IRIS_BUD = stamp(
    "iris-bud", shape(leaf(0, 4, 0, 28, 11), PURPLE, INK, 1.1), shape(leaf(0, 10, -12, 22, 6), GREEN, INK, 1)
)


def _blades(*tips: tuple[float, float, float]) -> str:
    """Sword leaves, each given by the x of its foot and the x and y of its tip."""
    return "".join(
        shape(
            brush(f"{foot} 200 8, {foot * 0.7 + x * 0.3} {(200 + y) / 2} 10, {x} {y} 0"),
            (GREEN, INK, GREEN, MOSS)[i % 4],
            INK,
            1,
        )
        for i, (foot, x, y) in enumerate(tips)
    )


def _stalks(d: str) -> str:
    return line(d, INK, 4.4) + line(d, MOSS, 2.4)


def _bridge() -> str:
    return (
        line("M22 146v36M56 162v30M104 124v30", INK, 6)
        + shape("M120 96L36 122V129L66 142 120 124z", RED, INK, 1.4)
        + shape("M120 94L36 120 66 135 120 117z", GOLD, INK, 1.5)
        + line("M120 102L46 125M120 110L56 130", INK, 1.1)
        + shape("M0 132L40 122 120 160V194L0 140z", RED, INK, 1.4)
        + shape("M0 130L40 119 120 155V186z", OCHRE, INK, 1.5)
        + line("M13 126L120 175M27 123L120 165", INK, 1.1)
    )


MAY = {
    "bridge": cloud()
    + shape("M0 138H120V196H0z", SKY)
    + line("M4 166q8-5 16 0t16 0 16 0M4 180q8-5 16 0t16 0 16 0 16 0 16 0", BLUE, 2)
    + group(
        _blades((20, 8, 92), (40, 52, 96), (70, 62, 84), (100, 112, 96), (56, 30, 120), (84, 98, 130)),
        _stalks("M34 190V110M82 190L86 120"),
        y=-52,
    )
    + shape("M0 132L120 112V150H0z", SKY)
    + _IRIS(34, 62, -6, 0.95)
    + _IRIS(86, 72, 8, 0.85)
    + _bridge(),
    "ribbon": _blades((18, 8, 84), (34, 22, 108), (100, 112, 92), (84, 94, 110), (50, 40, 130), (66, 74, 124))
    + _stalks("M92 196L92 50M26 196L18 70")
    + _IRIS_BUD(18, 64, -5)
    + _IRIS(88, 40, 6, 0.95)
    + red_ribbon(54, 108, -10),
    "plain1": _stalks("M54 196L50 60M84 196L96 90")
    + _blades(
        (22, 8, 70), (38, 24, 96), (98, 112, 104), (72, 80, 78), (48, 40, 112), (84, 92, 124), (62, 64, 120)
    )
    + _IRIS_BUD(96, 82, 8)
    + _IRIS(50, 50, -4, 1.3),
    "plain2": _stalks("M74 196L80 50M42 196L36 110")
    + _blades(
        (20, 10, 122), (46, 44, 40), (98, 112, 72), (60, 62, 96), (84, 96, 104), (30, 22, 146), (68, 76, 128)
    )
    + _IRIS(80, 44, 8, 1.1)
    + _IRIS(36, 104, -8, 1.1),
}

_PEONY = stamp(
    "peony",
    shape(rosette(7, 23, 32, 10), RED, INK, 1.4),
    shape(rosette(6, 16, 23, 40), CRIMSON, PINK, 1.3),
    group(shape(rosette(5, 10, 16), RED, PINK, 1.3), shape(rosette(6, 4, 6.5), GOLD, INK, 0.8), y=-2),
    line(rays([a + d for a in spread(7, 10) for d in (-7, 7)], 25, 28), PINK, 1),
)
_PEONY_LEAF = stamp(
    "peony-leaf",
    shape(leaf(0, 0, -36, 29, 13) + leaf(0, 0, 36, 29, 13) + leaf(0, 0, 0, 40, 16), None, INK, 1),
    line("M0 0V-31M0-2L-13-19M0-2L13-19", MOSS, 1.1),
)
_PEONY_BUD = stamp(
    "peony-bud",
    disc(0, 0, 10, RED, INK),
    line("M-5-7Q3-4 3 6M5-7L1-3", PINK),
    shape(leaf(0, 12, -50, 17, 7) + leaf(0, 12, 50, 17, 7), GREEN, INK, 1),
)


def _peony(x: float, y: float, size: float, *leaves: float) -> str:
    around = (
        group(_PEONY_LEAF(0, -18, fill=GREEN if i % 3 == 2 else INK), turn=a) for i, a in enumerate(leaves)
    )
    return group(*around, _PEONY(), x=x, y=y, size=size)


_WINGS = (
    shape("M1 2C14 0 24 6 20 15L21 24 14 19C6 20 2 12 1 2z", OCHRE, INK, 1.3)
    + shape("M1-2C6-16 18-22 29-20 30-6 20 4 1 3z", None, INK, 1.3)
    + shape("M21-20L29-20C29-14 28-9 23-4 24-10 24-15 21-20z", INK)
    + line("M3 0L19-14M4 1L20-5", INK, 0.9)
    + line(dots("13 11"), BLUE, 5.5)
    + line(dots("16 -8"), RED, 5.5)
    + line("M0-8Q2-18 8-21", INK, 1.1)
)
_BUTTERFLY = stamp(
    "butterfly", _WINGS, group(_WINGS, flip=True), shape(leaf(0, -11, 180, 28, 6), INK), disc(0, -8, 2.6, INK)
)

JUNE = {
    "butterflies": cloud()
    + _peony(58, 156, 1.05, -70, 75, -125, 130, 40)
    + _BUTTERFLY(79, 58, 20, 0.95, GOLD)
    + _BUTTERFLY(38, 100, -24, 0.9, GOLD),
    "ribbon": line("M94 130L98 60", INK, 2.6)
    + _PEONY_LEAF(96, 108, 20, 0.8, INK)
    + _PEONY_BUD(98, 52, 8)
    + _peony(62, 158, 1, -45, 50, -95, 100, -140, 145)
    + blue_ribbon(50, 74),
    "plain1": line("M58 100Q50 150 62 196M70 90L92 32", INK, 3.4)
    + _PEONY_BUD(92, 28, 20)
    + _PEONY_LEAF(58, 186, -55, 1.1, INK)
    + _PEONY_LEAF(60, 190, 55, 1.1, GREEN)
    + _peony(58, 96, 1.25, -35, 75, -100, 140, -155),
    "plain2": line("M40 70Q30 140 46 196M76 140L60 196", INK, 3.4)
    + _peony(44, 56, 0.95, 60, -130, 120, -50, 175)
    + _peony(76, 138, 1.05, -80, 25, -135, 150),
}
