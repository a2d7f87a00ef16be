"""The network's features for the turn limit: who would win by distance, and how soon that is asked."""

import math

from yanakoi.engine.jit import Ints, inlined, jitable
from yanakoi.games.yanamaki.rules import bags
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.bags import hand_of
from yanakoi.search.buffers import Floats
from yanakoi.search.network import put

STANDING = 12
_FAR = 60  # turns left, from which every feature is 0


@inlined
def _likely_distance(s: Ints, hand: int) -> float:
    """From what all can see. A dealt hand lacks 2.7 pieces on average, and half as many after 12 draws."""
    return s[hand + st.BAG_SIZE] - 5 + 2 * 2.7 / (1 + s[hand + st.DRAWN] / 12)


@jitable
def put_standing(x: Floats, at: int, s: Ints, seat: int, turns_left: float) -> int:
    if turns_left >= _FAR:
        return at + STANDING
    hand, drawing = hand_of(seat), s[st.PHASE] == st.DRAWING
    draws, steals = s[st.OWED] * drawing, s[st.PHASE] == st.STEALING or (drawing and s[st.LAID] > 0)
    own, nearest, average = bags.distance(s, hand) + draws + steals, 1e9, 0.0
    for other in range(s[st.PLAYERS]):
        if other != seat:
            distance = _likely_distance(s, hand_of(other))
            nearest, average = min(nearest, distance), average + distance / (s[st.PLAYERS] - 1)
    near, soon = 1 - turns_left / _FAR, max(1 - turns_left / 20, 0.0)
    for lead in (nearest - own, average - own):
        at = put(x, at, 2 * near * lead / math.sqrt(lead * lead + 12 + 3 * turns_left))
    at = put(x, at, near * min(max(nearest - own, -20.0), 20.0) / 8)
    at = put(x, at, soon * min(own, 30) / 10)
    at = put(x, at, soon * min(nearest, 30.0) / 10)
    at = put(x, at, soon * draws / 2)
    at = put(x, at, soon * steals)
    at = put(x, at, soon * (bags.pieces(s, hand) - 3) / 2)
    for turns in (1, 2, 8, 30):
        at = put(x, at, max(1 - turns_left / turns, 0.0))
    return at
