"""What a player who does not plan likes best. `greedy`, `medium` and the search's model of them all ask here.

`greedy` is a yardstick, so this order never changes.
"""

from yanakoi.engine.jit import Ints, inlined
from yanakoi.games.yanamaki.rules import bags
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.tiles import PLAIN_NUMBERS, TILE_IDS, half_mode, is_plain, rungs, whole_mode


@inlined
def _tiles_in_mode(s: Ints, hand: int, top: int, action: int) -> int:
    """How many plain tiles in hand suit the mode that this move names, apart from the top's number."""
    if action >= st.SET_MODE:
        mode = action - st.SET_MODE
    else:
        top = action % TILE_IDS & 15
        mode = whole_mode(top) if action < st.NAME_HALF else half_mode(top)
    held = 0
    for number in range(1, 13):
        if (rungs(mode) & PLAIN_NUMBERS) >> number & 1 and number != top:
            held += bags.total(s[hand + number])
    return held


@inlined
def appeal(s: Ints, hand: int, top: int, collecting: bool, action: int) -> int:
    """A plain tile, then a wild, then a change; more tiles only while `collecting`; the mode that suits most.

    Of `s`, only the bag `hand` is read.
    """
    if st.NAME_WHOLE <= action < st.DRAW:
        return _tiles_in_mode(s, hand, top, action)
    if action < st.LAY_CHANGE:
        return 4 if is_plain(action % TILE_IDS) else 3
    if action < st.NAME_WHOLE:
        return 2
    if action in (st.KEEP, st.LEAVE):
        return 0
    return 1 if collecting else -1
