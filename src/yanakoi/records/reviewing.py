"""Reviews a record: a grade for every decision, and each seat's luck and skill."""

import marshal
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Any, cast

from yanakoi.coach.faulting import explain
from yanakoi.engine.chance import checked_seed
from yanakoi.engine.errors import InputError, quote
from yanakoi.engine.outcome import outcomes
from yanakoi.games import Game, from_record
from yanakoi.records.account import account
from yanakoi.records.grades import is_proven, scale_for
from yanakoi.records.judge import judge
from yanakoi.records.stepping import stage, stand_in_steps, steps
from yanakoi.search.cores import cores

REVIEW_VERSION = 1
# A game of more moves than this gets less search for each, so that a review's length is bounded.
_FULL_EFFORT_MOVES = 400
_MOST_EFFORT = 1_000


def review(
    record: Mapping[str, Any],
    seed: int = 0,
    effort: float = 1.0,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """Judge every move of a record on what its player could see. The result is JSON-ready.

    The same record, `seed` and `effort` give the same review, on any number of `threads` (by default one for
    each core). `effort` multiplies the search. `progress` is called with the moves done and their number.
    Raises InvalidRecord.

    >>> import yanakoi
    >>> game = yanakoi.new_game(yanakoi.GAMES[0], seed=7)
    >>> game.play(game.legal_moves()[0])
    >>> [move] = review(game.record())["moves"]
    >>> 0 <= move["loss"] < 1
    True
    """
    if threads is not None and (not isinstance(threads, int) or threads < 1):
        raise InputError(f"threads must be a whole number from 1, not {quote(threads)}")
    plan = Plan(record, seed, effort)
    threads = threads or cores()
    pool = ThreadPoolExecutor(threads)
    try:
        moves = []
        # One thread is this one, since a browser can start no other.
        for judged in (pool.map if threads > 1 else map)(plan.judge, range(len(plan))):
            moves.append(judged)
            if progress:
                progress(len(moves), len(plan))
    finally:
        pool.shutdown(cancel_futures=True)
    return plan.conclude(moves)


class Plan:
    """A review in parts, which can be judged in any order and on any thread."""

    def __init__(self, record: Mapping[str, Any], seed: int = 0, effort: float = 1.0) -> None:
        if not isinstance(effort, int | float) or not 0 < effort <= _MOST_EFFORT:
            raise InputError(f"effort must be above 0 and at most {_MOST_EFFORT}, not {quote(effort)}")
        self._seed, self._effort = checked_seed(seed) or 0, effort
        self._end = from_record(record)
        self._moves: list[tuple[int, str, bytes]] = []
        for step, (game, entry) in enumerate(steps(record)):
            if entry and entry.get("resign") is not True:
                # Packed, since a long game has thousands of views.
                view = marshal.dumps(cast(Any, game.view(game.to_move, since=game.event_count)))
                self._moves.append((step, " ".join(entry["move"].lower().split()), view))

    def __len__(self) -> int:
        return len(self._moves)

    def judge(self, index: int) -> dict[str, Any]:
        step, move, packed = self._moves[index]
        view = marshal.loads(packed)
        # The seed and the effort rest on public facts only, so hidden pieces cannot reach a grade.
        effort = self._effort * min(1.0, _FULL_EFFORT_MOVES / len(self))
        verdict = judge(view, move, f"{self._seed}/{view['seat']}/{view['event_count']}", effort)
        best, played = verdict.pop("rows")
        if is_proven(verdict["loss"], verdict["error"]):
            verdict["reasons"] = explain(view, best, played, view["event_count"])
        else:
            del verdict["options"], verdict["alike"]
        return {"step": step, "seat": view["seat"], "stage": stage(view), "move": move, **verdict}

    def conclude(self, moves: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        end = self._end
        return {
            "format": "yanakoi-review",
            "version": REVIEW_VERSION,
            "game": end.name,
            "seed": self._seed,
            "effort": self._effort,
            "scale": asdict(scale_for(end.record())),
            **_summed_up(end, moves),
        }


def updated(old: Mapping[str, Any], record: Mapping[str, Any]) -> dict[str, Any]:
    """A stored review whose seats have no `outcome`, summed up again without a new search.

    It took a stand-in's moves and win for those of the person who had resigned.
    """
    end = from_record(record)
    if "outcome" in old["seats"][0]:  # another reader was first
        return dict(old)
    if not end.resigned:
        ended = zip(old["seats"], outcomes(end.players, end.winners, end.resigned), strict=True)
        return {**old, "seats": [seat | {"outcome": outcome} for seat, outcome in ended]}
    # Only the sum of a seat's gaps was stored, so it is shared out in proportion to the losses.
    lost = [sum(move["loss"] for move in old["moves"] if move["seat"] == n) for n in range(end.players)]
    rates = [-seat["skill_parts"]["own"] / (lost[seat["seat"]] or 1) for seat in old["seats"]]
    moves = [move | {"gap": move["loss"] * rates[move["seat"]]} for move in old["moves"]]
    return {**old, **_summed_up(end, moves)}


def _summed_up(end: Game, moves: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    stand_in = stand_in_steps(end.record())
    marked = [{**move, "stand_in": True} if move["step"] in stand_in else move for move in moves]
    return {
        "seats": account(end, marked),
        "moves": [{key: value for key, value in move.items() if key != "gap"} for move in marked],
    }
