"""Yana Maki self-play: the value learns by TD(λ) from planned turns, and the policy learns the planner."""

import random
from typing import Any

import numpy as np

from yanakoi._compile import compiled
from yanakoi._jit import Ints, below, copy_state, jitable
from yanakoi.bots._network import NO_WEIGHTS, Floats
from yanakoi.bots._yanamaki import _planner as planner
from yanakoi.bots._yanamaki._features import FEATURES as FEATURES
from yanakoi.bots._yanamaki._features import write_features
from yanakoi.games.yanamaki import _kernel as kernel
from yanakoi.games.yanamaki import _rules as rules
from yanakoi.games.yanamaki import _state as st
from yanakoi.research.training._examples import Examples, blank, first_rows, write

SQUASHED = True
TEMPERATURE = 0.004
ROWS = 16_000
REUSE = 12  # generations whose examples are kept, since one game's rows are much alike
PASSES = 1
_MOST_ROWS_A_GAME = 12_000
_POLICY_EVERY = 16  # turns; the policy's rows outnumber the value's at each
_NOISE = (0.001, 0.004, 0.004, 0.03)
# A random network never finishes a game, so rules of thumb play the first ones.
_THUMB_SHARE = 0.01


@jitable
def _teach_policy(s: Ints, m: planner.Mind, actions: Ints, out: Examples, row: int) -> int:
    """Write each decision along the best plan, with every candidate's value as the planner finds it."""
    seat, line = s[st.TO_MOVE], m.line
    copy_state(s, line)
    while True:
        count, first, chosen, most = planner.list_candidates(line, actions), row, 0, -1e9
        for i in range(count):
            value = planner.plan_after(line, actions[i], m)
            if value > most:
                chosen, most = actions[i], value
            if count > 1:
                copy_state(line, m.world)
                kernel.play(m.world, actions[i])
                write_features(m.net.inputs, m.world, seat)
                write(out, row, m.net.inputs, value, 0.5 * planner.goes_on(m.world), first)
                row += 1
        kernel.play(line, chosen)
        if not planner.goes_on(line):
            return row


@compiled
def _play_game(
    s: Ints, m: planner.Mind, actions: Ints, turns: Any, out: Examples, row: int, noise: float, trace: float
) -> int:
    """`turns` has a line for each plan: its seat, its row, the best value on offer and the chosen one's."""
    count = 0
    kernel.settle(s, m.rng)
    while s[st.PHASE] != st.OVER:
        seat = s[st.TO_MOVE]
        if len(m.net.weights) and below(m.rng, _POLICY_EVERY) == 0 and row + 2000 < len(out.target):
            row = _teach_policy(s, m, actions, out, row)
        best, chosen = planner.plan_turn(s, m, noise)
        turn = s[st.TURN]
        copy_state(m.plan, s)
        if s[st.PHASE] == st.OVER and s[st.TURN] == turn:
            break  # the call
        write_features(m.net.inputs, s, seat)
        write(out, row, m.net.inputs, 0.0, 1.0, row)
        turns[count, 0], turns[count, 1], turns[count, 2], turns[count, 3] = seat, row, best, chosen
        row, count = row + 1, count + 1
        kernel.settle(s, m.rng)
    for seat in range(s[st.PLAYERS]):
        outcome = 2 * kernel.win_share(s, seat) - 1
        for i in range(count - 1, -1, -1):
            if turns[i, 0] == seat:
                out.target[int(turns[i, 1])] = outcome
                # Starting from the best value, not the chosen one, takes the cost of exploring back out.
                outcome = turns[i, 2] + trace * (outcome - turns[i, 3])
    return row


def _setting(pick: random.Random) -> list[int]:
    given: dict[str, Any] = {"preset": pick.choices(("standard", "quick", "literal"), (7, 2, 1))[0]}
    if pick.random() < 0.1:
        given = {name: pick.choice(option.choices or (True, False)) for name, option in rules.OPTIONS.items()}
        given["turn_limit"] = pick.choice((5, 10, 20, 50, 100))
    return rules.blank_state(rules.resolve(given), pick.choices((2, 3, 4), (5, 2, 2))[0])


def self_play(weights: Floats, seed: int, rows: int, progress: float) -> Examples:
    pick, out, row = random.Random(seed), blank(rows + _MOST_ROWS_A_GAME, FEATURES), 0
    mind = planner.mind(weights if progress >= _THUMB_SHARE else NO_WEIGHTS)
    mind.rng[0] = pick.getrandbits(62)
    actions, turns = np.zeros(kernel.MOST_LEGAL, np.int64), np.zeros((_MOST_ROWS_A_GAME, 4))
    trace = max(0.9 - progress, 0.6)
    while row < rows:
        row = _play_game(np.array(_setting(pick)), mind, actions, turns, out, row, pick.choice(_NOISE), trace)
    return first_rows(out, row)
