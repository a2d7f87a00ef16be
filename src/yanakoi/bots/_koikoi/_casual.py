"""Koi-Koi as people play it without calculating. It needs no compiled code."""

import random

from yanakoi.bots._base import View
from yanakoi.bots._koikoi import _thumb as thumb
from yanakoi.games.koikoi import _kernel as kernel
from yanakoi.games.koikoi import _state as st
from yanakoi.games.koikoi._cards import face_value, month_of
from yanakoi.games.koikoi._moves import legal_moves
from yanakoi.games.koikoi._view import state_from

_OVERLOOKS = 0.3


def beginner(view: View, whim: random.Random) -> str:
    """Goes for bright cards, overlooks a match now and then, and calls without a look across the table."""
    s = state_from(view)
    if s[st.PHASE] == st.DECIDE:
        hopeful = view["stop"]["base"] < 7 and len(view["hand"]) > 1 and whim.random() < 0.5
        return _for_the_match(s) or ("koikoi" if hopeful else "stop")

    def shine(card: int) -> float:
        if s[st.PHASE] != st.PLAY:
            return face_value(card) + 6 * whim.random()
        noticed = s[st.FIELD] & month_of(card) and whim.random() > _OVERLOOKS
        return (face_value(card) if noticed else -face_value(card)) + 8 * whim.random()

    moves = legal_moves(s)
    return max(moves, key=lambda move: shine(moves[move]))


def regular(view: View, whim: random.Random) -> str:
    """Follows both players' sets by rule of thumb, and looks no further than this turn."""
    s = state_from(view)
    action = thumb.thumb_action(s, [whim.getrandbits(62)])
    move = next(move for move, each in legal_moves(s).items() if each == action)
    return _for_the_match(s) or move if s[st.PHASE] == st.DECIDE else move


def _for_the_match(s: list[int]) -> str | None:
    """If stopping would end the match: stop to win it, and call rather than lose it."""
    stopped = list(s)
    kernel.play(stopped, st.STOP)
    if stopped[st.PHASE] != st.OVER:
        return None
    return "stop" if kernel.win_share(stopped, s[st.TO_MOVE]) else "koikoi"
