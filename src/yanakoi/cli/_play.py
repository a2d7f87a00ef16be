"""`yanakoi play`: a game against bots in the terminal."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

import yanakoi
from yanakoi import Game, bots
from yanakoi._errors import InputError, quote
from yanakoi.cli._output import printable
from yanakoi.cli._settings import Settings, parse_settings

_INTERRUPTED = 130


def play(
    game: Annotated[str, typer.Argument(metavar="GAME", help="koikoi or yanamaki.")],
    bot: Annotated[str, typer.Option(help="The opponents: a level, or package.module:Class.")] = "medium",
    rules: Annotated[str, typer.Option(help="A preset of the rules.")] = "standard",
    players: Annotated[int, typer.Option(help="Seats at the table: 2 to 4 in Yana Maki.")] = 2,
    seed: Annotated[int | None, typer.Option(help="Deal the same game again.")] = None,
    seat: Annotated[int, typer.Option(help="Your seat, from 0.")] = 0,
    settings: Settings = None,
    save: Annotated[
        Path | None, typer.Option(help="A new file for the record, finished or not, to replay or review.")
    ] = None,
) -> None:
    """Play against bots in the terminal."""
    from yanakoi.cli._sitting import Sitting

    table = yanakoi.new_game(game, rules, players, seed, **parse_settings(settings))
    table.view(seat)  # refuses a seat that the table lacks
    others = [each for each in range(players) if each != seat]
    opponents = {each: bots.load(bot, None if seed is None else seed + each + 1) for each in others}
    level = bot.partition(":")[0] if bot.partition(":")[0] in yanakoi.BOTS else "bot"
    names = [level.capitalize() + (f" {each}" if players > 2 else "") for each in range(players)]
    names[seat] = "Player"
    if save:
        _save(table, names, save, "x")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        Sitting(table, seat, opponents, names).play()
    except KeyboardInterrupt:
        print()
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if save:
            _save(table, names, save, "w")
            print(f"The record is in {printable(str(save))}.")
    if not table.is_over and seat not in table.resigned:
        print("The game is left unfinished.")


def _save(game: Game, names: list[str], path: Path, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            json.dump(game.record() | {"names": names}, file)
    except OSError as error:
        raise InputError(f"cannot save to {quote(str(path))}: {error.strerror}") from None
