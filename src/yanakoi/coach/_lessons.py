"""The deals of the guided first games. The pupil is seat 0, and `greedy` is predictable enough to teach with.

The steps and their words are in web/learn/lessons.js.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from yanakoi.games import Game, describe, from_position, from_record, new_game

OPPONENT = "greedy"


def lesson(name: str) -> Game:
    """The lesson's game, before the pupil's first move."""
    return {"koikoi": _koikoi, "yanamaki": _yanamaki}[name]()


def _rest(name: str, used: Iterable[str]) -> list[str]:
    pieces = Counter({piece["id"]: piece.get("copies", 1) for piece in describe(name)["pieces"]})
    return list((pieces - Counter(used)).elements())


def _koikoi() -> Game:
    """Three lights by the fifth turn, with a fourth in reach, and one threat to parry on the way."""
    mine = "jan-crane mar-plain1 oct-plain1 apr-plain1 aug-moon dec-phoenix apr-plain2 nov-lightning"
    theirs = "jun-butterflies jul-boar jan-plain2 feb-plain2 may-plain1 jun-plain2 jul-plain2 sep-plain2"
    field = "jan-plain1 feb-plain1 mar-curtain mar-plain2 may-ribbon jun-plain1 jul-plain1 sep-plain1"
    turned = (
        "sep-ribbon jan-ribbon jun-ribbon oct-deer jul-ribbon may-bridge aug-plain1 dec-plain1 "
        "oct-plain2 nov-swallow apr-cuckoo"
    )
    deal: dict[str, Any] = {
        "chance": "deal",
        "hands": [mine.split(), theirs.split()],
        "field": field.split(),
        "pile": turned.split() + _rest("koikoi", f"{mine} {theirs} {field} {turned}".split()),
    }
    cut = {"chance": "cut", "cards": ["feb-warbler", "aug-geese"]}
    return from_record(new_game("koikoi", rounds=1).record() | {"log": [cut, deal]})


def _yanamaki() -> Game:
    """Short hands, so that four turns finish it.

    The steals are left to chance, but cannot matter. The opponent holds only plain tiles when it is robbed,
    and any plain tile can name a change. It has nothing to lay until the pupil holds only treasured tiles.
    """
    mine = "wari-7 wari-13 wari-15 nazca-14 moche-2"
    theirs = "moche-1 wari-3 nazca-5 moche-5 wari-9 nazca-11 wari-12"
    tops = ["moche-9 moche-3 nazca-13", "nazca-6", "wari-14 black moche-13", ""]
    opener = "nazca-8"
    rest = _rest("yanamaki", " ".join([mine, theirs, opener, *tops]).split())
    return from_position(
        {
            "game": "yanamaki",
            "rules": {"preset": "standard"},
            "to_move": 0,
            "phase": "open",
            "hands": [mine.split(), theirs.split()],
            "sucangas": [top.split() + rest[start::4] for start, top in enumerate(tops)],
            "table": [opener],
            "mode": None,
            "top": 8,
            "laid": 0,
            "turn": 0,
        }
    )
