"""Sums a review up for each seat: its grades, its costliest moments, and its luck and skill.

start + skill + luck = result, all as shares of the win. Skill is what decisions gave and took. Luck is the
rest: the deals, the draws, and how the hidden pieces lay.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from yanakoi.games import Game
from yanakoi.records._grades import FORCED, GRADES, is_proven

Moves = Sequence[Mapping[str, Any]]
_MOMENTS = 3


def account(end: Game, moves: Moves) -> list[dict[str, Any]]:
    players = end.players
    own = [[move for move in moves if move["seat"] == seat] for seat in range(players)]
    # Signed, so that the noise of hundreds of estimates cancels instead of piling up.
    given_up = [max(0.0, sum(move["gap"] for move in each)) for each in own]
    variances = [sum(move["error"] ** 2 for move in each) for each in own]
    resigned = len(end.resigned) == players - 1
    standing = _standing(end, own) if resigned or not end.is_over else _shares(end)
    results = _shares(end) if end.is_over else standing
    seats = []
    for seat in range(players):
        parts = {
            "own": -given_up[seat] or 0.0,
            "others": (sum(given_up) - given_up[seat]) / (players - 1),
            "resignation": results[seat] - standing[seat],
        }
        skill = sum(parts.values())
        variance = variances[seat] + (sum(variances) - variances[seat]) / (players - 1) ** 2
        seats.append(
            {
                "seat": seat,
                **_tally(own[seat]),
                "start": 1 / players,
                "skill": skill,
                "skill_parts": parts,
                "skill_error": variance**0.5,
                "luck": results[seat] - 1 / players - skill,
                "result": results[seat],
            }
        )
    return seats


def _tally(moves: Moves) -> dict[str, Any]:
    chosen = [move for move in moves if move["grade"] != FORCED]
    proven = [move for move in chosen if is_proven(move["loss"], move["error"])]
    return {
        "decisions": len(chosen),
        "mean_loss": sum(move["loss"] for move in chosen) / max(len(chosen), 1),
        "grades": {grade: sum(move["grade"] == grade for move in chosen) for grade in GRADES},
        "moments": [move["step"] for move in sorted(proven, key=lambda move: -move["loss"])[:_MOMENTS]],
    }


def _shares(end: Game) -> list[float]:
    return [(seat in end.winners) / len(end.winners) for seat in range(end.players)]


def _standing(end: Game, own: Sequence[Moves]) -> list[float]:
    """Each seat's chance where play stopped: its own last estimate, scaled so that all make one."""
    chances = [max(moves[-1]["win"], 1e-9) if moves else 1 / end.players for moves in own]
    return [chance / sum(chances) for chance in chances]
