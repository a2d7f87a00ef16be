"""The Koi-Koi network as a player, and playouts with or without it.

An *option* is a whole decision: an action, and with it the take if a played card matches two.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yanakoi._jit import Ints, below, copy_state, inlined, jitable, lowest, nth_bit, popcount
from yanakoi.bots._belief import Doubles
from yanakoi.bots._koikoi._features import FEATURES, write_features
from yanakoi.bots._koikoi._match import won, worth_of
from yanakoi.bots._koikoi._thumb import thumb_action
from yanakoi.bots._network import Floats, Network, forward, network
from yanakoi.games.koikoi import _kernel as kernel
from yanakoi.games.koikoi import _state as st
from yanakoi.games.koikoi._cards import MONTH_STARTS, PLAINS, month_of

MOST_OPTIONS = 2 * st.HAND_SIZE
TAKE = 64  # an option is its action + TAKE × (1 + the card taken)


class Mind(NamedTuple):
    """All that one thread needs to think."""

    net: Network
    worth: Doubles
    options: NDArray[np.int64]
    after: NDArray[np.int64]
    world: NDArray[np.int64]
    line: NDArray[np.int64]
    rng: NDArray[np.int64]
    whim: NDArray[np.int64]  # a second stream, so that the pile's order does not depend on the play


def mind(weights: Floats, worth: Doubles) -> Mind:
    sizes = (MOST_OPTIONS, st.SIZE, st.SIZE, st.SIZE, 1, 1)
    return Mind(network(weights, FEATURES), worth, *(np.zeros(size, np.int64) for size in sizes))


@inlined
def distinct(actions: int) -> int:
    """Without a plain that is the same as the one before it."""
    return actions & ~((actions & PLAINS) << 1 & PLAINS & ~MONTH_STARTS)


@jitable
def list_options(s: Ints, out: Ints) -> int:
    actions, count = distinct(kernel.choices(s)), 0
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        matches = s[st.FIELD] & month_of(action)
        if s[st.PHASE] == st.PLAY and popcount(matches) == 2:
            matches = distinct(matches)
            while matches:
                out[count] = action + TAKE * (1 + lowest(matches))
                matches &= matches - 1
                count += 1
        else:
            out[count] = action
            count += 1
    return count


@jitable
def play_option(s: Ints, option: int) -> None:
    while option >= 0:
        kernel.play(s, option % TAKE)
        option = option // TAKE - 1


@jitable
def judge_option(s: Ints, option: int, m: Mind) -> tuple[float, float]:
    """An option's value to its player and the policy's correction. It leaves the position in `m.after`."""
    seat = s[st.TO_MOVE]
    copy_state(s, m.after)
    play_option(m.after, option)
    if m.after[st.ROUND_END]:
        return worth_of(m.worth, seat, won(m.after, seat)), 0.0
    if not len(m.net.weights):
        return 0.0, 0.0
    write_features(m.net.inputs, m.after, seat, m.worth)
    return forward(m.net)


@jitable
def best_option(s: Ints, m: Mind, valued: bool) -> tuple[int, float]:
    """The policy's favourite, and its value, which a forced option has only if `valued`."""
    count = list_options(s, m.options)
    best, best_value, most = m.options[0], 0.0, -1e9
    for i in range(count if valued or count > 1 else 0):
        value, correction = judge_option(s, m.options[i], m)
        if value + correction > most:
            best, best_value, most = m.options[i], value, value + correction
    return best, best_value


@inlined
def turn_card(s: Ints, rng: Ints) -> None:
    kernel.turn(s, nth_bit(s[st.PILE], below(rng, popcount(s[st.PILE]))))


@jitable
def play_out(s: Ints, seat: int, m: Mind, turns: int) -> float:
    """Play on, each side from what it sees, and return the worth to `seat`.

    The network stops at the seat's `turns`th turn from now and trusts its value, unless the end is near.
    """
    while not s[st.ROUND_END]:
        if s[st.PHASE] == st.TURN:
            turn_card(s, m.rng)
        elif not len(m.net.weights):
            play_option(s, thumb_action(s, m.whim))
        else:
            turns -= s[st.PHASE] == st.PLAY and s[st.TO_MOVE] == seat
            enough = turns == 0 and s[st.TO_MOVE] == seat and popcount(s[st.HAND + seat]) > 1
            option, value = best_option(s, m, enough)
            if enough:
                return value
            play_option(s, option)
    return worth_of(m.worth, seat, won(s, seat))
