"""The tiles and the modes. A tile is 16 × culture + number, and the black tile is 0."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Final

from yanakoi.engine.jit import inlined, jitable

CULTURES = ("moche", "nazca", "wari", "chavin", "paracas", "chimu", "inca", "tiwanaku", "lambayeque")
BLACK: Final = 0
BLACK_COPIES: Final = 5
COPIES_OF_A_NUMBER: Final = 9
TILE_IDS: Final = 16 * len(CULTURES)
NAMES = {BLACK: "black"} | {
    16 * culture + number: f"{name}-{number}"
    for culture, name in enumerate(CULTURES)
    for number in range(1, 16)
}
INDEX = {name: tile for tile, name in NAMES.items()}


def _bits(*numbers: int) -> int:
    return sum(1 << number for number in numbers)


KKINACOS = (7, 13, 14, 15)
PLAIN_NUMBERS = _bits(*range(1, 16)) & ~_bits(*KKINACOS)

# Modes 0 and 1 are a parity's whole ladder; adding 2 gives its high half, and adding 4 its low half.
MODES: dict[str, Sequence[int]] = {
    "even": range(2, 16, 2),
    "odd": range(1, 16, 2),
    "even-high": range(8, 16, 2),
    "odd-high": range(9, 16, 2),
    "even-low": range(2, 7, 2),
    "odd-low": range(1, 7, 2),
    "counting": range(1, 16),
    "high": range(8, 16),
    "low": range(1, 7),
    "primes": (2, 3, 5, 7, 11, 13),
    "threes": range(3, 16, 3),
}
MODE_NAMES = tuple(MODES)
WRITTEN_MODES: Final = 6  # the rest are a house rule
ALL_MODES: Final = len(MODES)
_RUNGS = tuple(_bits(*numbers) for numbers in MODES.values())
_HIGH = _bits(*MODES["high"])


def _steps(numbers: Iterable[int]) -> int:
    return sum(following << 4 * (rung - 1) for rung, following in pairwise(numbers))


# By mode, a word with four bits for each number from 1: the next rung that way, or 0.
STEPS_UP = tuple(_steps(numbers) for numbers in MODES.values())
STEPS_DOWN = tuple(_steps(reversed(numbers)) for numbers in MODES.values())


@jitable
def rungs(mode: int) -> int:
    """The mode's numbers, one bit each."""
    return _RUNGS[mode]


@inlined
def whole_mode(number: int) -> int:
    return number & 1


@inlined
def half_mode(number: int) -> int:
    """The high or low half of its parity's ladder that holds a plain number."""
    return (number & 1) + (2 if _HIGH >> number & 1 else 4)


@inlined
def is_plain(tile: int) -> bool:
    return PLAIN_NUMBERS >> (tile & 15) & 1 == 1


def rung_list(mode: int) -> list[int]:
    return list(MODES[MODE_NAMES[mode]])


def full_set(cultures: int) -> list[int]:
    numbered = [tile for tile in NAMES if tile != BLACK and tile >> 4 < cultures]
    return [BLACK] * BLACK_COPIES + numbered * (COPIES_OF_A_NUMBER // cultures)
