"""Asks each game for its facts, and sets two moves side by side."""

from yanakoi.engine.bot import legal_moves
from yanakoi.engine.errors import IllegalMove, quote
from yanakoi.engine.reasons import Facts, Reason
from yanakoi.engine.types import View
from yanakoi.games.registry import spec_of


def reasons(view: View, move: str) -> list[Reason]:
    """Facts in the move's favour, most telling first; never none. Raises IllegalMove."""
    return _facts(view, move).good


def drawbacks(view: View, move: str) -> list[Reason]:
    """Facts against the move, most telling first; perhaps none. Raises IllegalMove."""
    return _facts(view, move).bad


def compare(view: View, best: str, played: str) -> dict[str, list[Reason]]:
    """What speaks for `best` and against `played`, less what is true of both. Raises IllegalMove.

    `"best"` is never empty: where nothing tells the moves apart, it holds all of that move's reasons.
    """
    better, worse = _facts(view, best), _facts(view, played)
    return {
        "best": [fact for fact in better.good if fact not in worse.good] or better.good,
        "played": [fact for fact in worse.bad if fact not in better.bad + better.good],
    }


def _facts(view: View, move: str) -> Facts:
    legal = legal_moves(view)
    tidy = " ".join(move.lower().split()) if isinstance(move, str) else ""
    if tidy not in legal:
        raise IllegalMove(f"{quote(move)} is not legal. Choose from: {', '.join(legal)}")
    facts = spec_of(view["game"]).coach().facts(view, tidy)
    if len(legal) == 1:
        facts.pro("only-move")
    return facts
