"""Deals again the tiles that one seat cannot see, in keeping with what it has seen."""

from yanakoi.engine.jit import Ints, below, inlined, jitable, uniform
from yanakoi.games.yanamaki.rules import memory
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.bags import add, beyond, first_tile, hand_of, nth_tile, total
from yanakoi.games.yanamaki.rules.tiles import PLAIN_NUMBERS, is_plain


@jitable
def gather(s: Ints, seat: int) -> None:
    """Return the other hands to the stock, but for the tiles known to be in them. Their sizes stay."""
    for holder in range(s[st.PLAYERS]):
        if holder == seat:
            continue
        hand, known = hand_of(holder), memory.known_bag(s, seat, holder)
        for number in range(16):
            kept = 0 if known == st.NONE else s[known + number]
            s[st.STOCK + number] += s[hand + number] - kept
            s[hand + number] = kept
    s[st.STOCK + st.BAG_SIZE] = _held(s, st.STOCK)
    # What the others know of the hands is hidden too, and would not fit the new deal.
    for holder in range(s[st.PLAYERS]):
        for bag in (hand_of(holder) + st.KNOWN_TO_THIEF, hand_of(holder) + st.KNOWN_TO_VICTIM):
            if bag != memory.known_bag(s, seat, holder):
                for slot in range(st.BAG):
                    s[bag + slot] = 0
        for slot in range(st.MAY_DRAW, st.MAY_DRAW + st.BAG):
            s[hand_of(holder) + slot] = s[hand_of(seat) + slot]


@inlined
def _held(s: Ints, bag: int) -> int:
    size = 0
    for number in range(16):
        size += total(s[bag + number])
    return size


@inlined
def room(s: Ints, hand: int) -> int:
    """After `gather`: how many tiles the hand still lacks."""
    return s[hand + st.BAG_SIZE] - _held(s, hand)


@inlined
def give(s: Ints, hand: int, tile: int) -> None:
    """After `gather`: fill one of the hand's places from the stock."""
    add(s, st.STOCK, tile, -1)
    add(s, hand, tile, 1)
    s[hand + st.BAG_SIZE] -= 1


@inlined
def _fits(s: Ints, hand: int, tile: int, newer: int) -> bool:
    """Whether the hand may hold this tile in a place that `newer` of its unknown places came after."""
    if not is_plain(tile):
        return True
    most = memory.at_most(s, hand, tile & 15)
    return newer < most and total(s[hand + (tile & 15)]) < most


@inlined
def surplus(s: Ints, seat: int, number: int) -> int:
    """After `gather`: a number's word of the tiles that cannot stay, as they were not in the last shuffle."""
    return beyond(s[st.STOCK + number], s[hand_of(seat) + st.MAY_DRAW + number])


@jitable
def _give_to_any(s: Ints, seat: int, tile: int, fitting: bool, rng: Ints) -> bool:
    """Put the tile in a random empty place, where it fits if `fitting`. False if there is none."""
    chosen, places = st.NONE, 0
    for holder in range(s[st.PLAYERS]):
        hand = hand_of(holder)
        empty = room(s, hand)
        if holder != seat and empty > 0 and (not fitting or _fits(s, hand, tile, 0)):
            places += empty
            if below(rng, places) < empty:
                chosen = hand
    if places:
        give(s, chosen, tile)
    return places > 0


@jitable
def give_surplus(s: Ints, seat: int, numbers: int, rng: Ints) -> None:
    """After `gather`: hand out the `surplus` of these numbers, one bit each."""
    for number in range(16):
        for _ in range((numbers >> number & 1) * total(surplus(s, seat, number))):
            tile = first_tile(surplus(s, seat, number), number)
            if not _give_to_any(s, seat, tile, True, rng):
                _give_to_any(s, seat, tile, False, rng)


@jitable
def fill(s: Ints, seat: int, rng: Ints, wilds: float) -> None:
    """After `gather`: complete the other hands, where any other tile is `wilds` as likely as a plain one.

    A draw proves that a hand lacks a number, so only tiles that came later can be that number.
    """
    give_surplus(s, seat, PLAIN_NUMBERS, rng)  # first, as they do not fit everywhere
    give_surplus(s, seat, ~PLAIN_NUMBERS, rng)
    for holder in range(s[st.PLAYERS]):
        if holder == seat:
            continue
        hand = hand_of(holder)
        for newer in range(room(s, hand) - 1, -1, -1):
            size = s[st.STOCK + st.BAG_SIZE]
            tile = nth_tile(s, st.STOCK, below(rng, size))
            for _ in range(4 * size):  # bounded: earlier hands may have taken every tile that fits
                if _fits(s, hand, tile, newer) and (is_plain(tile) or uniform(rng) < wilds):
                    break
                tile = nth_tile(s, st.STOCK, below(rng, size))
            give(s, hand, tile)


@jitable
def redeal(s: Ints, seat: int, rng: Ints) -> None:
    gather(s, seat)
    fill(s, seat, rng, 1.0)
