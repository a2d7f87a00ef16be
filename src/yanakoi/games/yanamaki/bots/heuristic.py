"""Judges the end of a Yana Maki turn by rules of thumb, for play without a network."""

import math

from yanakoi.engine.jit import Ints, jitable, popcount
from yanakoi.games.yanamaki.bots.inference import plays_chance, wild_count
from yanakoi.games.yanamaki.rules import bags
from yanakoi.games.yanamaki.rules import state as st
from yanakoi.games.yanamaki.rules.bags import hand_of
from yanakoi.games.yanamaki.rules.legal import has_house_rules, turns_left

# By pieces held: what one more draw is worth, and what one more tile in hand costs.
_DRAW = (0.1, 0.1, 0.08, 0.06, 0.05, 0.0)
_BURDEN = (0.0, 0.0, 0.0, 0.01, 0.03, 0.1)


@jitable
def heuristic_value(s: Ints, seat: int) -> float:
    """From −1 to 1, just after `seat` has made the last move of its turn."""
    hand, players = hand_of(seat), s[st.PLAYERS]
    pieces, drawing = bags.pieces(s, hand), s[st.PHASE] == st.DRAWING
    draws = s[st.OWED] * drawing
    steals = s[st.PHASE] == st.STEALING or (drawing and s[st.LAID] > 0)
    junk = s[hand + st.BAG_SIZE] - pieces + draws + steals
    hurry = turns_left(s[st.TURN_LIMIT], s[st.TURN], players) < 4 + junk
    fitting = popcount(bags.plain_numbers(s, hand) & s[st.RUNGS])
    # House rules make a spare tile easy to shed, so the game is mostly a race for the pieces.
    draw = _DRAW[pieces] * (1 + has_house_rules(s))
    merit = 0.4 * pieces + draw * (draws + 0.5 * steals) - (0.15 if hurry else _BURDEN[pieces]) * junk
    merit += (
        0.03 * min(wild_count(s, hand), 2) + 0.012 * fitting + 2 * bags.is_yana_maki(s, hand) * (junk == 0)
    )

    left = hand_of((seat + players - 1) % players)
    if steals and s[left + st.KEPT] > 1:
        merit -= 0.5 if s[left + st.BAG_SIZE] == 6 else 0.08  # a steal sheds a tile for them
    right = (seat + 1) % players
    merit -= plays_chance(s, seat, right) * (0.5 if s[hand_of(right) + st.BAG_SIZE] <= 7 else 0.04)
    rival = 0.0
    for other in range(players):
        if other != seat:
            theirs = hand_of(other)
            shedding = 2.0 - 0.1 * (s[theirs + st.BAG_SIZE] - 5) if s[theirs + st.KEPT] > 1 else 0.0
            rival = max(rival, shedding, min(0.95 + s[theirs + st.DRAWN] / 150, 1.3))
    return math.tanh((merit - rival - math.log(players - 1)) / 2)
