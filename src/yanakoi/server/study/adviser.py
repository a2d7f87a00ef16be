"""Advice for a game of Koi-Koi played with real cards, from what one player can see."""

import re
from collections import Counter
from typing import Any, cast

import yanakoi
from yanakoi import coach
from yanakoi.engine.errors import InvalidPosition, quote
from yanakoi.games.koikoi.rules import options, sheet
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import INDEX, NAMES, full_months, month_of, named
from yanakoi.games.koikoi.rules.types import KoiKoiRules, KoiKoiView

Table = dict[str, Any]
_SAMPLES = 4_000
_PHASES = {"play": "play", "take": "take-drawn", "decide": "decide"}
# The game judges a position. These are its objections to one that can be entered, as a field and a cause.
_OBJECTIONS = {
    r"^round must be": ("round", "past-last-round"),
    r"^each of calls": ("calls", "too-many-calls"),
    r"one call at most": ("called_at", "second-call"),
    r"^seat (?P<seat>\d)'s called_at": ("called_at", "calls-disagree"),
    r"^seat (?P<seat>\d) called at": ("called_at", "over-captures"),
    r"^a score of 0 or less": ("scores", "match-over"),
    r"nobody is asked again": ("question", "not-asked"),
    r"^players take turns|^the pile needs": ("captured", "too-many-cards"),
}


def advise(table: Table) -> dict[str, Any]:
    """Both scores, and the moves in order or the `problem` that rules them out. The asker is seat 0."""
    rules = options.resolve(table["rules"])
    pending = [table["turned"]] if table["question"] == "take" and table["turned"] else []
    seen = [*table["hand"], *table["field"], *table["captured"][0], *table["captured"][1], *pending]
    for card, count in Counter(seen).items():
        if card not in INDEX:
            raise InvalidPosition(f"{quote(card)} is no card's id; ids look like {NAMES[0]!r}")
        if count > 1:
            raise InvalidPosition(f"{card} is in two places")
    scores = _scores(rules, table)
    advice = {"scores": scores, "moves": [], "problem": _problem(table, pending, scores[0]), "missing": 0}
    if advice["problem"]:
        return advice
    position, missing = _position(rules, table, seen, pending)
    try:
        game = yanakoi.from_position(position, seed=0)
    except InvalidPosition as error:
        return advice | {"problem": "impossible", "message": str(error)} | _blame(str(error))
    return advice | {"moves": _ranked(game), "missing": missing}


def _blame(message: str) -> dict[str, Any]:
    for pattern, (field, cause) in _OBJECTIONS.items():
        if found := re.search(pattern, message):
            seat = found.groupdict().get("seat")
            return {"field": field, "seat": seat and int(seat), "cause": cause}
    return {}


def _scores(rules: KoiKoiRules, table: Table) -> list[Any]:
    s = options.blank_state(rules)
    s[st.ROUND] = table["round"]
    for seat in (0, 1):
        s[st.CAPTURED + seat], s[st.CALLS + seat] = named(table["captured"][seat]), _calls(table)[seat]
    return [sheet.stopping(s, seat) for seat in (0, 1)]


def _calls(table: Table) -> list[int]:
    return table["calls"] or [int(points > 0) for points in table["called_at"]]


def _problem(table: Table, pending: list[str], score: dict[str, Any]) -> str | None:
    field, question = named(table["field"]), table["question"]
    if full_months(field):
        return "four-on-field"
    if question == "take" and not (pending and (field & month_of(INDEX[pending[0]])).bit_count() == 2):
        return "no-choice"
    if question == "decide" and score["base"] <= table["called_at"][0]:
        return "no-yaku"
    if not table["hand"] and question != "take":
        return "no-hand"
    return "long-hand" if len(table["hand"]) + (question != "play") > st.HAND_SIZE else None


def _position(rules: KoiKoiRules, table: Table, seen: list[str], pending: list[str]) -> tuple[Table, int]:
    """A position with the unseen cards laid anyhow, and how many face-up cards were not entered.

    Each turn brings two cards face up, so their number tells who dealt, and so the other hand's size.
    """
    moved = table["question"] != "play"
    held = len(table["hand"]) + moved
    face_up, if_dealer = len(seen) - len(table["hand"]), st.HAND_SIZE + 4 * (st.HAND_SIZE - held) + 2 * moved
    dealer = int(face_up > if_dealer)
    unseen = [card for card in NAMES if card not in seen]
    position = {
        "game": "koikoi",
        "rules": rules,
        "round": table["round"],
        "dealer": dealer,
        "to_move": 0,
        "phase": _PHASES[table["question"]],
        "hands": [table["hand"], unseen[: held - dealer]],
        "pile": unseen[held - dealer :],
        "field": table["field"],
        "captured": table["captured"],
        "pending": pending[0] if pending else None,
        "calls": _calls(table),
        "called_at": table["called_at"],
        "scores": table["scores"] or [options.describe(rules)["stake"]] * 2,
    }
    return position, if_dealer + 2 * dealer - face_up


def _ranked(game: yanakoi.Game) -> list[dict[str, Any]]:
    view, moves = cast(KoiKoiView, game.view(0)), []
    for value in yanakoi.analyse(view, iterations=_SAMPLES, seed=0, threads=1):
        move, then = value["move"], None
        if move.startswith("play ") and len(view["matches"][move.split()[1]]) == 2:
            then = yanakoi.analyse(game.preview([move]), iterations=_SAMPLES, seed=0, threads=1)[0]["move"]
        moves.append(value | {"then": then, "reasons": coach.reasons(view, move)})
    return moves
