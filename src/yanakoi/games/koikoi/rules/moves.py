"""Koi-Koi's moves as text."""

from yanakoi.engine.jit import Ints, lowest
from yanakoi.games.koikoi.rules import kernel
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import INDEX, NAMES
from yanakoi.games.koikoi.rules.types import KoiKoiEvent

_PLAYS = (*(f"play {name}" for name in NAMES), "stop", "koikoi")
_TAKES = tuple(f"take {name}" for name in NAMES)
ACTION_OF = {text: action for texts in (_PLAYS, _TAKES) for action, text in enumerate(texts)}


def legal_moves(s: Ints) -> dict[str, int]:
    """Each legal move's text and action, in the order of `kernel.legal`."""
    texts = _PLAYS if s[st.PENDING] == st.NONE else _TAKES
    actions, moves = int(kernel.choices(s)), {}
    while actions:
        action = lowest(actions)
        moves[texts[action]] = action
        actions &= actions - 1
    return moves


def objection(s: Ints, words: list[str]) -> str:
    """Why a move is illegal. It never says where a card is, which the mover may not know."""
    if s[st.PHASE] == st.DECIDE:
        return "you must stop or call koikoi"
    playing = s[st.PHASE] == st.PLAY
    if len(words) != 2 or words[0] != ("play" if playing else "take"):
        return "you must play a card" if playing else f"you must take a card with {NAMES[s[st.PENDING]]}"
    if words[1] not in INDEX:
        return "there is no such card"
    if playing:
        return "that card is not in your hand"
    return f"that is not a field card of the same month as {NAMES[s[st.PENDING]]}"


def words_of(event: KoiKoiEvent) -> set[str]:
    """The words that a move can have if this is its first event."""
    if event["type"] == "capture":
        return {"take", *event["taken"]}
    return {"play", event["card"]} if event["type"] == "play" else {event["type"]}


def kind_of(move: str) -> str:
    """The same for moves that differ only in which plain of a month they name."""
    return move.rstrip("123")
