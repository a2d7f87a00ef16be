"""`yanakoi replay`: prints a recorded game."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from yanakoi.cli.output import printable
from yanakoi.engine.errors import InputError
from yanakoi.engine.outcome import outcomes
from yanakoi.engine.types import Record

RecordFile = Annotated[Path, typer.Argument(help="A yanakoi record, or a KoiKoi-AI game file.")]


def replay(
    file: RecordFile,
    seat: Annotated[
        int | None, typer.Option(help="Show only what this seat saw, from 0.", show_default="every hand")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Print a recorded game, move by move."""
    import yanakoi
    from yanakoi.records.stepping import played, stand_in_steps

    record = open_record(file, seat)
    game = yanakoi.from_record(record)
    if as_json:
        labels = {key: record.get(key) for key in ("game", "players", "rules", "names", "date")}
        outcome = {"is_over": game.is_over, "scores": game.scores, "winners": game.winners}
        outcome["outcomes"] = outcomes(game.players, game.winners, game.resigned)
        moves = [dict(entry) for entry in played(record)]
        for step in stand_in_steps(record):
            moves[step] = moves[step] | {"stand_in": True}
        print(json.dumps(labels | outcome | {"rounds": game.rounds, "moves": moves}))
    else:
        _tell(record, seat)


def open_record(file: Path, seat: int | None) -> Record:
    from yanakoi import records

    record = records.load(file, lambda note: print(printable(f"yanakoi: {file}: {note}"), file=sys.stderr))
    if seat is not None and not 0 <= seat < record["players"]:
        raise InputError(f"there is no seat {seat}; this game's seats run from 0 to {record['players'] - 1}")
    return record


def heading(record: Any) -> str:
    from yanakoi.records.labels import shown_names

    game = {"koikoi": "Koi-Koi", "yanamaki": "Yana Maki"}[record["game"]]
    date = f", {record['date'][:10]}" if record["date"] else ""
    return printable(f"{game} ({record['rules']['preset']}): {' v '.join(shown_names(record))}{date}")


def _tell(record: Any, seat: int | None) -> None:
    from rich.text import Text

    import yanakoi
    from yanakoi.cli.narration import Narrator
    from yanakoi.cli.pieces import pieces, terminal
    from yanakoi.records.labels import shown_names

    console, names, game = terminal(), shown_names(record), yanakoi.from_record(record)
    seats = range(game.players) if seat is None else [seat]

    def show_hands(hands: list[list[str]]) -> None:
        for each, hand in zip(seats, hands, strict=True):
            console.print(Text.assemble(f"  {printable(names[each])} starts with ", pieces(hand)))

    console.print(heading(record), style="bold")
    if start := record["start"]:
        console.print(Text.assemble("From a position with ", pieces(start.get("field", start.get("table")))))
        show_hands([start["hands"][each] for each in seats])
    narrator = Narrator(names, resigned=(start or {}).get("resigned", ()))
    for seen in zip(*(game.view(each)["events"] for each in seats), strict=True):
        event = {key: value for each in seen for key, value in each.items()}
        dealt = event["type"] == "deal"
        for line in narrator.tell({k: v for k, v in event.items() if not (dealt and k == "hand")}):
            console.print(line)
        if dealt:
            show_hands([each["hand"] for each in seen])
    if game.to_move is not None:
        console.print(printable(f"The record stops here, with {names[game.to_move]} to move."))
