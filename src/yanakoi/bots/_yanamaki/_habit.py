"""Yana Maki without planning, for compiled code: how a casual player, or `medium`, is expected to move."""

from yanakoi._jit import Ints, below, inlined, jitable
from yanakoi.bots._yanamaki._planner import Mind, list_candidates
from yanakoi.games.yanamaki import _bags as bags
from yanakoi.games.yanamaki import _state as st
from yanakoi.games.yanamaki._tiles import PLAIN_NUMBERS, TILE_IDS, half_mode, is_plain, rungs, whole_mode

_TIES = 1000


@inlined
def _tiles_in_mode(s: Ints, hand: int, action: int) -> int:
    """How many plain tiles in hand suit the mode that this move names, apart from the top's number."""
    if action >= st.SET_MODE:
        top, mode = s[st.TOP], action - st.SET_MODE
    else:
        top = action % TILE_IDS & 15
        mode = whole_mode(top) if action < st.NAME_HALF else half_mode(top)
    held = 0
    for number in range(1, 13):
        if (rungs(mode) & PLAIN_NUMBERS) >> number & 1 and number != top:
            held += bags.total(s[hand + number])
    return held


@inlined
def _appeal(action: int, collecting: bool) -> int:
    """A plain tile, then a wild, then a change; more tiles only while a piece is missing."""
    if action < st.LAY_CHANGE:
        return 4 if is_plain(action % TILE_IDS) else 3
    if action < st.SET_MODE:
        return 2
    if action in (st.KEEP, st.LEAVE):
        return 0
    return 1 if collecting else -1


@jitable
def habit(s: Ints, m: Mind) -> int:
    """The mover's first thought. Equal moves are chosen at random."""
    hand, actions = bags.hand_of(s[st.TO_MOVE]), m.actions[0]
    naming, collecting = s[st.PHASE] == st.OPEN or s[st.PHASE] == st.CHANGE, bags.pieces(s, hand) < 5
    best, most = st.NONE, -2 * _TIES
    for i in range(list_candidates(s, actions)):
        appeal = _tiles_in_mode(s, hand, actions[i]) if naming else _appeal(actions[i], collecting)
        appeal = appeal * _TIES + below(m.rng, _TIES)
        if appeal > most:
            best, most = actions[i], appeal
    return best
