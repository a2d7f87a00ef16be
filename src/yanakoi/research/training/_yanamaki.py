"""Yana Maki self-play, and play against casual players.

The value learns by TD(λ) from planned turns, and by contrasting plans; the policy learns the planner.
"""

import random
from typing import Any

import numpy as np

from yanakoi._compile import compiled
from yanakoi._jit import Ints, below, copy_state, jitable
from yanakoi.bots._network import NO_WEIGHTS, Floats
from yanakoi.bots._yanamaki import _planner as planner
from yanakoi.bots._yanamaki._features import FEATURES as FEATURES
from yanakoi.bots._yanamaki._features import write_features
from yanakoi.bots._yanamaki._habit import habit
from yanakoi.bots._yanamaki._lookahead import look_ahead
from yanakoi.games.yanamaki import _kernel as kernel
from yanakoi.games.yanamaki import _rules as rules
from yanakoi.games.yanamaki import _state as st
from yanakoi.research.training._examples import Examples, blank, first_rows, write

SQUASHED = True
TEMPERATURE = 0.002
POLICY_WEIGHT = 4.0
PEAK_RATE = 8e-4
WEIGHT_DECAY = 0.1
ROWS = 16_000
REUSE = 12  # generations whose examples are kept, since one game's rows are much alike
_MOST_ROWS_A_GAME = 12_000
_SPARE_ROWS = 2000  # room for the plans of the longest game
_CONTRAST = 8.0
_CONTRAST_EVERY = 2
_CONTRASTED = 5
_POLICY_EVERY = 16  # turns; the policy's rows outnumber the value's at each
_NOISE = (0.0005, 0.001, 0.002, 0.008)
# Each turn gives up this share of the chance to win, or the network is content to let a game drag on.
_HURRY = 0.0004
# A random network never finishes a game, so rules of thumb play the first ones.
_THUMB_SHARE = 0.01
# Games against casual players. On its own the network drifts to a patient style, which they outrun.
_CASUAL_SHARE = 0.75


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
                write(out, row, m.net.inputs, value, 0.5 * planner.goes_on(m.world), 0.0, first)
                row += 1
        kernel.play(line, chosen)
        if not planner.goes_on(line):
            return row


@jitable
def _contrast_plans(
    s: Ints, m: planner.Mind, rival: planner.Mind, ends: Any, casual: bool, out: Examples, row: int
) -> int:
    """Try the best plan and some others on the same luck. A result says little about one turn."""
    seat, count = s[st.TO_MOVE], 0
    for attempt in range(len(ends)):
        # The rules of thumb are quick, and suggest plans that the network would not try.
        planner.plan_turn(s, rival if attempt else m, 0.01 * attempt)
        end = rival.plan if attempt else m.plan
        fresh = end[st.PHASE] != st.OVER
        for i in range(count):
            fresh = fresh and not _alike(ends[i], end)
        if fresh:
            copy_state(end, ends[count])
            count += 1
    if count < 2:
        return row
    luck = below(m.rng, 1 << 30) << 30
    for i in range(count):
        write_features(m.net.inputs, ends[i], seat)
        write(out, row + i, m.net.inputs, 0.0, 0.0, _CONTRAST, row)
        out.target[row + i] = look_ahead(ends[i], seat, m, rival, luck, 1, casual)
    return row + count


@jitable
def _alike(first: Ints, second: Ints) -> bool:
    differing = 0
    for slot in range(st.SIZE):
        differing |= first[slot] ^ second[slot]
    return differing == 0


@compiled
def _play_game(
    s: Ints,
    m: planner.Mind,
    rival: planner.Mind,
    actions: Ints,
    ends: Any,
    turns: Any,
    out: Examples,
    row: int,
    noise: float,
    trace: float,
    alone: int,
) -> int:
    """`turns` has a line for each plan: its seat, its row and its value.

    Unless `alone` is NONE the network has only that seat, and the others play by habit.
    """
    count = 0
    kernel.settle(s, m.rng)
    while s[st.PHASE] != st.OVER:
        seat = s[st.TO_MOVE]
        if alone not in (st.NONE, seat):
            kernel.play(s, habit(s, m))
            kernel.settle(s, m.rng)
            continue
        if len(m.net.weights) and row + _SPARE_ROWS < len(out.target):
            if below(m.rng, _POLICY_EVERY) == 0:
                row = _teach_policy(s, m, actions, out, row)
            if below(m.rng, _CONTRAST_EVERY) == 0:
                row = _contrast_plans(s, m, rival, ends, alone != st.NONE, out, row)
        value = planner.plan_turn(s, m, noise)
        turn = s[st.TURN]
        copy_state(m.plan, s)
        if s[st.PHASE] == st.OVER and s[st.TURN] == turn:
            break  # the call
        write_features(m.net.inputs, s, seat)
        write(out, row, m.net.inputs, 0.0, 1.0, 0.0, row)
        turns[count, 0], turns[count, 1], turns[count, 2] = seat, row, value
        row, count = row + 1, count + 1
        kernel.settle(s, m.rng)
    for seat in range(s[st.PLAYERS]):
        outcome = 2 * kernel.win_share(s, seat) - 1
        for i in range(count - 1, -1, -1):
            if turns[i, 0] == seat:
                out.target[int(turns[i, 1])] = outcome
                # The chosen plan's value, not the best on offer: that would flatter each turn a little,
                # and so reward a long game.
                outcome = turns[i, 2] + trace * (outcome - turns[i, 2])
                outcome -= _HURRY * (outcome + 1)
    return row


def _setting(pick: random.Random) -> list[int]:
    given: dict[str, Any] = {"preset": pick.choices(("standard", "quick", "literal"), (7, 2, 1))[0]}
    if pick.random() < 0.1:
        given = {name: pick.choice(option.choices or (True, False)) for name, option in rules.OPTIONS.items()}
        given["turn_limit"] = pick.choice((5, 10, 20, 50, 100))
    return rules.blank_state(rules.resolve(given), pick.choices((2, 3, 4), (3, 3, 4))[0])


def self_play(weights: Floats, seed: int, rows: int, progress: float) -> Examples:
    pick, out, row = random.Random(seed), blank(rows + _MOST_ROWS_A_GAME, FEATURES), 0
    mind = planner.mind(weights if progress >= _THUMB_SHARE else NO_WEIGHTS)
    mind.rng[0] = pick.getrandbits(62)
    actions, turns = np.zeros(kernel.MOST_LEGAL, np.int64), np.zeros((_MOST_ROWS_A_GAME, 3))
    rival, ends = planner.mind(NO_WEIGHTS), np.zeros((_CONTRASTED, st.SIZE), np.int64)
    trace = max(0.9 - progress, 0.6)
    while row < rows:
        s = np.array(_setting(pick))
        alone = pick.randrange(s[st.PLAYERS]) if pick.random() < _CASUAL_SHARE else st.NONE
        row = _play_game(s, mind, rival, actions, ends, turns, out, row, pick.choice(_NOISE), trace, alone)
    return first_rows(out, row)
