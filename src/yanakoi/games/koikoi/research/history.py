"""A Koi-Koi match as a list of actions and single cards: what each seat learns, and what else it could be.

A deal that is void or won as it lay is laid open. It has no bearing on later play.
"""

import random
from collections.abc import Sequence

from yanakoi.engine.kernel import CHANCE
from yanakoi.games.koikoi.rules import kernel
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import NAMES, names
from yanakoi.games.koikoi.rules.redeal import hidden_from
from yanakoi.games.koikoi.rules.redeal import redeal as redeal

_DEALT = 3 * st.HAND_SIZE
_TURNS = 2 * st.HAND_SIZE
_SPARE_DEALS = 20  # void deals and tied cuts have no bound, but this many more will never be seen


def longest(s: list[int]) -> int:
    """A bound on decisions and on outcomes of chance. A turn has a play, two takes and a call at most."""
    return s[st.ROUNDS] * 4 * _TURNS + _SPARE_DEALS * _DEALT


def outcomes(s: list[int]) -> list[tuple[int, float]]:
    stock, chance = kernel.stock(s), 1 / kernel.outcome_count(s)
    return [(card, chance) for card in range(kernel.OUTCOMES) if stock >> card & 1]


def text(s: list[int], by_chance: bool, action: int) -> str:
    if by_chance:
        return NAMES[action]
    if action >= st.STOP:
        return "stop" if action == st.STOP else "koikoi"
    return f"{'play' if s[st.PENDING] == st.NONE else 'take'} {NAMES[action]}"


def step(s: list[int], action: int) -> list[str]:
    """Apply an action or an outcome of chance, and return what each seat learns."""
    phase, seat = s[st.PHASE], kernel.actor(s)
    if seat != CHANCE:
        line = f"{seat} {text(s, False, action)}\n"
        kernel.play(s, action)
        return [line, line]
    kernel.reveal(s, action)
    if phase in (st.CUT, st.TURN):
        return [f"{'cut' if phase == st.CUT else 'turn'} {NAMES[action]}\n"] * 2
    if s[st.PHASE] == st.DEAL:
        return ["", ""]  # a deal is told whole, as the order of its cards means nothing
    field, first, second = (" ".join(names(s[slot])) for slot in (st.FIELD, st.HAND, st.HAND + 1))
    if s[st.PHASE] == st.PLAY:
        return [f"field {field}; hand {hand}\n" for hand in (first, second)]
    return [f"field {field}; shown {first}; shown {second}\n"] * 2


def resample(blank: list[int], history: Sequence[int], seat: int, rng: random.Random) -> list[int]:
    """A history that `seat` cannot tell from this one, uniformly: all unplayed cards are redealt."""
    s, changed = list(blank), list(history)
    began, before = 0, None
    for index, action in enumerate(history):
        if s[st.PHASE] == st.SHUFFLE:
            if before:
                _redeal_round(changed, began, before, s, seat, rng)
            began, before = index, list(s)
        _apply(s, action)
    if before:
        _redeal_round(changed, began, before, s, seat, rng)
    return changed


def _apply(s: list[int], action: int) -> None:
    (kernel.reveal if kernel.actor(s) == CHANCE else kernel.play)(s, action)


def _redeal_round(
    history: list[int], began: int, before: list[int], after: list[int], seat: int, rng: random.Random
) -> None:
    def phase_once_dealt() -> int:
        s = list(before)
        for card in history[began : began + _DEALT]:
            kernel.reveal(s, card)
        return s[st.PHASE]

    first = began + (1 - seat) * st.HAND_SIZE
    theirs, phase = slice(first, first + st.HAND_SIZE), phase_once_dealt()
    hidden = hidden_from(after, seat) if phase in (st.PLAY, st.DEAL) else 0
    unseen = [card for card in range(kernel.OUTCOMES) if hidden >> card & 1]
    seen = sorted(card for card in history[theirs] if not hidden >> card & 1)
    size = len(history[theirs])
    while True:  # a lucky hand would have shown
        history[theirs] = rng.sample(seen + rng.sample(unseen, size - len(seen)), size)
        if phase_once_dealt() == phase:
            return
