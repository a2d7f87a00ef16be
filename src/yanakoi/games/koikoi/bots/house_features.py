"""The network's inputs for the house rules. All are 0 without one."""

from yanakoi.engine.jit import Ints, inlined, jitable, popcount
from yanakoi.games.koikoi.bots.heuristic import viewings_at_risk
from yanakoi.games.koikoi.bots.stakes import worth_of
from yanakoi.games.koikoi.rules import kernel, yaku
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import RIBBONS
from yanakoi.search.buffers import Doubles, Floats
from yanakoi.search.network import put, put_one_of

HOUSE_FEATURES = 47


@inlined
def _put_steps(x: Floats, at: int, beyond: int, short: int) -> int:
    """How near one kind of card is to making up the `short` points, with so many `beyond` its yaku's need."""
    missing = short + max(-1 - beyond, 0)
    at = put(x, at, short > 0 and missing <= 1)
    return put(x, at, (short > 0) * max(5 - missing, 0) / 4)


@jitable
def _put_side(x: Floats, at: int, s: Ints, seat: int, worth: Doubles) -> int:
    held, points = s[st.CAPTURED + seat], yaku.points(s, seat)
    at = put(x, at, held & yaku.rain_cards(s) != 0)
    at = put_one_of(x, at, viewings_at_risk(s, seat), 3)
    at = put(x, at, s[st.VIEWINGS_WITH_YAKU] * (points == 0))
    at = put(x, at, s[st.CALL_EACH] * (not kernel.may_call(s, seat)))
    mark = yaku.mark(s, seat)
    short = mark + 1 - points if s[st.TOO_FEW] or points < mark else 0
    at = put(x, at, max(short, 0) / 4)
    at = put(x, at, 0 < points <= s[st.TOO_FEW])
    at = _put_steps(x, at, popcount(held & yaku.animal_cards(s)) - yaku.NEEDS[yaku.TANE], short)
    at = _put_steps(x, at, popcount(held & RIBBONS) - yaku.NEEDS[yaku.TANZAKU], short)
    at = _put_steps(x, at, popcount(held & yaku.plain_cards(s)) - yaku.NEEDS[yaku.KASU], short)
    nothing = worth_of(worth, seat, 0)
    at = put(x, at, 2 * (worth_of(worth, seat, yaku.payout(s, seat, mark + 1)) - nothing))
    at = put(x, at, 2 * (worth_of(worth, seat, yaku.payout(s, seat, points + 5)) - nothing))
    return put(x, at, s[st.CALLS + seat] * (s[st.CALL_MULTIPLIER] != 0) / 2)


@jitable
def put_house_rules(x: Floats, at: int, s: Ints, seat: int, worth: Doubles) -> int:
    at = _put_side(x, at, s, seat, worth)
    at = _put_side(x, at, s, 1 - seat, worth)
    for too_few in (1, 3, 5, 6):  # the commonest sets pay 5 or 6
        at = put(x, at, s[st.TOO_FEW] >= too_few)
    at = put_one_of(x, at, s[st.SAKE_CUP], 2)
    at = put_one_of(x, at, s[st.RAIN], 2)
    at = put_one_of(x, at, s[st.CALL_MULTIPLIER], 2)
    at = put(x, at, s[st.VIEWINGS_WITH_YAKU])
    at = put(x, at, s[st.CALL_EACH])
    return put(x, at, s[st.DEALT_LIGHTS] / 2)
