"""Yana Maki's moves as text, and why a tile cannot be laid."""

from yanakoi.engine.jit import Ints, inlined
from yanakoi.games.yanamaki.rules import bags, kernel
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.legal import next_rung, wild_is_alone
from yanakoi.games.yanamaki.rules.tiles import (
    BLACK,
    INDEX,
    MODE_NAMES,
    NAMES,
    TILE_IDS,
    half_mode,
    is_plain,
    rungs,
    whole_mode,
)
from yanakoi.games.yanamaki.rules.types import YanaMakiEvent


def _texts() -> dict[int, str]:
    texts = {st.KEEP: "keep", st.DO_STEAL: "steal", st.LEAVE: "leave", st.CALL: "yana-maki"}
    texts |= {st.SET_MODE + mode: f"mode {name}" for mode, name in enumerate(MODE_NAMES)}
    texts |= {st.DRAW + sucanga: f"draw {sucanga + 1}" for sucanga in range(4)}
    for tile, name in NAMES.items():
        texts[st.LAY_UP + tile], texts[st.LAY_DOWN + tile] = f"up {name}", f"down {name}"
        if is_plain(tile):
            texts[st.NAME_WHOLE + tile] = f"name {name} {MODE_NAMES[whole_mode(tile & 15)]}"
            texts[st.NAME_HALF + tile] = f"name {name} {MODE_NAMES[half_mode(tile & 15)]}"
        else:
            texts[st.LAY_CHANGE + tile] = f"change {name}"
    return texts


TEXT_OF = _texts()
ACTION_OF = {text: action for action, text in TEXT_OF.items()}

_WHY = {
    "treasured": "that tile is treasured",
    "spare": "a black tile is not wild under these rules",
    "not-in-mode": "that number is not in the mode",
    "not-next": "that number is not the next rung",
    "two-wilds": "two wilds are never neighbours",
    "wild-alone": "a wild needs a plain tile to follow it",
    "no-rung": "the ladder ends there",
    "not-now": "that tile cannot be laid now",
}
_EXPECTED = {
    st.OPEN: "the dealer must name a mode that holds the opening number",
    st.START: "a turn starts with a run, a change, or a draw from a sucanga if no plain tile fits",
    st.CHANGE: "you must name a plain tile and a new mode that holds its number",
    st.REFILL: "you must draw from a sucanga that has tiles, or keep",
    st.STEAL: "you must steal or leave",
}


def legal_moves(s: Ints) -> dict[str, int]:
    """Each legal move's text and action, in the order of `kernel.legal`."""
    out = [0] * kernel.MOST_LEGAL
    return {TEXT_OF[action]: action for action in out[: kernel.legal(s, out)]}


def role(s: Ints, hand: int, tile: int) -> str:
    if is_plain(tile):
        return "plain"
    if bags.is_treasured(s, hand, tile):
        return "treasured"
    return "spare" if tile == BLACK and not bags.black_is_wild(s, hand) else "wild"


def why_not(s: Ints, tile: int, direction: int) -> str:
    """Why a tile in the mover's hand cannot be laid UP or DOWN, or at all if `direction` is neither."""
    kind, phase = role(s, bags.hand_of(s[st.TO_MOVE]), tile), s[st.PHASE]
    if kind in ("treasured", "spare"):
        return kind
    if phase not in (st.START, st.UP, st.DOWN):
        return "not-now"
    if direction in (st.UP, st.DOWN) and not next_rung(s, s[st.TOP], direction):
        return "no-rung"
    if kind == "wild":
        return "wild-alone" if phase == st.START else "two-wilds"
    return "not-next" if rungs(s[st.MODE]) >> (tile & 15) & 1 else "not-in-mode"


def objection(s: Ints, words: list[str]) -> str:
    phase, hand = s[st.PHASE], bags.hand_of(s[st.TO_MOVE])
    if phase == st.START and bags.is_yana_maki(s, hand):
        return "you hold a yana maki, and must call it"
    verb, running = words[0] if words else "", phase in (st.UP, st.DOWN)
    if verb in ("up", "down", "change", "name") and len(words) > 1:
        tile = INDEX.get(words[1])
        if tile is None:
            return "there is no such tile"
        if not bags.count(s, hand, tile):
            return "that tile is not in your hand"
        if len(words) == 2 and verb == "change" and phase == st.START:
            return "only a wild changes the mode" if is_plain(tile) else _WHY[why_not(s, tile, phase)]
        if (
            len(words) == 2
            and verb in ("up", "down")
            and (phase == st.START or verb == st.PHASE_NAMES[phase])
        ):
            return _WHY[why_not(s, tile, st.PHASE_NAMES.index(verb))]
    if not running:
        return _EXPECTED[phase]
    if wild_is_alone(s):
        return _WHY["wild-alone"]
    return (
        f"the run goes on {st.PHASE_NAMES[phase]}, or ends with keep or a draw from a sucanga that has tiles"
    )


@inlined
def kind_of(action: int) -> int:
    """The same for moves that differ only in the sucanga, or in a plain tile's culture."""
    if action < st.SET_MODE and is_plain(action % TILE_IDS):
        return action - (action % TILE_IDS >> 4 << 4)
    return st.DRAW if st.DRAW <= action < st.KEEP else action


def words_of(event: YanaMakiEvent) -> set[str] | None:
    """The words that a move can have if this is its first event. A reshuffle precedes its draw."""
    if event["type"] == "reshuffle":
        return None
    return {
        str(value) for key, value in event.items() if key in ("type", "tile", "mode", "direction", "sucanga")
    }
