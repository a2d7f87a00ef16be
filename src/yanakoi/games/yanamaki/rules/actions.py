"""What an action's number says. `state.py` lays the numbers out."""

from yanakoi.engine.jit import inlined
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.tiles import TILE_IDS, WRITTEN_MODES, half_mode, whole_mode


@inlined
def lays(action: int) -> bool:
    """Whether it lays a tile, which is then `action % TILE_IDS`."""
    return action < st.SET_MODE or action >= st.MATCH


@inlined
def names(action: int) -> bool:
    return st.NAME_WHOLE <= action < st.SET_MODE or action >= st.NAME_HOUSE


@inlined
def opens(action: int) -> bool:
    return st.SET_MODE <= action < st.DRAW or st.SET_HOUSE_MODE <= action < st.MATCH


@inlined
def mode_of(action: int) -> int:
    """The mode of an action that `names` or `opens`."""
    if action < st.SET_MODE:
        return whole_mode(action & 15) if action < st.NAME_HALF else half_mode(action & 15)
    if action < st.DRAW:
        return action - st.SET_MODE
    if action < st.MATCH:
        return WRITTEN_MODES + action - st.SET_HOUSE_MODE
    return WRITTEN_MODES + (action - st.NAME_HOUSE) // TILE_IDS


@inlined
def opening(mode: int) -> int:
    return st.SET_MODE + mode if mode < WRITTEN_MODES else st.SET_HOUSE_MODE + mode - WRITTEN_MODES


@inlined
def naming(mode: int) -> int:
    """Plus a tile, the action that lays it and names this mode."""
    if mode < WRITTEN_MODES:
        return st.NAME_WHOLE if mode < 2 else st.NAME_HALF
    return st.NAME_HOUSE + (mode - WRITTEN_MODES) * TILE_IDS
