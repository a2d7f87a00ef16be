"""Koi-Koi as people play it without calculating. It needs no compiled code."""

import random

from yanakoi.games.koikoi.bots import heuristic
from yanakoi.games.koikoi.rules import kernel
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import INDEX, face_value, month_of
from yanakoi.games.koikoi.rules.moves import legal_moves
from yanakoi.games.koikoi.rules.types import KoiKoiView
from yanakoi.games.koikoi.rules.view import state_from

_OVERLOOKS = 0.3


def moment(view: KoiKoiView) -> object:
    return [view["hand"], view["phase"], view["field"], None]


def greedy(view: KoiKoiView) -> str:
    """A yardstick, which never changes: it captures the most face value, and always stops."""
    moves = view["legal_moves"]
    if "stop" in moves:
        return "stop"

    def gain(move: str) -> tuple[int, int]:
        verb, name = move.split()
        card = INDEX[name]
        value = face_value(card)
        if verb == "play":
            matches = [face_value(INDEX[match]) for match in view["matches"][name]]
            value = value + (max(matches) if len(matches) == 2 else sum(matches)) if matches else -value
        return value, -card

    return max(moves, key=gain)


def easy(view: KoiKoiView, rng: random.Random) -> str:
    """Goes for bright cards, overlooks a match now and then, and calls without a look across the table."""
    s = state_from(view)
    if s[st.PHASE] == st.DECIDE:
        hopeful = (
            sum(view["yaku"][s[st.TO_MOVE]].values()) < 7 and len(view["hand"]) > 1 and rng.random() < 0.5
        )
        return _for_the_match(s) or ("koikoi" if hopeful else "stop")

    def shine(card: int) -> float:
        if s[st.PHASE] != st.PLAY:
            return face_value(card) + 6 * rng.random()
        noticed = s[st.FIELD] & month_of(card) and rng.random() > _OVERLOOKS
        return (face_value(card) if noticed else -face_value(card)) + 8 * rng.random()

    moves = legal_moves(s)
    return max(moves, key=lambda move: shine(moves[move]))


def medium(view: KoiKoiView, rng: random.Random) -> str:
    """Follows both players' sets by rule of thumb, and looks no further than this turn."""
    s = state_from(view)
    action = heuristic.heuristic_action(s, [rng.getrandbits(62)])
    move = next(move for move, each in legal_moves(s).items() if each == action)
    return _for_the_match(s) or move if s[st.PHASE] == st.DECIDE else move


def _for_the_match(s: list[int]) -> str | None:
    """If stopping would end the match: stop to win it, and call rather than lose it."""
    stopped = list(s)
    kernel.play(stopped, st.STOP)
    if stopped[st.PHASE] != st.OVER:
        return None
    return "stop" if kernel.win_share(stopped, s[st.TO_MOVE]) else "koikoi"
