"""`yanakoi connect`."""

import json
import sys
from typing import Annotated

import typer

from yanakoi._errors import InputError, quote
from yanakoi.cli._output import printable


def connect(
    link: Annotated[str, typer.Argument(help="An invite link, a public table's address, or a seat link.")],
    bot: Annotated[str, typer.Option(help="A bot's name, with options, or my_module:MyBot.")] = "expert",
    name: Annotated[str | None, typer.Option(help="The name at the table.", show_default="the bot's")] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the bot.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Seat a bot at a table on any yanakoi server, and play the game to its end."""
    from yanakoi import bots, client

    player = bots.load(bot, seed)
    try:
        with client.sit(link, name or bot.replace("=", " ")[:40]) as seat:
            print(f"Playing seat {seat.number}. If this stops, go on with:", file=sys.stderr)
            print(printable(f"  yanakoi connect '{seat.link}' --bot {bot}"), file=sys.stderr, flush=True)
            state = seat.play(player)
    except client.ServerError as error:
        cause = f"the bot {quote(bot)} played illegally: " if error.code == "illegal-move" else ""
        raise InputError(f"{cause}{error}") from None
    view, status = state["view"] or {"scores": [], "winners": []}, state["facts"]["status"]
    if as_json:
        result = {"table": seat.table, "seat": seat.number, "status": status}
        print(json.dumps(result | {"scores": view["scores"], "winners": view["winners"]}))
    elif status == "abandoned":
        print("The table closed before the game ended.")
    else:
        print(printable(f"{'Won' if seat.number in view['winners'] else 'Lost'}. Scores: {view['scores']}"))
