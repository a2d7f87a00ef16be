from yanakoi.engine.jit import below, jitable, nth_bit, popcount
from yanakoi.engine.kernel import CHANCE, NOBODY

ACTIONS = OUTCOMES = 9
MOST_LEGAL = 3
# The slots of a state. Hands and the bag have a bit for each stone.
TRICKS, BAG, TO_MOVE, LED, WINNERS, HAND, SCORE, SIZE = 0, 1, 2, 3, 4, 5, 7, 9
NONE = -1


@jitable
def start(s):
    s[BAG], s[TO_MOVE], s[LED], s[WINNERS] = (1 << OUTCOMES) - 1, 0, NONE, 0
    s[HAND] = s[HAND + 1] = s[SCORE] = s[SCORE + 1] = 0


@jitable
def actor(s):
    if s[WINNERS]:
        return NOBODY
    return CHANCE if popcount(s[BAG]) > OUTCOMES - 2 * MOST_LEGAL else s[TO_MOVE]


@jitable
def legal(s, out):
    hand = s[HAND + s[TO_MOVE]] if actor(s) >= 0 else 0
    for n in range(popcount(hand)):
        out[n] = nth_bit(hand, n)
    return popcount(hand)


@jitable
def play(s, stone):
    seat = s[TO_MOVE]
    s[HAND + seat] ^= 1 << stone
    if s[LED] == NONE:
        s[LED], s[TO_MOVE] = stone, 1 - seat
        return
    taker = seat if stone > s[LED] else 1 - seat
    s[LED], s[TO_MOVE] = NONE, taker
    s[SCORE + taker] += 1
    if s[SCORE + taker] == s[TRICKS]:
        finish(s, 1 << taker)


@jitable
def outcome_count(s):
    return popcount(s[BAG])


@jitable
def nth_outcome(s, n):
    return nth_bit(s[BAG], n)


@jitable
def reveal(s, stone):
    s[HAND + (OUTCOMES - outcome_count(s)) % 2] |= 1 << stone
    s[BAG] ^= 1 << stone


@jitable
def settle(s, rng):
    while actor(s) == CHANCE:
        reveal(s, nth_outcome(s, below(rng, outcome_count(s))))


@jitable
def finish(s, winners):
    s[WINNERS] = winners


@jitable
def win_share(s, seat):
    return float(s[WINNERS] >> seat & 1)
