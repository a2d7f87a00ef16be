"""Bags of tiles, and what a hand's bag amounts to: its best set, treasures and wilds."""

from yanakoi.engine.jit import Ints, inlined, jitable, lowest
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.tiles import BLACK, KKINACOS, NAMES, PLAIN_NUMBERS

# The lowest bit of each culture's count. A set of cultures is a word with some of these bits.
ONES = 0x111111111


@inlined
def hand_of(seat: int) -> int:
    return st.SEATS + seat * st.SEAT


@inlined
def count(s: Ints, bag: int, tile: int) -> int:
    return s[bag + (tile & 15)] >> (tile >> 4 << 2) & 15


@inlined
def add(s: Ints, bag: int, tile: int, copies: int) -> None:
    s[bag + (tile & 15)] += copies << (tile >> 4 << 2)
    s[bag + st.BAG_SIZE] += copies


@inlined
def total(word: int) -> int:
    """How many tiles one number's word holds."""
    return word % 15  # the sum of its hexadecimal digits, which is at most 9


@inlined
def present(word: int) -> int:
    """The cultures in a word of numbered tiles."""
    return (word | word >> 1) & ONES


@inlined
def beyond(word: int, other: int) -> int:
    """The copies that one number's word has more than another, for each culture."""
    differences = (word | 8 * ONES) - other
    return differences & (differences >> 3 & ONES) * 7


@inlined
def first_tile(cultures: int, number: int) -> int:
    return lowest(cultures) >> 2 << 4 | number


@jitable
def nth_tile(s: Ints, bag: int, n: int) -> int:
    number, held = 0, total(s[bag])
    while n >= held:
        n, number = n - held, number + 1
        held = total(s[bag + number])
    word, tile = s[bag + number], number
    while n >= word & 15:
        n -= word & 15
        word >>= 4
        tile += 16
    return tile


@inlined
def plain_numbers(s: Ints, bag: int) -> int:
    """The plain numbers in a bag, one bit each."""
    numbers = 0
    for number in range(1, 13):
        numbers |= int(s[bag + number] != 0) << number
    return numbers & PLAIN_NUMBERS


@inlined
def set_sizes(s: Ints, hand: int) -> int:
    """A word with each culture's number of different kkinacos."""
    a, b, c, d = KKINACOS
    return present(s[hand + a]) + present(s[hand + b]) + present(s[hand + c]) + present(s[hand + d])


@inlined
def best_set(s: Ints, hand: int) -> tuple[int, int]:
    """The size of the best set, and the cultures that reach it."""
    sizes = set_sizes(s, hand)
    ones, twos, fours = sizes & ONES, sizes >> 1 & ONES, sizes >> 2 & ONES
    if fours:
        return 4, fours
    if twos:
        return (3, twos & ones) if twos & ones else (2, twos)
    return int(ones != 0), ones


@inlined
def collected(s: Ints, hand: int) -> int:
    """The culture whose single kkinacos are treasured, as a set of one culture or none."""
    size, cultures = best_set(s, hand)
    return cultures if size >= 2 and cultures & (cultures - 1) == 0 else 0


@inlined
def wild_cultures(word: int, collecting: int) -> int:
    """The cultures in a kkinaco number's word whose tile is not treasured."""
    return (word & ~collecting | word >> 1) & ONES


@inlined
def is_treasured(s: Ints, hand: int, tile: int) -> bool:
    """Whether a tile that is in the hand is treasured."""
    if tile == BLACK:
        return s[hand + BLACK] == 1
    if PLAIN_NUMBERS >> (tile & 15) & 1:
        return False
    return wild_cultures(s[hand + (tile & 15)], collected(s, hand)) >> (tile >> 4 << 2) & 1 == 0


@inlined
def black_is_wild(s: Ints, hand: int) -> bool:
    return s[st.SPARE_BLACK] != 0 and s[hand + BLACK] > 1


@inlined
def pieces(s: Ints, hand: int) -> int:
    return best_set(s, hand)[0] + int(s[hand + BLACK] > 0)


@inlined
def distance(s: Ints, hand: int) -> int:
    return 5 + s[hand + st.BAG_SIZE] - 2 * pieces(s, hand)


@inlined
def is_yana_maki(s: Ints, hand: int) -> bool:
    return s[hand + st.BAG_SIZE] == 5 and distance(s, hand) == 0


def tiles(s: Ints, bag: int) -> list[int]:
    """A bag's tiles by number, then culture, with black first."""
    found = []
    for number in range(16):
        word, tile = s[bag + number], number
        while word:
            found += [tile] * (word & 15)
            word >>= 4
            tile += 16
    return found


def names(s: Ints, bag: int) -> list[str]:
    return [NAMES[tile] for tile in tiles(s, bag)]
