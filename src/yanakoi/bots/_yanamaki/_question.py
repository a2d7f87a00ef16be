"""Puts a Yana Maki decision to the search, or to the network alone."""

import math

import numpy as np

from yanakoi._compile import compiled
from yanakoi._jit import Ints, below, copy_state, inlined, jitable, lowest, uniform
from yanakoi.bots._base import View
from yanakoi.bots._belief import Doubles, Lines
from yanakoi.bots._network import NO_WEIGHTS, Floats
from yanakoi.bots._search import Horizon, Question, Sampler
from yanakoi.bots._yanamaki import _planner as planner
from yanakoi.bots._yanamaki._features import FEATURES as FEATURES
from yanakoi.bots._yanamaki._lookahead import look_ahead
from yanakoi.games.yanamaki import _bags as bags
from yanakoi.games.yanamaki import _kernel as kernel
from yanakoi.games.yanamaki import _state as st
from yanakoi.games.yanamaki._moves import ACTION_OF, TEXT_OF
from yanakoi.games.yanamaki._redeal import fill, gather, give, room
from yanakoi.games.yanamaki._tiles import BLACK, BLACK_COPIES, COPIES_OF_A_NUMBER, KKINACOS
from yanakoi.games.yanamaki._view import state_from

# Each horizon's doubt and noise: the seat's next turn, and the one after.
_NEAR, _FAR = (0.01, 0.05), (0.007, 0.08)


@inlined
def _perhaps_give(s: Ints, hand: int, tile: int, copies: int, rng: Ints) -> None:
    """A player keeps a piece once it comes, so the more tiles they have seen, the likelier they hold it."""
    missed = math.exp(-s[hand + st.DRAWN] * copies / 100) / (1 + s[hand + st.KEPT] ** 2 / 4)
    if (
        room(s, hand)
        and not bags.count(s, hand, tile)
        and bags.count(s, st.STOCK, tile)
        and uniform(rng) > missed
    ):
        give(s, hand, tile)


@jitable
def redeal(s: Ints, seat: int, rng: Ints) -> None:
    """Deal the hidden tiles again, leaning each hand towards the set that its owner has been collecting."""
    gather(s, seat)
    for holder in range(s[st.PLAYERS]):
        hand = bags.hand_of(holder)
        if holder != seat and s[st.GUARD] != st.GUARD_NONE:
            size, cultures = bags.best_set(s, hand)
            culture = lowest(cultures) >> 2 if size >= 2 else below(rng, s[st.CULTURES])
            _perhaps_give(s, hand, BLACK, BLACK_COPIES, rng)
            for number in KKINACOS:
                _perhaps_give(s, hand, 16 * culture + number, COPIES_OF_A_NUMBER // s[st.CULTURES], rng)
    fill(s, seat, rng)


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
        # Nobody knows how well the others play, so the far samples take them to be strong half the time.
        rival = m if far and (first + row) & 1 else thumb
        for i in range(len(plans)):
            copy_state(m.world, line)
            for action in plans[i]:
                if action != st.NONE:
                    kernel.play(line, action)
            out[row, i] = look_ahead(line, seat, m, rival, luck, 1 + far)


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
