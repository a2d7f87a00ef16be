"""Deals again the cards that one seat cannot see."""

from yanakoi.engine.jit import Ints, below, inlined, jitable, nth_bit, popcount
from yanakoi.games.koikoi.rules import state as st


@inlined
def pick(cards: int, count: int, rng: Ints) -> int:
    """`count` of these cards, at random."""
    left, size = cards, popcount(cards)
    for taken in range(count):
        left ^= 1 << nth_bit(left, below(rng, size - taken))
    return cards ^ left


@inlined
def hidden_from(s: Ints, seat: int) -> int:
    return s[st.HAND + 1 - seat] | s[st.PILE]


@jitable
def redeal(s: Ints, seat: int, rng: Ints) -> None:
    hidden = hidden_from(s, seat)
    s[st.HAND + 1 - seat] = pick(hidden, popcount(s[st.HAND + 1 - seat]), rng)
    s[st.PILE] = hidden ^ s[st.HAND + 1 - seat]
