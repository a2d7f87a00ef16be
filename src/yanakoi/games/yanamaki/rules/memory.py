"""Keeps what play has proved about each hand and the sucangas. The rules write here and never read it."""

from yanakoi.engine.jit import Ints, inlined, jitable
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.bags import add, count, hand_of, present, total
from yanakoi.games.yanamaki.rules.tiles import BLACK


@inlined
def known_bag(s: Ints, observer: int, holder: int) -> int:
    """The bag of tiles that `observer` knows `holder` to have, or NONE: only neighbours see steals."""
    if observer == (holder + 1) % s[st.PLAYERS]:
        return hand_of(holder) + st.KNOWN_TO_THIEF
    return hand_of(holder) + st.KNOWN_TO_VICTIM if holder == (observer + 1) % s[st.PLAYERS] else st.NONE


@inlined
def at_most(s: Ints, hand: int, number: int) -> int:
    """The most tiles of a plain number that the hand can hold, as anyone at the table could work out."""
    return min(s[hand + st.RECEIVED] - s[hand + st.RULED_OUT + number], s[hand + st.BAG_SIZE])


@inlined
def _forget(s: Ints, bag: int, tile: int) -> None:
    if s[bag + (tile & 15)] and count(s, bag, tile):
        add(s, bag, tile, -1)


@jitable
def saw_shuffle(s: Ints) -> None:
    """Everyone knows which tiles were shuffled, so a tile that was not among them is in a hand."""
    for seat in range(s[st.PLAYERS]):
        for slot in range(st.BAG):
            s[hand_of(seat) + st.MAY_DRAW + slot] = s[st.STOCK + slot]


@inlined
def saw_taken(s: Ints, hand: int, tile: int) -> None:
    """The hand's owner saw this tile leave the shuffled ones."""
    _forget(s, hand + st.MAY_DRAW, tile)


@inlined
def saw_laid(s: Ints, hand: int, tile: int) -> None:
    _forget(s, hand + st.KNOWN_TO_THIEF, tile)
    _forget(s, hand + st.KNOWN_TO_VICTIM, tile)
    s[hand + st.RULED_OUT + (tile & 15)] += 1


@inlined
def saw_lack(s: Ints, hand: int, number: int) -> None:
    s[hand + st.RULED_OUT + number] = s[hand + st.RECEIVED]


@inlined
def saw_bounce(s: Ints, victim: int, tile: int) -> None:
    s[victim + st.BOUNCED] += 1
    if not count(s, victim + st.KNOWN_TO_THIEF, tile):
        add(s, victim + st.KNOWN_TO_THIEF, tile, 1)


@jitable
def saw_theft(s: Ints, thief: int, victim: int, tile: int) -> None:
    s[thief + st.RECEIVED] += 1
    s[victim + st.ROBBED] += 1
    add(s, thief + (st.KNOWN_TO_THIEF if s[st.PLAYERS] == 2 else st.KNOWN_TO_VICTIM), tile, 1)
    _forget(s, victim + st.KNOWN_TO_THIEF, tile)
    # The victim's other neighbour did not see which tile went, so it is sure of one copy fewer of each.
    bag = victim + st.KNOWN_TO_VICTIM
    if s[bag + st.BAG_SIZE]:
        s[bag + BLACK] -= int(s[bag + BLACK] > int(s[st.GUARD] == st.GUARD_ALL))
        s[bag + st.BAG_SIZE] = s[bag + BLACK]
        for number in range(1, 16):
            s[bag + number] -= present(s[bag + number])
            s[bag + st.BAG_SIZE] += total(s[bag + number])
