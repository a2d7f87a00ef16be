"""`yanakoi review FOLDER`: a line for each seat of each game, and then one for each name."""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from yanakoi.cli.folders import game_files
from yanakoi.cli.output import printable
from yanakoi.engine.errors import InputError
from yanakoi.engine.types import Record

_FAULTS = ("inaccuracy", "mistake", "blunder")


def review_folder(
    folder: Path, reviewed: Callable[[Path], tuple[Record, dict[str, Any]]], as_json: bool
) -> None:
    """A file that cannot be reviewed is named, and the rest go on."""
    from yanakoi.records.labels import shown_names

    games, errors, seats = [], [], defaultdict[str, list[Any]](list)
    for path, fault in game_files([folder]):
        try:
            if fault:
                raise InputError(fault)
            record, found = reviewed(path)
        except InputError as error:
            cause = f"{path}: {str(error).removeprefix(f'{path}: ')}"
            errors.append({"file": str(path), "error": cause})
            print(f"yanakoi: {printable(cause)}", file=sys.stderr)
            continue
        games.append({"file": str(path), "names": shown_names(record), **found})
        for seat in found["seats"]:
            seats[name := shown_names(record)[seat["seat"]]].append(seat)
            if not as_json:
                outcome = seat["outcome"] or "unfinished"
                print(printable(f"{path.name}  {name} ({outcome}): {_in_words(_totals([seat]))}"), flush=True)
    players = {name: _totals(own) for name, own in seats.items()}
    if as_json:
        moves = [{"file": game["file"], **move} for game in games for move in game.pop("moves")]
        print(
            json.dumps(
                {"games": games, "moves": moves, "players": players, "failed": len(errors), "errors": errors}
            )
        )
    elif games:
        print(f"\nReviewed {len(games)}; {len(errors)} failed.")
        for name, totals in players.items():
            print(printable(f"{name} (won {totals['won']} of {totals['games']}): {_in_words(totals)}"))
    if errors:
        raise typer.Exit(2)


def _totals(seats: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    decisions = sum(seat["decisions"] for seat in seats)
    return {
        "games": len(seats),
        "won": sum(seat["outcome"] == "won" for seat in seats),
        "decisions": decisions,
        "mean_loss": sum(seat["mean_loss"] * seat["decisions"] for seat in seats) / max(decisions, 1),
        "grades": {grade: sum(seat["grades"].get(grade, 0) for seat in seats) for grade in _FAULTS},
    }


def _in_words(totals: Mapping[str, Any]) -> str:
    grades = ", ".join(f"{grade} {count}" for grade, count in totals["grades"].items())
    return f"decisions {totals['decisions']}, mean loss {totals['mean_loss']:.2%}, {grades}"
