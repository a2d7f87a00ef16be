"""January to March: pine, plum and cherry."""

from .curves import brush, dots, drop, knots, leaf, polar, rays, rosette, spread
from .inks import CRIMSON, GOLD, GREEN, INK, MOSS, OCHRE, PAPER, PINK, PURPLE, RED, WHITE
from .ribbons import cloud, poetry_ribbon
from .svg import disc, group, line, nums, shape, stamp

_TUFT = stamp(
    "pine-tuft",
    shape("".join(leaf(0, 2, a, 24, 3.4) for a in spread(14, -92, 92)), GREEN),
    shape("M-17 4C-19-22 19-22 17 4 16 12 8 14 6 22H-6C-8 14-16 12-17 4z", INK),
    line(rays(spread(5, -56, 56), 4, 12, y=3), GREEN, 1.3),
)
_CANDLES = stamp("pine-candles", shape(drop(0, -8, 0, 26, 4) + drop(0, -8, 26, 20, 3.4), OCHRE, INK, 1))


def _pine(x: float, top: float, lean: float = 0, size: float = 1) -> str:
    """Tufts from `top` down to the ground."""
    tiers = int((200 - top) / (23 * size)) + 1
    tufts = (
        _TUFT((-1) ** i * min(i, 3), i * 23, (-1) ** i * 7, min(0.8 + i * 0.1, 1.15)) for i in range(tiers)
    )
    return group(_CANDLES(size=0.9), *tufts, x=x, y=top, turn=lean, size=size)


def _ground(d: str = "M0 176Q30 160 60 174T120 168V196H0z") -> str:
    return shape(d, INK)


def _crane() -> str:
    body = "M37 112C40 96 62 92 78 104 90 113 95 126 96 138 72 146 36 138 37 112z"
    tail = "".join(leaf(76, 118, a, n, 8) for a, n in ((118, 36), (134, 42), (150, 42), (166, 34)))
    return (
        line("M60 136l-2 22 2 26m-8 2 8-2 7 3M68 136l4 18-20 9-3 6", INK, 2.4)
        + shape(tail, INK, PAPER, 1)
        + shape(body, WHITE, INK, 1.6)
        + shape("M37 114C32 90 60 78 61 60L73 58C75 80 52 90 56 104", WHITE, INK, 1.6)
        + shape("M43 92C50 80 61 73 60 57l9-2C71 74 58 84 53 94l-3-5-3 6-1-5z", INK)
        + shape("M55 47L29 39 54 53z", GOLD, INK, 1.2)
        + shape("M53 48C57 39 72 40 73 54v5C68 52 62 62 53 53z", WHITE, INK, 1.5)
        + shape("M55 45C59 38 68 40 70 46 65 44 60 44 55 45z", RED, INK, 1.1)
        + disc(61, 49.5, 1.6, INK)
        + line("M50 112C52 128 72 136 93 134M60 110q4 7 10 4 2 8 10 5M60 121l14 6M74 123l14 6", INK, 1.2)
    )


JANUARY = {
    "crane": disc(42, 42, 38, RED)
    + _pine(104, 62, 2, 0.85)
    + _pine(16, 132, -4, 0.85)
    + _ground("M0 188Q30 180 60 187T120 180V196H0z")
    + _crane(),
    "ribbon": _pine(98, 74, 4)
    + _pine(20, 98, -4)
    + _pine(60, 166)
    + _ground()
    + poetry_ribbon("a ka yo ro shi", 56, 82),
    "plain1": _pine(44, 50, -3, 1.15) + _pine(96, 104, 6) + _pine(14, 146, -8, 0.9) + _ground(),
    "plain2": _pine(88, 46, 4, 1.1) + _pine(22, 84, -5) + _pine(56, 140, 0, 1.05) + _ground(),
}

_PLUM = stamp(
    "plum",
    shape(rosette(5, 7.5, 13.5, belly=0.47), RED, INK, 1.1),
    line(rays(spread(10), 2, 6), GOLD, 0.9),
    disc(0, 0, 2.4, GOLD),
)


def _plum(boughs: list[str], shoots: str, blossoms: str, buds: str) -> str:
    return (
        line(shoots, INK, 2)
        + shape(brush(*boughs), INK, INK, 1)
        + line(dots(buds), INK, 8.4)
        + line(dots(buds), RED, 6.4)
        + "".join(_PLUM(x, y, x * 7 % 72, size) for x, y, size in knots(blossoms))
    )


def _warbler() -> str:
    body = "M33 66C38 54 54 54 60 66 72 72 82 84 86 96L108 110 102 118 78 106C56 114 32 98 33 72z"
    return (
        line("M54 104l-3 14m-4 1 9-1M64 104l-1 12m-4 2 9-2", INK, 2)
        + shape("M35 63L20 62 32 68 22 73 34 73z", OCHRE, INK, 1.2)
        + shape(body, MOSS, INK, 1.6)
        + shape("M33 73C44 72 46 80 49 88 54 99 66 103 78 106 56 114 32 98 33 73z", GOLD, INK, 1.2)
        + shape("M53 78C64 70 82 84 92 104 72 104 52 94 53 78z", GREEN, INK, 1.4)
        + line("M62 86l20 14M68 84l16 14M90 105l13 8", INK, 1.1)
        + disc(44, 66, 3.6, WHITE, RED, 1.2)
        + disc(43.6, 66, 1.9, INK)
    )


FEBRUARY = {
    "warbler": cloud()
    + _plum(
        ["112 200 20, 96 164 15, 70 142 11, 62 122 8, 34 120 6, 10 108 2", "92 162 8, 54 168 6, 20 152 2"],
        "M98 160L106 52M22 114L14 50M44 166L34 190",
        "24 140 1.15, 92 138 1.15, 52 166 1.2, 98 62 1, 18 176 .9, 16 96 .8",
        "14 50, 78 50, 104 86, 76 182",
    )
    + _warbler(),
    "ribbon": _plum(
        ["8 200 18, 30 166 13, 70 156 10, 92 118 7, 94 70 5, 106 40 2", "28 168 7, 20 120 5, 24 80 2"],
        "M94 80L86 16M24 90L14 40M70 158L108 176",
        "96 34 1.1, 100 100 1.05, 20 112 1.05, 44 170 1.2, 92 162 1.1, 18 66 .85",
        "14 40, 86 14, 108 66, 14 146",
    )
    + poetry_ribbon("a ka yo ro shi", 57, 86),
    "plain1": _plum(
        ["4 196 22, 34 154 15, 38 124 12, 72 96 9, 76 62 6, 100 30 2", "34 154 8, 70 150 6, 104 126 2"],
        "M38 124L28 26M76 66L58 18M72 150L96 182M72 96L108 84",
        "30 62 1.25, 86 46 1.25, 58 108 1.35, 94 134 1.2, 62 170 1",
        "28 26, 58 18, 108 84, 96 182, 18 108, 102 24",
    ),
    "plain2": _plum(
        ["116 196 22, 84 164 16, 86 130 12, 50 112 9, 40 76 6, 16 52 2", "84 164 8, 46 160 6, 16 176 2"],
        "M86 130L98 20M44 90L62 20M50 112L12 124",
        "94 84 1.3, 58 42 1.25, 26 80 1.1, 78 128 1.1, 40 156 1.35, 98 40 .8",
        "98 18, 63 18, 12 124, 16 52, 14 178, 66 84",
    ),
}


def _notched_petals() -> str:
    d = "M" + nums(*polar(-36, 6))
    for a in spread(5):
        d += f"Q{nums(*polar(a - 36, 13.5), *polar(a - 9, 15))}L{nums(*polar(a, 12.4), *polar(a + 9, 15))}"
        d += f"Q{nums(*polar(a + 36, 13.5), *polar(a + 36, 6))}"
    return d + "z"


_CHERRY = stamp(
    "cherry",
    shape(_notched_petals(), None, CRIMSON, 1),
    line(rays(spread(5), 0, 6), RED, 1.5),
    disc(0, 0, 1.6, GOLD),
)


def _cherry(boughs: list[str], blossoms: str) -> str:
    spots = knots(blossoms)
    leaves = ["".join(leaf(x, y, x * 11 + y * 5 + turn, 25, 8) for x, y in spots) for turn in (0, 150)]
    flowers = (
        _CHERRY(x, y, y * 7 % 72, 1.02, WHITE if i % 3 == 2 else PINK) for i, (x, y) in enumerate(spots)
    )
    return shape(brush(*boughs), INK) + shape(leaves[0], INK) + shape(leaves[1], RED) + "".join(flowers)


def _curtain() -> str:
    cloth = "M0 104Q60 126 120 98V176Q90 192 60 180 30 194 0 180z"
    return (
        shape("M0 160H120V196H0z", INK)
        + shape(cloth, RED, INK, 1.6)
        + shape("M0 132Q60 156 120 126V152Q60 180 0 158z", PURPLE, INK, 1.2)
        + line("M0 130Q60 154 120 124M0 160Q60 182 120 154", WHITE, 4)
        + line("M0 106Q60 128 120 100", INK, 9)
        + line("M0 106Q60 128 120 100", GOLD, 2.6)
        + "".join(
            group(shape(rosette(8, 6, 8.5), GOLD), disc(0, 0, 2.6, PURPLE), x=x, y=y)
            for x, y in ((16, 150), (60, 155), (104, 146))
        )
        + "".join(
            group(
                shape("M0 0C-16-12-16 12 0 0 16-12 16 12 0 0z", "none", WHITE, 2.4),
                shape("M-2 0H2L3 34 7 56H-7L-3 34z", GOLD, INK, 1.2),
                line("M-3 35h6M-2 40l-1 15M2 40l1 15", INK, 1),
                x=x,
                y=y,
            )
            for x, y in ((37, 116), (83, 113))
        )
    )


MARCH = {
    "curtain": _cherry(
        ["124 100 12, 80 66 9, 40 52 6, 4 20 3", "84 70 6, 88 36 4, 70 6 2"],
        "18 22, 50 18, 100 20, 76 34, 30 48, 104 54, 56 56, 16 80, 82 72, 44 86, 102 84",
    )
    + _curtain(),
    "ribbon": _cherry(
        ["116 200 12, 84 160 9, 30 136 6, 16 70 3", "88 164 7, 100 100 5, 92 20 2"],
        "96 24, 76 14, 102 54, 18 58, 20 100, 100 96, 22 134, 98 140, 44 164, 76 172, 18 174",
    )
    + poetry_ribbon("mi yo shi no", 58, 88),
    "plain1": _cherry(
        [
            "4 200 14, 40 150 10, 58 100 7, 92 34 3",
            "42 146 6, 76 150 5, 112 130 2",
            "54 110 5, 32 76 4, 30 40 2",
        ],
        "88 34, 96 62, 68 58, 30 56, 24 88, 78 94, 50 104, 98 134, 72 148, 24 148, 92 166",
    ),
    "plain2": _cherry(
        ["122 0 14, 84 40 10, 62 92 7, 34 160 3", "84 40 6, 46 34 5, 10 50 2", "66 84 5, 88 120 4, 90 160 2"],
        "52 24, 24 42, 48 54, 96 62, 72 82, 94 116, 84 146, 44 112, 22 130, 40 156",
    ),
}
