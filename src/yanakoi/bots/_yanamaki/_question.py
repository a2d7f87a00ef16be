"""Puts a Yana Maki decision to the search, or to the network alone."""

import numpy as np

from yanakoi._compile import compiled
from yanakoi._jit import Ints, copy_state
from yanakoi.bots._base import View
from yanakoi.bots._belief import Doubles, Lines
from yanakoi.bots._network import NO_WEIGHTS, Floats
from yanakoi.bots._search import Horizon, Question, Sampler
from yanakoi.bots._yanamaki import _planner as planner
from yanakoi.bots._yanamaki._features import FEATURES as FEATURES
from yanakoi.bots._yanamaki._lookahead import look_ahead
from yanakoi.bots._yanamaki._redeal import redeal as redeal
from yanakoi.games.yanamaki import _kernel as kernel
from yanakoi.games.yanamaki import _state as st
from yanakoi.games.yanamaki._moves import ACTION_OF, TEXT_OF
from yanakoi.games.yanamaki._view import state_from

# Each horizon's doubt and noise: the seat's next turn, and the one after.
_NEAR, _FAR = (0.01, 0.05), (0.007, 0.08)


@compiled
def _instinct(s: Ints, m: planner.Mind) -> int:
    best, most = 0, -1e9
    for i in range(planner.list_candidates(s, m.actions[0])):
        copy_state(s, m.line)
        kernel.play(m.line, m.actions[0, i])
        value, correction = planner.judge(m.line, s[st.TO_MOVE], m)
        if value + correction > most:
            best, most = m.actions[0, i], value + correction
    return best


@compiled
def _guess(s: Ints, m: planner.Mind, actions: Ints, guess: Doubles, plans: Lines) -> None:
    for i in range(len(actions)):
        guess[i] = planner.plan_after(s, actions[i], m)
        for step in range(len(m.steps)):
            plans[i, step] = m.steps[step]


@compiled
def _sample(
    s: Ints,
    m: planner.Mind,
    thumb: planner.Mind,
    plans: Lines,
    seed: int,
    first: int,
    far: bool,
    out: Doubles,
) -> None:
    seat, line = s[st.TO_MOVE], m.line
    for row in range(len(out)):
        m.rng[0] = seed ^ (first + row) << 24
        copy_state(s, m.world)
        redeal(m.world, seat, m.rng)
        luck = m.rng[0]
        # Nobody knows how well the others play. Only the far samples can afford to play them well.
        strong = far and (first + row) & 1 == 1
        rival, casual = m if strong else thumb, not strong and (first + row) & 2 == 0
        for i in range(len(plans)):
            copy_state(m.world, line)
            for action in plans[i]:
                if action != st.NONE:
                    kernel.play(line, action)
            out[row, i] = look_ahead(line, seat, m, rival, luck, 1 + far, casual)


def instinct(view: View, weights: Floats, points: bool) -> str:
    """The policy's favourite move."""
    return TEXT_OF[_instinct(np.array(state_from(view)), planner.mind(weights))]


def question(view: View, weights: Floats, points: bool, every_move: bool) -> Question:
    """Each move is judged by the best plan that starts with it. Only an analysis tries every wild."""
    state, mind = state_from(view), planner.mind(weights)
    s, moves = np.array(state), view["legal_moves"]
    if not every_move:
        candidates = [0] * kernel.MOST_LEGAL
        moves = [TEXT_OF[action] for action in candidates[: planner.list_candidates(state, candidates)]]
    kinds = {move: planner.kind_of(ACTION_OF[move]) for move in moves}
    actions = {kind: ACTION_OF[move] for move, kind in reversed(kinds.items())}
    guess, plans = np.zeros(len(actions)), np.zeros((len(actions), len(mind.steps)), np.int64)
    _guess(s, mind, np.array(list(actions.values())), guess, plans)

    def sampler(far: bool) -> Sampler:
        def sample(chosen: Lines, seed: int, first: int, out: Doubles) -> None:
            _sample(s, planner.mind(weights), planner.mind(NO_WEIGHTS), plans[chosen], seed, first, far, out)

        return sample

    lines = {move: [list(actions).index(kind)] for move, kind in kinds.items()}
    near, far = Horizon(sampler(False), *_NEAR), Horizon(sampler(True), *_FAR)
    return Question(lines, guess, plans[:, 0] == st.CALL, near, far, 0.5, 0.5)
