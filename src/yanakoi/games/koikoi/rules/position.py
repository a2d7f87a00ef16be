"""Loads a Koi-Koi position, refusing one that play could not go on from."""

from collections.abc import Mapping
from typing import Any

from yanakoi.engine.errors import InvalidPosition
from yanakoi.engine.fields import Fields
from yanakoi.engine.jit import popcount
from yanakoi.games.koikoi.rules import kernel, yaku
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import INDEX, LIGHTS, board, full_months, month_of

_MOST_POINTS = 1_000_000


def load(s: list[int], position: Mapping[str, Any]) -> list[int]:
    """Fill `s`, which already holds the options, and return the pile, next card first."""
    fields = Fields(position, InvalidPosition, INDEX)
    hands, captured = fields.groups("hands", 2), fields.groups("captured", 2)
    field, pile = fields.pieces("field"), fields.pieces("pile")
    pending = [] if fields["pending"] is None else [fields.piece("pending")]
    fields.require_exactly(range(kernel.OUTCOMES), *hands, *captured, field, pile, pending)

    s[st.PHASE] = st.PHASE_NAMES.index(fields.choice("phase", st.PHASE_NAMES))
    s[st.ROUND], s[st.DEALER] = fields.number("round", 1, s[st.ROUNDS]), fields.number("dealer", 0, 1)
    s[st.FIELD], s[st.PILE], s[st.PENDING] = board(field), board(pile), pending[0] if pending else st.NONE
    s[st.HAND : st.HAND + 2] = map(board, hands)
    s[st.CAPTURED : st.CAPTURED + 2] = s[st.HELD_AT_CALL : st.HELD_AT_CALL + 2] = list(map(board, captured))
    s[st.CALLS : st.CALLS + 2] = fields.numbers("calls", 2, 0, st.HAND_SIZE - 1)
    s[st.CALLED_AT : st.CALLED_AT + 2] = fields.numbers("called_at", 2, 0, _MOST_POINTS)
    s[st.SCORE : st.SCORE + 2] = fields.numbers(
        "scores", 2, -_MOST_POINTS if s[st.STAKE] else 0, _MOST_POINTS
    )
    if "dealt_lights" in position:
        s[st.DEALT_LIGHTS] = fields.number("dealt_lights", 0, popcount(LIGHTS)) * s[st.FIELD_LIGHTS]

    fields.require(max(map(len, hands)) <= st.HAND_SIZE, f"a hand holds at most {st.HAND_SIZE} cards")
    won_as_dealt = s[st.PHASE] == st.OVER and s[st.FIELD_HANDS] == st.DEALER_WINS
    fields.require(
        won_as_dealt or not full_months(s[st.FIELD]), "four cards of one month cannot lie on the field"
    )
    _check_calls(s, fields)
    if s[st.PHASE] == st.OVER:
        ended = s[st.ROUND] == s[st.ROUNDS] or kernel.is_bankrupt(s) or kernel.reached_target(s)
        fields.require(
            ended or position.get("resigned"),
            f"the match cannot be over in round {s[st.ROUND]} of {s[st.ROUNDS]}",
        )
        kernel.finish(s, kernel.leaders(s))
    else:
        s[st.TO_MOVE] = fields.number("to_move", 0, 1)
        fields.require(not kernel.is_bankrupt(s), "a score of 0 or less ends a match with a stake")
        fields.require(not kernel.reached_target(s), f"a score of {s[st.TARGET]} or more ends this match")
        _check_turn(s, fields)
    return pile


def _check_calls(s: list[int], fields: Fields) -> None:
    calls = s[st.CALLS] + s[st.CALLS + 1]
    fields.require(calls <= 1 or not s[st.ONE_CALL], 'with calls "once" a round has one call at most')
    each = max(s[st.CALLS], s[st.CALLS + 1]) <= 1 or not s[st.CALL_EACH]
    fields.require(each, 'with calls "each" a player calls once at most')
    # Points can fall only in the rain, or where a further light turns a yaku into a cheaper one.
    goko, shiko, ame_shiko, sanko = s[st.VALUE + yaku.GOKO : st.VALUE + yaku.SANKO + 1]
    can_fall = not sanko <= min(shiko, ame_shiko) <= max(shiko, ame_shiko) <= goko
    for seat in (0, 1):
        called_at = s[st.CALLED_AT + seat]
        fields.require(
            bool(called_at) == bool(s[st.CALLS + seat]),
            f"seat {seat}'s called_at must be above 0 if it has called, and 0 if it has not",
        )
        fields.require(
            not 0 < called_at <= s[st.TOO_FEW],
            f"seat {seat} cannot have called below the minimum of {s[st.TOO_FEW] + 1} points",
        )
        rained = s[st.CAPTURED + seat] & yaku.rain_cards(s)
        fields.require(
            can_fall or rained or called_at <= yaku.points(s, seat),
            f"seat {seat} called at {called_at} points, more than its captures are worth",
        )


def _check_turn(s: list[int], fields: Fields) -> None:
    seat, phase = s[st.TO_MOVE], s[st.PHASE]
    mine, theirs = popcount(s[st.HAND + seat]), popcount(s[st.HAND + 1 - seat])
    taking = phase in (st.TAKE_PLAYED, st.TAKE_DRAWN)
    fields.require(
        taking == (s[st.PENDING] != st.NONE), "pending holds a card in the take phases, and only then"
    )
    if taking:
        matches = popcount(s[st.FIELD] & month_of(s[st.PENDING]))
        fields.require(matches == 2, f"the pending card must match two field cards, not {matches}")
    else:
        fields.require(mine, f"seat {seat} has no card left, so it cannot be asked to move")
    fields.require(
        mine + (phase != st.PLAY) - theirs in (0, 1),
        f"players take turns, so seat {seat} cannot be on move with {mine} cards against {theirs}",
    )
    turns_left = mine + theirs + (phase == st.TAKE_PLAYED)
    fields.require(
        popcount(s[st.PILE]) >= turns_left, f"the pile needs a card for each of {turns_left} turns"
    )
    if phase == st.DECIDE:
        fields.require(yaku.points(s, seat) > yaku.mark(s, seat), "phase decide needs a new yaku")
        limit = 'calls "once" nobody is' if s[st.ONE_CALL] else 'calls "each" a caller is not'
        fields.require(kernel.may_call(s, seat), f"with {limit} asked again after a call")
