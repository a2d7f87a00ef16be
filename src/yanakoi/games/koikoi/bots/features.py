"""What the Koi-Koi network reads: a position as one seat sees it. A change here needs new weights."""

from pathlib import Path

from yanakoi.engine.jit import Ints, inlined, jitable, popcount
from yanakoi.games.koikoi.bots.heuristic import half_months, prospects
from yanakoi.games.koikoi.bots.house_features import HOUSE_FEATURES, put_house_rules
from yanakoi.games.koikoi.bots.stakes import worth_of
from yanakoi.games.koikoi.rules import cards, kernel, yaku
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import month_of, months_in, odd_months
from yanakoi.search.buffers import Doubles, Floats
from yanakoi.search.network import Weights, put, put_one_of

_WRITTEN_FEATURES = 254
FEATURES = _WRITTEN_FEATURES + 8 + HOUSE_FEATURES
WEIGHTS = Weights("koikoi", Path(__file__).with_name("weights.safetensors"), FEATURES, (_WRITTEN_FEATURES,))
# A network of its own, so that seeded play under the first four presets stays as it is.
HOUSE_WEIGHTS = WEIGHTS._replace(shipped=Path(__file__).with_name("house-weights.safetensors"))
_DRY_LIGHTS = yaku.CARDS[yaku.SANKO]
_MOON, _CURTAIN = cards.MOON_VIEWING ^ cards.SAKE_CUP, cards.BLOSSOM_VIEWING ^ cards.SAKE_CUP
_PROBES = (2, 4, 6, 12, 18, 48)
Places = tuple[int, int, int, int, int, int, int, int]


@inlined
def _places(s: Ints, seat: int) -> Places:
    """The uncaptured cards, sorted by who is likely to get them."""
    hand, field, unseen = s[st.HAND + seat], s[st.FIELD], s[st.HAND + 1 - seat] | s[st.PILE]
    held, lying = months_in(hand), months_in(field)
    safe = held & ~months_in(unseen)
    passed = months_in(s[st.PASSED + 1 - seat] & field)
    return (
        (hand | field) & safe,
        hand & lying & ~safe,
        hand & ~lying & ~safe,
        field & held & ~safe,
        field & ~held & ~passed,
        field & passed & ~safe,
        unseen & held,
        unseen & lying,
    )


@inlined
def _put_spread(x: Floats, at: int, group: int, places: Places, scale: float) -> int:
    a, b, c, d, e, f, g, h = places
    x[at], x[at + 1] = popcount(group & a) * scale, popcount(group & b) * scale
    x[at + 2], x[at + 3] = popcount(group & c) * scale, popcount(group & d) * scale
    x[at + 4], x[at + 5] = popcount(group & e) * scale, popcount(group & f) * scale
    x[at + 6], x[at + 7] = popcount(group & g) * scale, popcount(group & h) * scale
    return at + 8


@jitable
def _put_side(x: Floats, at: int, s: Ints, seat: int, places: Places, worth: Doubles) -> int:
    held = s[st.CAPTURED + seat]
    at = put_one_of(x, at, popcount(held & _DRY_LIGHTS), 4)
    at = put(x, at, held & cards.RAIN_MAN != 0)
    at = put(x, at, held & _MOON != 0)
    at = put(x, at, held & _CURTAIN != 0)
    at = put(x, at, held & cards.SAKE_CUP != 0)
    at = put_one_of(x, at, popcount(held & cards.BOAR_DEER_BUTTERFLIES), 3)
    at = put_one_of(x, at, popcount(held & cards.POETRY), 3)
    at = put_one_of(x, at, popcount(held & cards.BLUE), 3)
    at = put_one_of(x, at, popcount(held & yaku.animal_cards(s)) - 1, 5)
    at = put_one_of(x, at, popcount(held & cards.RIBBONS) - 1, 5)
    at = put_one_of(x, at, popcount(held & yaku.plain_cards(s)) - 5, 6)
    at = put(x, at, popcount(held & yaku.animal_cards(s)) / 4)
    at = put(x, at, popcount(held & cards.RIBBONS) / 4)
    at = put(x, at, popcount(held & yaku.plain_cards(s)) / 6)
    outs, begun, _ = prospects(s, seat)
    halves = half_months(s, seat)
    at = _put_spread(x, at, outs & ~halves, places, 1.0)
    at = _put_spread(x, at, begun & ~outs, places, 0.5)
    at = _put_spread(x, at, halves, places, 0.5)
    points = yaku.points(s, seat)
    at = put(x, at, min(s[st.CALLS + seat], 1))
    at = put(x, at, max(s[st.CALLS + seat] - 1, 0) / 2)
    at = put(x, at, min(points, 24) / 6)
    at = put(x, at, points > yaku.mark(s, seat))
    # What a win would bring now, and with a little more.
    nothing = worth_of(worth, seat, 0)
    for more in (0, 1, 6):
        paid = yaku.payout(s, seat, points + more)
        at = put(x, at, (points > 0) * 2 * (worth_of(worth, seat, paid) - nothing))
    return at


@jitable
def write_features(x: Floats, s: Ints, seat: int, worth: Doubles) -> int:
    """Describe a position just after a move by `seat`, and return the number of features."""
    for i in range(FEATURES):
        x[i] = 0
    places, at = _places(s, seat), 0
    for group in (
        _DRY_LIGHTS,
        _MOON,
        _CURTAIN,
        cards.SAKE_CUP,
        cards.BOAR_DEER_BUTTERFLIES,
        cards.POETRY,
        cards.BLUE,
    ):
        at = _put_spread(x, at, group, places, 0.7)
    for group in (yaku.animal_cards(s), cards.RIBBONS, yaku.plain_cards(s)):
        at = _put_spread(x, at, group, places, 0.4)
    at = _put_side(x, at, s, seat, places, worth)
    at = _put_side(x, at, s, 1 - seat, places, worth)

    hand, field = s[st.HAND + seat], s[st.FIELD]
    at = put_one_of(x, at, popcount(hand), 7)
    at = put(x, at, popcount(s[st.HAND + 1 - seat]) > popcount(hand))
    at = put(x, at, s[st.PHASE] == st.TURN)
    at = put(x, at, s[st.PHASE] == st.DECIDE)
    at = put(x, at, popcount(months_in(hand) & ~(odd_months(hand) * 15)) / 4)  # pairs in hand
    at = put(x, at, popcount(field & months_in(s[st.DECLINED + 1 - seat]) & ~cards.PLAINS) / 2)
    at = put(x, at, popcount((hand | field) & month_of(40)) * (~s[st.CAPTURED + 1 - seat] >> 40 & 1) / 2)
    for points in _PROBES:
        at = put(x, at, worth_of(worth, seat, points) - points / 30)
        at = put(x, at, worth_of(worth, seat, -points) + points / 30)
    at = put(x, at, worth_of(worth, seat, 0))
    at = _put_rules(x, at, s)
    if not kernel.has_house_rules(s):
        return FEATURES
    return put_house_rules(x, _put_spread(x, at, yaku.rain_cards(s), places, 0.5), s, seat, worth)


@inlined
def _put_rules(x: Floats, at: int, s: Ints) -> int:
    """Measured from `standard`, so that the usual game has few inputs to add up."""
    for index, usual in ((yaku.SANKO, 6), (yaku.TSUKIMI, 0), (yaku.HANAMI, 0), (yaku.INOSHIKACHO, 5)):
        at = put(x, at, (s[st.VALUE + index] - usual) / 4)
    at = put(x, at, (s[st.VALUE + yaku.AKATAN] + s[st.VALUE + yaku.AOTAN] - 12) / 8)
    at = put(x, at, s[st.VALUE + yaku.TSUKIFUDA] / 4)
    at = put(x, at, s[st.STACK_ALL])
    at = put(x, at, 1 - s[st.ONE_CALL])
    at = put(x, at, 1 - s[st.DOUBLE_SEVEN])
    at = put(x, at, 1 - s[st.DOUBLE_AFTER_CALL])
    at = put(x, at, s[st.EXHAUSTED] != st.PAY_CALLER)
    at = put(x, at, (s[st.EXHAUSTED] == st.PAY_DEALER) * s[st.DEALER_POINTS] / 6)
    at = put(x, at, s[st.SET_EXTRAS])
    return put(x, at, s[st.CALL_BONUS])
