"""Yana Maki without planning, for compiled code: how a casual player, or `medium`, is expected to move."""

from yanakoi.engine.jit import Ints, below, jitable
from yanakoi.games.yanamaki.bots.planner import Workspace, list_candidates
from yanakoi.games.yanamaki.bots.priorities import appeal
from yanakoi.games.yanamaki.rules import bags
from yanakoi.games.yanamaki.rules import state as st

_TIES = 1000


@jitable
def rollout_action(s: Ints, w: Workspace) -> int:
    """The mover's first thought. Equal moves are chosen at random."""
    hand, actions = bags.hand_of(s[st.TO_MOVE]), w.actions[0]
    collecting = bags.pieces(s, hand) < 5
    best, most = st.NONE, -2 * _TIES
    for i in range(list_candidates(s, actions)):
        liking = appeal(s, hand, s[st.TOP], collecting, actions[i]) * _TIES + below(w.rng, _TIES)
        if liking > most:
            best, most = actions[i], liking
    return best
