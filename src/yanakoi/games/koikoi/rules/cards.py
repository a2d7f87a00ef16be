"""The 48 hanafuda. A set of cards is a bitboard: bit 4 × month + place."""

from collections.abc import Iterable

from yanakoi.engine.jit import inlined

_FACES = {
    "jan": "crane ribbon plain1 plain2",
    "feb": "warbler ribbon plain1 plain2",
    "mar": "curtain ribbon plain1 plain2",
    "apr": "cuckoo ribbon plain1 plain2",
    "may": "bridge ribbon plain1 plain2",
    "jun": "butterflies ribbon plain1 plain2",
    "jul": "boar ribbon plain1 plain2",
    "aug": "moon geese plain1 plain2",
    "sep": "sake ribbon plain1 plain2",
    "oct": "deer ribbon plain1 plain2",
    "nov": "rainman swallow ribbon lightning",
    "dec": "phoenix plain1 plain2 plain3",
}
NAMES = tuple(f"{month}-{face}" for month, faces in _FACES.items() for face in faces.split())
INDEX = {name: card for card, name in enumerate(NAMES)}


def board(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def named(names: Iterable[str]) -> int:
    return sum(1 << INDEX[name] for name in names)


def _names_by_byte(first: int) -> list[tuple[str, ...]]:
    table: list[tuple[str, ...]] = [()]
    for name in NAMES[first : first + 8]:
        table += [(*before, name) for before in table]
    return table


# Views name dozens of sets each, and looking up a byte at a time is several times quicker than a loop.
_A, _B, _C, _D, _E, _F = map(_names_by_byte, range(0, 48, 8))


def names(cards: int) -> list[str]:
    if not cards:
        return []
    a, b, c, d, e, f = int(cards).to_bytes(6, "little")
    return [*_A[a], *_B[b], *_C[c], *_D[d], *_E[e], *_F[f]]


def _cards(text: str) -> int:
    return named(text.split())


DECK = (1 << 48) - 1
MONTH_STARTS = DECK // 15
LIGHTS = _cards("jan-crane mar-curtain aug-moon nov-rainman dec-phoenix")
RAIN_MAN = _cards("nov-rainman")
SAKE_CUP = _cards("sep-sake")
MOON_VIEWING = _cards("aug-moon sep-sake")
BLOSSOM_VIEWING = _cards("mar-curtain sep-sake")
WILLOW, PAULOWNIA = (named(name for name in NAMES if name.startswith(month)) for month in ("nov", "dec"))
BOAR_DEER_BUTTERFLIES = _cards("jul-boar oct-deer jun-butterflies")
ANIMALS = BOAR_DEER_BUTTERFLIES | SAKE_CUP | _cards("feb-warbler apr-cuckoo may-bridge aug-geese nov-swallow")
POETRY = _cards("jan-ribbon feb-ribbon mar-ribbon")
BLUE = _cards("jun-ribbon sep-ribbon oct-ribbon")
RIBBONS = named(name for name in NAMES if name.endswith("ribbon"))
PLAINS = DECK & ~(LIGHTS | ANIMALS | RIBBONS)
KINDS = {"light": LIGHTS, "animal": ANIMALS, "ribbon": RIBBONS, "plain": PLAINS}


@inlined
def month_of(card: int) -> int:
    """The four cards of this card's month."""
    return 15 << (card & ~3)


@inlined
def full_months(cards: int) -> int:
    """The first card of each month that `cards` holds whole."""
    pairs = cards & cards >> 2
    return pairs & pairs >> 1 & MONTH_STARTS


@inlined
def odd_months(cards: int) -> int:
    """The first card of each month of which `cards` holds one or three."""
    pairs = cards ^ cards >> 2
    return (pairs ^ pairs >> 1) & MONTH_STARTS


@inlined
def months_in(cards: int) -> int:
    """All four cards of each month that appears in `cards`."""
    pairs = cards | cards >> 2
    return ((pairs | pairs >> 1) & MONTH_STARTS) * 15


@inlined
def face_value(card: int) -> int:
    return 1 + 19 * (LIGHTS >> card & 1) + 9 * (ANIMALS >> card & 1) + 4 * (RIBBONS >> card & 1)
