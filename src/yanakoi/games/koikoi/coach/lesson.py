"""The deal of the guided first game. `greedy` is predictable enough to teach with."""

from typing import Any

from yanakoi.engine import starting
from yanakoi.games.koikoi.rules.cards import NAMES
from yanakoi.games.koikoi.rules.game import KoiKoi


def first_game() -> KoiKoi:
    """Three lights by the fifth turn, with a fourth in reach, and one threat to parry on the way."""
    mine = "jan-crane mar-plain1 oct-plain1 apr-plain1 aug-moon dec-phoenix apr-plain2 nov-lightning"
    theirs = "jun-butterflies jul-boar jan-plain2 feb-plain2 may-plain1 jun-plain2 jul-plain2 sep-plain2"
    field = "jan-plain1 feb-plain1 mar-curtain mar-plain2 may-ribbon jun-plain1 jul-plain1 sep-plain1"
    turned = (
        "sep-ribbon jan-ribbon jun-ribbon oct-deer jul-ribbon may-bridge aug-plain1 dec-plain1 "
        "oct-plain2 nov-swallow apr-cuckoo"
    )
    placed = f"{mine} {theirs} {field} {turned}".split()
    deal: dict[str, Any] = {
        "chance": "deal",
        "hands": [mine.split(), theirs.split()],
        "field": field.split(),
        "pile": turned.split() + [card for card in NAMES if card not in placed],
    }
    cut = {"chance": "cut", "cards": ["feb-warbler", "aug-geese"]}
    record = starting.dealt(KoiKoi, {"rounds": 1}, 2).record()
    return starting.replayed(lambda _: KoiKoi, {**record, "log": [cut, deal]})
