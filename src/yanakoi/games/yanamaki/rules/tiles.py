"""The tiles and the modes. A tile is 16 × culture + number, and the black tile is 0."""

from typing import Final

from yanakoi.engine.jit import inlined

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
MODE_NAMES = ("even", "odd", "even-high", "odd-high", "even-low", "odd-low")
_EVEN, _ODD = _bits(*range(2, 16, 2)), _bits(*range(1, 16, 2))
_HIGH, _LOW = _bits(*range(8, 16)), _bits(*range(1, 7))


@inlined
def rungs(mode: int) -> int:
    """The mode's numbers, one bit each."""
    ladder = _ODD if mode & 1 else _EVEN
    return ladder if mode < 2 else ladder & (_HIGH if mode < 4 else _LOW)


@inlined
def whole_mode(number: int) -> int:
    return number & 1


@inlined
def half_mode(number: int) -> int:
    """The high or low mode that holds a plain number."""
    return (number & 1) + (2 if _HIGH >> number & 1 else 4)


@inlined
def is_plain(tile: int) -> bool:
    return PLAIN_NUMBERS >> (tile & 15) & 1 == 1


def rung_list(mode: int) -> list[int]:
    return [number for number in range(16) if rungs(mode) >> number & 1]


def full_set(cultures: int) -> list[int]:
    numbered = [tile for tile in NAMES if tile != BLACK and tile >> 4 < cultures]
    return [BLACK] * BLACK_COPIES + numbered * (COPIES_OF_A_NUMBER // cultures)
