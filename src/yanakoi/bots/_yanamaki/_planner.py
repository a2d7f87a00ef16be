"""Plans a whole Yana Maki turn: tries each way to lay tiles and end it, and judges each result.

Values run from −1, a sure loss, to 1. A plan stops at the first outcome of chance, so it sees nothing hidden.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yanakoi._jit import Ints, copy_state, inlined, jitable, uniform
from yanakoi.bots._network import Floats, Network, forward, network
from yanakoi.bots._yanamaki._features import FEATURES, write_features
from yanakoi.bots._yanamaki._insight import cheapest_wild
from yanakoi.bots._yanamaki._thumb import thumb_value
from yanakoi.games.yanamaki import _kernel as kernel
from yanakoi.games.yanamaki import _state as st
from yanakoi.games.yanamaki._tiles import BLACK, TILE_IDS, is_plain

_LONGEST_TURN = 11  # a run of seven, keep and steal, after the position itself


class Mind(NamedTuple):
    """All that one thread needs to think."""

    net: Network
    states: NDArray[np.int64]
    actions: NDArray[np.int64]
    untried: NDArray[np.int64]
    steps: NDArray[np.int64]  # the chosen plan's actions, with NONE in the places that it does not need
    plan: NDArray[np.int64]  # where it ends
    world: NDArray[np.int64]
    line: NDArray[np.int64]
    rng: NDArray[np.int64]


def mind(weights: Floats) -> Mind:
    depth = _LONGEST_TURN
    shapes = ((depth, st.SIZE), (depth, kernel.MOST_LEGAL), depth, depth, st.SIZE, st.SIZE, st.SIZE, 1)
    return Mind(network(weights, FEATURES), *(np.zeros(shape, np.int64) for shape in shapes))


@inlined
def kind_of(action: int) -> int:
    """The same for moves that differ only in the sucanga, or in a plain tile's culture."""
    if action < st.SET_MODE and is_plain(action % TILE_IDS):
        return action - (action % TILE_IDS >> 4 << 4)
    return st.DRAW if st.DRAW <= action < st.KEEP else action


@jitable
def list_candidates(s: Ints, out: Ints) -> int:
    """The legal moves worth trying: one of each kind, and of the wild kkinacos only the cheapest."""
    count, last, cheapest = 0, st.NONE, st.NONE
    for i in range(kernel.legal(s, out)):
        action, tile = out[i], out[i] % TILE_IDS
        if action < st.SET_MODE and tile != BLACK and not is_plain(tile):
            if cheapest == st.NONE:
                cheapest = cheapest_wild(s, s[st.TO_MOVE])
            if tile != cheapest:
                continue
        if kind_of(action) != last:
            out[count], last = action, kind_of(action)
            count += 1
    return count


@inlined
def goes_on(s: Ints) -> bool:
    """Just after a move: whether the same seat moves again with nothing revealed."""
    return st.UP <= s[st.PHASE] <= st.STEAL


@jitable
def judge(s: Ints, seat: int, m: Mind) -> tuple[float, float]:
    """The value of the position just after a move by `seat`, and the policy's correction."""
    if not len(m.net.weights):
        return thumb_value(s, seat), 0.0
    write_features(m.net.inputs, s, seat)
    value, correction = forward(m.net)
    return math.tanh(value), correction


@jitable
def plan_turn(s: Ints, m: Mind, noise: float) -> float:
    """Put the end of the mover's best plan in `m.plan`, after adding noise of this scale to each value.

    Returns that plan's value, without the noise.
    """
    seat, depth = s[st.TO_MOVE], 0
    chosen = most = -1e9
    copy_state(s, m.states[0])
    m.untried[0] = list_candidates(m.states[0], m.actions[0])
    while depth >= 0:
        if not m.untried[depth]:
            depth -= 1
            continue
        m.untried[depth] -= 1
        action, after = m.actions[depth, m.untried[depth]], m.states[depth + 1]
        copy_state(m.states[depth], after)
        kernel.play(after, action)
        if goes_on(after):
            depth += 1
            m.untried[depth] = list_candidates(after, m.actions[depth])
            continue
        value = 1.0 if action == st.CALL else judge(after, seat, m)[0]
        merit = value - noise * math.log(-math.log(uniform(m.rng))) if noise else value
        if merit > most:
            chosen, most = value, merit
            copy_state(after, m.plan)
            for step in range(_LONGEST_TURN - 1):
                m.steps[step + 1] = m.actions[step, m.untried[step]] if step <= depth else st.NONE
    return chosen


@jitable
def plan_after(s: Ints, action: int, m: Mind) -> float:
    """The value of the best plan that starts with this move. It ends in `m.plan`."""
    copy_state(s, m.plan)
    kernel.play(m.plan, action)
    for step in range(_LONGEST_TURN):
        m.steps[step] = st.NONE if step else action
    if goes_on(m.plan):
        return plan_turn(m.plan, m, 0.0)
    return 1.0 if action == st.CALL else judge(m.plan, s[st.TO_MOVE], m)[0]
