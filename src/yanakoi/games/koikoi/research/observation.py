"""What a Koi-Koi seat sees, as numbers. A change to the layout or the actions needs a new VERSION."""

from yanakoi.engine.jit import Ints, inlined, jitable, lowest, popcount
from yanakoi.engine.observation import Field, Floats, labelled, offsets
from yanakoi.games.koikoi.rules import kernel
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import NAMES
from yanakoi.games.koikoi.rules.moves import ACTION_OF as ACTION_OF
from yanakoi.games.koikoi.rules.redeal import hidden_from
from yanakoi.games.koikoi.rules.yaku import NAMES as YAKU
from yanakoi.games.koikoi.rules.yaku import points

VERSION = 1
ACTIONS = kernel.ACTIONS
_OPTIONS = (
    st.ROUNDS,
    st.STACK_ALL,
    st.ONE_CALL,
    st.DOUBLE_SEVEN,
    st.DOUBLE_AFTER_CALL,
    st.EXHAUSTED,
    st.DEALER_POINTS,
    st.LUCKY_HANDS,
    st.ROUND_MONTH_ONLY,
    st.SET_EXTRAS,
    st.DEAL_PASSES,
    st.STAKE,
    st.TSUKIMI_AFTER_CALL,
    st.HANAMI_AFTER_CALL,
)
_PILES = ("captured", "discarded", "passed", "declined")
_PILE_SLOTS = (st.CAPTURED, st.DISCARDED, st.PASSED, st.DECLINED)
_MOST_YAKU_POINTS, _MOST_POINTS = 2000, 1_000_000
FIELDS = (
    *(labelled(name, NAMES) for name in ("hand", "field", "pending", "unseen")),
    *(labelled(f"{whose}_{pile}", NAMES) for pile in _PILES for whose in ("my", "their")),
    labelled("phase", st.PHASE_NAMES),
    Field("to_move", 2, 1),
    Field("dealer", 2, 1),
    Field("hand_counts", 2, st.HAND_SIZE),
    Field("calls", 2, st.HAND_SIZE),
    Field("called_at", 2, _MOST_YAKU_POINTS),
    Field("yaku_points", 2, _MOST_YAKU_POINTS),
    Field("scores", 2, _MOST_POINTS, -_MOST_POINTS),
    Field("round", 1, 12),
    Field("options", len(_OPTIONS), 100),
    Field("values", len(YAKU), 100),
)
_AT = offsets(FIELDS)
_HAND, _FIELD, _PENDING, _UNSEEN = _AT["hand"], _AT["field"], _AT["pending"], _AT["unseen"]
_FIRST_PILE, _PHASE, _TO_MOVE, _DEALER = _AT["my_captured"], _AT["phase"], _AT["to_move"], _AT["dealer"]
_HAND_COUNTS, _CALLS, _CALLED_AT = _AT["hand_counts"], _AT["calls"], _AT["called_at"]
_YAKU_POINTS, _SCORES, _ROUND = _AT["yaku_points"], _AT["scores"], _AT["round"]
_FIRST_OPTION, _VALUES = _AT["options"], _AT["values"]
_CARDS, _YAKU = len(NAMES), len(YAKU)


@inlined
def _mark(out: Floats, at: int, cards: int) -> None:
    while cards:
        out[at + lowest(cards)] = 1
        cards &= cards - 1


@jitable
def observe(s: Ints, seat: int, out: Floats) -> None:
    """Write into `out`, which is all zeros. Whatever goes by seat starts with the observer's."""
    _mark(out, _HAND, s[st.HAND + seat])
    _mark(out, _FIELD, s[st.FIELD])
    _mark(out, _UNSEEN, hidden_from(s, seat))
    if s[st.PENDING] != st.NONE:
        out[_PENDING + s[st.PENDING]] = 1
    if s[st.PHASE] <= st.OVER:
        out[_PHASE + s[st.PHASE]] = 1
    if s[st.PHASE] < st.OVER:
        out[_TO_MOVE + (s[st.TO_MOVE] ^ seat)] = 1
    out[_DEALER + (s[st.DEALER] ^ seat)] = 1
    for place in range(2):
        holder = seat ^ place
        for pile in range(len(_PILE_SLOTS)):
            _mark(out, _FIRST_PILE + (2 * pile + place) * _CARDS, s[_PILE_SLOTS[pile] + holder])
        out[_HAND_COUNTS + place] = popcount(s[st.HAND + holder])
        out[_CALLS + place] = s[st.CALLS + holder]
        out[_CALLED_AT + place] = s[st.CALLED_AT + holder]
        out[_YAKU_POINTS + place] = points(s, holder)
        out[_SCORES + place] = s[st.SCORE + holder]
    out[_ROUND] = s[st.ROUND]
    for option in range(len(_OPTIONS)):
        out[_FIRST_OPTION + option] = s[_OPTIONS[option]]
    for yaku in range(_YAKU):
        out[_VALUES + yaku] = s[st.VALUE + yaku]


@inlined
def score(s: Ints, seat: int) -> int:
    return s[st.SCORE + seat]
