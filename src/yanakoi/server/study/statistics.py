"""How a player's finished games went."""

from collections.abc import Mapping

import sqlalchemy as sa

from yanakoi.games.registry import SPECS, spec_of
from yanakoi.host import credentials
from yanakoi.server.storage import store as tables
from yanakoi.server.study import store
from yanakoi.server.study.shapes import PlayedGame


def played_games(connection: sa.Connection, tokens: Mapping[str, str]) -> list[tuple[PlayedGame, str | None]]:
    """Oldest first, each with its record if the game has figures of its own to draw from that."""
    reviewed, found = store.reviewed_seats(connection, tokens), []
    for table in sorted(tables.load_many(connection, tokens), key=lambda table: table.created_at):
        held = [credentials.matches(tokens[table.id], seat.token) for seat in table.seats]
        if table.status not in ("over", "abandoned") or table.tag or not any(held):
            continue
        seat, game = held.index(True), table.header["game"]
        if (outcome := table.outcomes[seat]) is None:
            continue
        row: PlayedGame = {
            "table": table.id,
            "game": game,
            "date": table.date,
            "seat": seat,
            "opponents": [
                {"name": name, "bot": bot}
                for number, (name, bot) in enumerate(zip(table.names, table.bots, strict=True))
                if number != seat
            ],
            "result": outcome,
            "review": reviewed[table.id][seat] if table.id in reviewed else None,
        }
        found.append((row, store.table_record(connection, table) if spec_of(game).has("habits") else None))
    return found


def no_habits() -> dict[str, object]:
    """Every game's own figures, all empty, so that all rows have the same keys."""
    return {
        key: empty
        for spec in SPECS.values()
        if spec.has("habits")
        for key, empty in spec.habits().NONE.items()
    }
