"""A hint: the search's best move, with the coach's reasons for it."""

from typing import Any

from yanakoi import bots
from yanakoi.coach.explaining import reasons
from yanakoi.engine.types import View


def hint(view: View, seconds: float = 0.5, threads: int = 1) -> dict[str, Any]:
    """The best `move`, its chance to `win`, that chance's standard `error`, and the `reasons` for it."""
    best = bots.analyse(view, seconds=seconds, threads=threads)[0]
    return {key: best[key] for key in ("move", "win", "error")} | {"reasons": reasons(view, best["move"])}


def hint_if_warm(view: View, seconds: float) -> dict[str, Any] | None:
    """A hint, or None in place of a wait for the compiler."""
    return hint(view, seconds) if bots.is_warm() else None
