"""Gathers all that is kept of one player."""

from functools import partial
from typing import cast

import sqlalchemy as sa

from yanakoi.club import telling
from yanakoi.club.shapes import ExportedGame, PlayerExport
from yanakoi.engine.types import Record
from yanakoi.games import GAMES
from yanakoi.host.credentials import Player
from yanakoi.host.states import bare_record
from yanakoi.host.table import ACTIVE
from yanakoi.server.club import ratings, sittings, tournaments
from yanakoi.server.storage import store
from yanakoi.server.storage.database import Database

_AT_ONCE = 100


async def export(database: Database, player: Player) -> PlayerExport:
    def without_games(connection: sa.Connection) -> PlayerExport:
        return {
            "format": "yanakoi-player",
            "version": 1,
            **ratings.profiles(connection, [player])[0],
            "rating_history": {game: ratings.history(connection, player.id, game, None) for game in GAMES},
            "tournaments": [
                telling.heading(each) for each in tournaments.of_player(connection, player.id, None)
            ],
            "games": [],
        }

    whole = await database.read(without_games)
    # In parts, so that no one read holds a connection for long.
    while part := await database.read(partial(_games, player=player.id, skip=len(whole["games"]))):
        whole["games"] += part
    return whole


def _games(connection: sa.Connection, player: str, skip: int) -> list[ExportedGame]:
    games: list[ExportedGame] = []
    for table in sittings.of_player(connection, player, _AT_ONCE, skip):
        hidden = table.status in ACTIVE or tournaments.is_sealed(connection, table)
        log = [] if hidden else store.log(connection, table)
        record = cast(Record, bare_record(table, log)) if log else None
        games.append({**telling.held_game(table, player), "record": record})
    return games
