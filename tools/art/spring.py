"""January to March: pine, plum and cherry."""

from .curves import brush, dots, knots, leaf, polar, rays, rosette, spread
from .inks import BROWN, CRIMSON, GOLD, GREEN, INK, MOSS, OCHRE, PAPER, PINK, PURPLE, RED, WHITE
from .ribbons import cloud, poetry_ribbon
from .svg import disc, line, nums, shape, stamp

_TUFTS = ((0, -9, 0), (-15, -1, -22), (15, -1, 22))
_PAD = stamp(
    "pine-pad",
    shape("".join(leaf(x, y, a + lean, 19, 2.6) for x, y, lean in _TUFTS for a in spread(11, -70, 70)), INK),
    shape("M-27 6C-34-6-24-17-13-14-10-27 10-27 13-14 24-17 34-6 27 6Q18 11 10 7 0 12-10 7-18 11-27 6z", INK),
    shape(
        "".join(leaf(x, y + 4, a + lean, 14.5, 2.7) for x, y, lean in _TUFTS for a in spread(5, -52, 52)),
        GREEN,
    ),
)
_CANDLES = stamp(
    "pine-candles",
    shape(leaf(0, -16, 0, 26, 5) + leaf(0, -16, 26, 21, 4.4) + leaf(0, -16, -26, 21, 4.4), OCHRE, INK, 1),
)


def _pine(trunk: str, pads: str) -> str:
    """A crooked trunk under pads of needles, each "x y size". The first is the crown."""
    spots = knots(pads)
    x, y, size = spots[0]
    return (
        shape(brush(trunk), BROWN, INK, 1.5)
        + _CANDLES(x, y, 0, size)
        + "".join(_PAD(x, y, 0, size) for x, y, size in spots)
    )


def _ground(d: str = "M0 176Q30 160 60 174T120 168V196H0z") -> str:
    return shape(d, INK)


def _crane() -> str:
    body = "M37 112C40 96 62 92 78 104 90 113 95 126 96 138 72 146 36 138 37 112z"
    tail = "".join(leaf(76, 118, a, n, 8) for a, n in ((126, 34), (140, 40), (154, 40), (168, 32)))
    return (
        line("M60 136l-2 22 2 26m-8 2 8-2 7 3M68 136l4 18-20 9-3 6", INK, 2.4)
        + line(tail, PAPER, 3)
        + shape(tail, INK, INK, 1)
        + shape(body, WHITE, INK, 1.6)
        + shape("M37 114C32 90 60 78 61 60L73 58C75 80 52 90 56 104", WHITE, INK, 1.6)
        + shape("M43 92C50 80 61 73 60 57l9-2C71 74 58 84 53 94l-3-5-3 6-1-5z", INK)
        + shape("M55 47L29 39 54 53z", GOLD, INK, 1.2)
        + shape("M53 48C57 39 72 40 73 54v5C68 52 62 62 53 53z", WHITE, INK, 1.5)
        + shape("M55 45C59 38 68 40 70 46 65 44 60 44 55 45z", RED, INK, 1.1)
        + disc(61, 49.5, 1.6, INK)
        + line("M50 112C52 128 72 136 93 134M58 108q8 9 24 9M56 116q12 11 32 9", INK, 1.2)
    )


JANUARY = {
    "crane": disc(44, 46, 35, RED)
    + _pine("110 196 11, 113 140 9, 106 104 7, 108 70 4", "106 66 .72, 106 94 .85, 108 180 .85")
    + _pine("14 196 8, 18 170 6, 14 150 4", "16 152 .66, 20 178 .85")
    + _ground("M0 188Q30 180 60 187T120 180V196H0z")
    + _crane(),
    "ribbon": _pine("90 196 14, 102 150 11, 94 110 8, 98 60 5", "96 58 .75, 98 90 .9, 98 126 1")
    + _pine("26 196 12, 14 150 9, 20 100 5", "20 102 .7, 20 134 .9")
    + _PAD(30, 172, 0, 1.05)
    + _PAD(86, 173, 0, 1.15)
    + _ground()
    + poetry_ribbon("a ka yo ro shi", 56, 82),
    "plain1": _pine(
        "48 196 20, 62 150 15, 46 112 12, 58 84 9, 50 50 5",
        "50 52 .95, 78 84 1, 28 92 .95, 88 124 1.05, 24 138 1, 94 168 1",
    )
    + _ground(),
    "plain2": _pine(
        "96 196 17, 84 140 13, 94 96 10, 82 48 5", "82 48 .85, 86 80 1.1, 88 118 1.2, 90 162 1.15"
    )
    + _pine("26 196 12, 32 150 9, 24 104 5", "26 104 .7, 26 134 .85, 28 168 1")
    + _ground(),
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
        + "".join(_PLUM(x, y, x * 7 % 72, size * 1.1) for x, y, size in knots(blossoms))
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
        "M98 160L106 52M22 114L14 50M44 166L34 190M24 154L18 176M101 78L78 50M84 164L76 182",
        "24 140 1.15, 92 138 1.15, 52 166 1.2, 98 62 1, 18 176 .9, 16 96 .8",
        "14 50, 78 50, 104 86, 76 182",
    )
    + _warbler(),
    "ribbon": _plum(
        ["8 200 18, 30 166 13, 70 156 10, 92 118 7, 94 70 5, 106 40 2", "28 168 7, 20 120 5, 24 80 2"],
        "M94 80L86 16M24 90L14 40M70 158L108 176M22 130L14 146M94 84L108 66",
        "96 34 1.1, 100 100 1.05, 20 112 1.05, 44 170 1.2, 92 162 1.1, 18 66 .85",
        "14 40, 86 14, 108 66, 14 146",
    )
    + poetry_ribbon("a ka yo ro shi", 57, 86),
    "plain1": _plum(
        ["4 196 22, 34 154 15, 38 124 12, 72 96 9, 76 62 6, 100 30 2", "34 154 8, 70 150 6, 104 126 2"],
        "M38 124L28 26M76 66L58 18M72 150L96 182M72 96L108 84M37 128L18 108M52 152L62 170",
        "30 62 1.25, 86 46 1.25, 58 108 1.35, 94 134 1.2, 62 170 1",
        "28 26, 58 18, 108 84, 96 182, 18 108, 102 24",
    ),
    "plain2": _plum(
        ["116 196 22, 84 164 16, 86 130 12, 50 112 9, 40 76 6, 16 52 2", "84 164 8, 46 160 6, 16 176 2"],
        "M86 130L98 20M44 90L62 20M50 112L12 124M56 114L66 84",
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
    """A striped picnic curtain, hitched up by two tasselled cords."""
    swags = "M-14 100Q60 126 134 96V128Q108 164 86 126 60 172 34 128 12 166-14 130z"
    crest = stamp("crest", shape(rosette(5, 4.5, 8), GOLD), disc(0, 0, 2, PURPLE))
    cord = stamp(
        "cord",
        shape("M-1.5 0h3V28h-3zM-3 32h6L8 56H-8z", GOLD, INK, 1.1),
        line("M0 14C-16 0-16 24 0 14 16 0 16 24 0 14", INK, 4.4),
        line("M0 14C-16 0-16 24 0 14 16 0 16 24 0 14", GOLD, 2.4),
        line("M-1.5 39l-2 16M1.5 39l2 16", INK, 0.9),
        disc(0, 31, 4, GOLD, INK, 1.1),
    )
    return (
        shape("M0 112H120V196H0z", WHITE)
        + shape(brush(*(f"{x} 116 11, {x + (x - 60) / 8} 200 13" for x in range(12, 120, 24))), RED, INK, 1)
        + shape(swags, PURPLE, INK, 1.6)
        + line("M-10 126Q12 156 33 120 60 164 87 118 108 154 130 124", WHITE, 1.5)
        + crest(13, 123, 0, 0.85)
        + crest(60, 128)
        + crest(107, 120, 0, 0.85)
        + line("M-14 100Q60 126 134 96", INK, 9)
        + line("M-14 100Q60 126 134 96", RED, 6)
        + cord(34, 111)
        + cord(86, 109)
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
