"""The three ribbons, and the cloud that marks many of the animal cards."""

from .curves import dots
from .inks import BLUE, INK, PAPER, RED, WHITE
from .svg import group, line, shape, stamp

# Each kana fills a square of 20. "ka" is the old cursive form, as on the real cards.
_KANA = {
    "a": "M4 5.5Q10 5.5 15 4M9 1.5Q7.5 10 10 17M13.5 8Q10 17 5 17 1.5 16 4 12.5 8 8.5 14 9.5"
    "Q19 11 17 15.5 15.5 18 12 19",
    "ka": "M9 1.5l3 2M10 8Q8 17 5 16 2 13 6 9.5 11 6 15.5 9.5 19 16 11 18.5",
    "yo": "M10 6l6-1M10 1l.5 13Q10 19 5 17.5 1.5 15 6 13.3 11 12.5 17 17.5",
    "ro": "M5 3.5l9-1L4 12Q12 7 16 11.5 18.5 18 8 18.5",
    "shi": "M9 1Q7 10 8 16 9.5 23 16 16",
    "mi": "M5 3.5L11 3Q8 15 4 16 .5 15 3.5 12 9 9 19 14.5M15.5 8q0 8-5 11",
    "no": "M10 5Q8 17 4.5 16 1 13 4.5 7.5 11 2 16 7 20 15 11 18",
}

_STRIP = "M-12-60L18-56C8-22 22 14 13 60L-18 56C-8 14-22-22-12-60z"
_RIBBON = stamp("ribbon", line(_STRIP, PAPER, 6), shape(_STRIP, None, INK, 1.6))


def _writing(words: str) -> str:
    kana = words.split()
    step = 104 / len(kana)
    return "".join(
        group(line(_KANA[k], INK, 2.3), x=-10 - (i - len(kana) / 2) * 0.4, y=-52 + i * step + (step - 20) / 2)
        for i, k in enumerate(kana)
    )


def poetry_ribbon(words: str, x: float = 60, y: float = 96, turn: float = -10) -> str:
    return group(_RIBBON(fill=RED), _writing(words), x=x, y=y, turn=turn)


def red_ribbon(x: float = 60, y: float = 96, turn: float = -12) -> str:
    return _RIBBON(x, y, turn, fill=RED)


def blue_ribbon(x: float = 60, y: float = 90, turn: float = -12) -> str:
    """White waves tell it from the red ribbons without the help of colour."""
    waves = "".join(
        f"M{dx - 8} {dy}q4-6 8-1t8-1m-16 8q4-6 8-1t8-1" for dx, dy in ((1, -41), (0, -2), (0, 37))
    )
    marks = line(waves, WHITE, 2.2) + line(dots("0 -19, 1 20"), WHITE, 4.5)
    return group(_RIBBON(fill=BLUE), marks, x=x, y=y, turn=turn)


cloud = stamp(
    "cloud",
    shape("M0 0H120V40H92a6 6 0 0 1 0-12H70a5 5 0 0 1 0-10H40a5 5 0 0 1 0 10H0z", RED),
    line("M84 20h22M14 17h12", PAPER, 1.4),
)
