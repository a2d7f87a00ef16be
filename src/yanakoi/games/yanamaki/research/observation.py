"""What a Yana Maki seat sees without house rules, as numbers.

A change to the layout or the actions needs a new VERSION.
"""

from yanakoi.engine.jit import Ints, inlined, jitable, lowest
from yanakoi.engine.observation import Field, Floats, labelled, offsets
from yanakoi.games.yanamaki.rules import memory
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.bags import distance, hand_of, pieces
from yanakoi.games.yanamaki.rules.moves import TEXT_OF
from yanakoi.games.yanamaki.rules.tiles import (
    BLACK_COPIES,
    MODE_NAMES,
    NAMES,
    TILE_IDS,
    WRITTEN_MODES,
    is_plain,
)

VERSION = 1
ACTIONS = st.SET_HOUSE_MODE
ACTION_OF = {text: action for action, text in TEXT_OF.items() if action < ACTIONS}
_SEATS, _NUMBERS = 4, 16
_TILES = tuple(NAMES.get(tile, "") for tile in range(TILE_IDS))
_OPTIONS = (st.PLAYERS, st.GUARD, st.MAY_STEAL, st.SPARE_BLACK, st.CULTURES, st.TURN_LIMIT)
_COUNTERS = (st.DRAWN, st.KEPT, st.BOUNCED, st.ROBBED)
_ALL_TILES, MOST_TURNS, _LONGEST_RUN = 140, 4000, st.LONGEST_WRITTEN_RUN
FIELDS = (
    *(labelled(name, _TILES, BLACK_COPIES) for name in ("hand", "table", "next_holds", "previous_holds")),
    labelled("last", _TILES),
    labelled("phase", st.PHASE_NAMES),
    labelled("mode", MODE_NAMES[:WRITTEN_MODES]),
    labelled("top", tuple(map(str, range(_NUMBERS)))),
    Field("laid", 1, _LONGEST_RUN),
    Field("turn", 1, MOST_TURNS),
    Field("pieces", 1, 5),
    Field("distance", 1, _ALL_TILES),
    Field("sucanga_counts", 4, _ALL_TILES),
    Field("to_move", _SEATS, 1),
    Field("dealer", _SEATS, 1),
    Field("hand_counts", _SEATS, _ALL_TILES),
    *(Field(name, _SEATS, MOST_TURNS * _LONGEST_RUN) for name in ("drawn", "kept", "bounced", "robbed")),
    Field("at_most", _SEATS * _NUMBERS, _ALL_TILES),
    Field("options", len(_OPTIONS), 1000),
)
_AT = offsets(FIELDS)
_HAND, _TABLE, _NEXT, _PREVIOUS = _AT["hand"], _AT["table"], _AT["next_holds"], _AT["previous_holds"]
_LAST, _PHASE, _MODE, _TOP, _LAID = _AT["last"], _AT["phase"], _AT["mode"], _AT["top"], _AT["laid"]
_TURN, _PIECES, _DISTANCE, _SUCANGAS = _AT["turn"], _AT["pieces"], _AT["distance"], _AT["sucanga_counts"]
_TO_MOVE, _DEALER, _HAND_COUNTS = _AT["to_move"], _AT["dealer"], _AT["hand_counts"]
_FIRST_COUNTER, _AT_MOST, _FIRST_OPTION = _AT["drawn"], _AT["at_most"], _AT["options"]


@jitable
def _count(s: Ints, bag: int, out: Floats, at: int) -> None:
    for number in range(_NUMBERS):
        word = s[bag + number]
        while word:
            shift = lowest(word) & ~3
            out[at + 4 * shift + number] = word >> shift & 15
            word &= ~(15 << shift)


@jitable
def observe(s: Ints, seat: int, out: Floats) -> None:
    """Write into `out`, which is all zeros. Whatever goes by seat starts with the observer's."""
    players = s[st.PLAYERS]
    _count(s, hand_of(seat), out, _HAND)
    _count(s, st.TABLE, out, _TABLE)
    _count(s, memory.known_bag(s, seat, (seat + 1) % players), out, _NEXT)
    _count(s, memory.known_bag(s, seat, (seat + players - 1) % players), out, _PREVIOUS)
    if s[st.LAST] != st.NONE:
        out[_TABLE + s[st.LAST]] += 1
        out[_LAST + s[st.LAST]] = out[_TOP + s[st.TOP]] = 1
    if s[st.PHASE] <= st.OVER:
        out[_PHASE + s[st.PHASE]] = 1
    if 0 <= s[st.MODE] < WRITTEN_MODES:
        out[_MODE + s[st.MODE]] = 1
    out[_LAID], out[_TURN] = s[st.LAID], s[st.TURN]
    out[_PIECES], out[_DISTANCE] = pieces(s, hand_of(seat)), distance(s, hand_of(seat))
    for sucanga in range(4):
        out[_SUCANGAS + sucanga] = s[st.SUCANGA + sucanga]
    for place in range(players):
        holder = (seat + place) % players
        hand = hand_of(holder)
        out[_TO_MOVE + place] = holder == s[st.TO_MOVE] and s[st.PHASE] < st.OVER
        out[_DEALER + place] = holder == 0
        out[_HAND_COUNTS + place] = s[hand + st.BAG_SIZE]
        for counter in range(len(_COUNTERS)):
            out[_FIRST_COUNTER + counter * _SEATS + place] = s[hand + _COUNTERS[counter]]
        for number in range(_NUMBERS):
            if is_plain(number):
                out[_AT_MOST + place * _NUMBERS + number] = memory.at_most(s, hand, number)
    for option in range(len(_OPTIONS)):
        out[_FIRST_OPTION + option] = s[_OPTIONS[option]]


@inlined
def score(s: Ints, seat: int) -> int:
    return s[st.WINNERS] >> seat & 1
