"""`yanakoi connect`."""

import json
import sys
from typing import Annotated

import typer

from yanakoi.cli.output import printable
from yanakoi.engine.errors import InputError, quote

_OUTCOMES = {"won": "Won", "shared": "Shared the win", "lost": "Lost"}


def connect(
    link: Annotated[str, typer.Argument(help="An invite link, a public table's address, or a seat link.")],
    bot: Annotated[str, typer.Option(help="A bot's name, with options, or my_module:MyBot.")] = "expert",
    name: Annotated[str | None, typer.Option(help="The name at the table.", show_default="the bot's")] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the bot.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
    key: Annotated[
        str | None,
        typer.Option(
            envvar="YANAKOI_PLAYER_KEY", help="A player's key, for a rated table or a members' server."
        ),
    ] = None,
) -> None:
    """Seat a bot at a table on any yanakoi server, and play the game to its end."""
    from yanakoi import bots, client

    player = bots.load(bot, seed)
    try:
        with client.sit(link, name or bot.replace("=", " ")[:40], key) as seat:
            print(f"Playing seat {seat.number}. If this stops, go on with:", file=sys.stderr)
            print(printable(f"  yanakoi connect '{seat.link}' --bot {bot}"), file=sys.stderr, flush=True)
            state = seat.play(player)
    except client.ServerError as error:
        cause = f"the bot {quote(bot)} played illegally: " if error.code == "illegal-move" else ""
        raise InputError(f"{cause}{error}") from None
    view, facts = state["view"], state["facts"]
    scores, winners = (view["scores"], view["winners"]) if view else ([], [])
    own = facts["seats"][seat.number]
    outcome, timeouts = own["outcome"], own["timeouts"]
    if as_json:
        result = {"table": seat.table, "seat": seat.number, "status": facts["status"]}
        result |= {"scores": scores, "winners": winners}
        print(json.dumps(result | {"outcome": outcome, "timeouts": timeouts}))
        return
    if outcome is None:
        print("The table closed before the game ended.")
    else:
        how = ", having resigned" if own["resigned"] else ""
        print(printable(f"{_OUTCOMES[outcome]}{how}. Scores: {scores}"))
    if timeouts:
        print(printable(f"Turns that a stand-in played because the time ran out: {timeouts}"))
