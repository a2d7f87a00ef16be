"""The compiled bots, analysis and review."""

from itertools import islice

import yanakoi
from tests.released.compare import outline
from tests.released.games import played
from tests.released.names import members
from yanakoi import coach, records

_TABLES = {
    "koikoi": [("standard", 2), ("japanese", 2), ("koikoi-ai", 2)],
    "yanamaki": [("standard", 2), ("quick", 3), ("literal", 4)],
}
_BUDGET = {"seconds": 1, "iterations": 8, "threads": 1, "wait": True}
_OPTIONS = {"hard": {"points": True}, "net": {"points": True}, "expert": {"points": True, "network": False}}


def views(name):
    """Positions with a choice. No search picks their moves, so one differing choice changes no other."""
    found = {}
    for preset, players in _TABLES[name]:
        for step, game in enumerate(islice(played(name, preset, players, 9), 60)):
            if len(game.legal_moves()) > 1:
                found[f"{preset}, {players} players, step {step}"] = game.view(game.to_move)
    return found


def choices(name, level, **options):
    return [
        yanakoi.bot(level, seed=1, iterations=32, threads=1, **options).choose(view)
        for view in views(name).values()
    ]


def decisions(name):
    return {level: choices(name, level) for level in _OPTIONS}


def bots():
    return {
        level: members(yanakoi.bot(level, **_BUDGET, **_OPTIONS.get(level, {}))) for level in yanakoi.BOTS
    }


def _figures(row, *keys):
    return {key: round(float(row[key]), 4) for key in keys}


def analysis(name):
    found = {}
    for where, view in islice(views(name).items(), 0, None, 16):
        rows = yanakoi.analyse(view, iterations=128, seed=1, threads=1)
        found[where] = {row["move"]: round(row["win"], 4) for row in rows}
    return found | {"row": outline(rows[0]), "hint": outline(coach.hint(view, 0.01) | {"reasons": []})}


def reviewed():
    *_, game = played("koikoi", "standard", 2, 1, rounds=1)
    review = records.review(game.record(), seed=0, effort=0.25)
    # A grade can tip over at its threshold, so the figures behind it are held instead.
    return {
        **{key: review[key] for key in ("format", "version", "seed", "effort", "scale")},
        "keys": {"$among": list(review)},
        "keys of a move": {"$among": sorted({key for move in review["moves"] for key in move})},
        "keys of a seat": {"$among": list(review["seats"][0])},
        "moves": [
            {key: move[key] for key in ("step", "stage", "seat", "move")} | _figures(move, "win", "loss")
            for move in review["moves"]
        ],
        "seats": [
            _figures(seat, "mean_loss", "start", "skill", "luck", "result") for seat in review["seats"]
        ],
    }
