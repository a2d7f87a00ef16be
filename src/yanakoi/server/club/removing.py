"""Renaming, banning and deleting. Work on many tables comes in parts, so that no move waits long for one."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

import sqlalchemy as sa

from yanakoi.host.table import Seat, Table
from yanakoi.server.club import organising, schema, sittings, tournaments
from yanakoi.server.club.players import folded
from yanakoi.server.club.schema import entrants, lock, pairings, players
from yanakoi.server.storage import store
from yanakoi.server.storage.schema import reviews, steps, tables

# One transaction each, in order. If they are cut short, asking again finishes the work.
Parts = list[Callable[[sa.Connection], object]]

_AT_ONCE = 100


def _in_parts(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _AT_ONCE] for start in range(0, len(ids), _AT_ONCE))


def _on_seats(player: str, /, **changes: object) -> Callable[[Table], None]:
    def change(table: Table) -> None:
        for number, seat in enumerate(table.seats):
            if seat.player == player:
                table.update_seat(number, **changes)

    return change


def _update_entries(connection: sa.Connection, player: str, **values: object) -> None:
    own = entrants.c.player == player
    for tournament in connection.scalars(
        entrants.update().where(own).values(values).returning(entrants.c.tournament)
    ).all():
        going = tournaments.heading(connection, tournament).status != "over"
        tournaments.changed(connection, tournament, may_end=going)


def renaming(connection: sa.Connection, player: str, name: str) -> Parts:
    """Everywhere that the player's name shows, past games too."""

    def first(connection: sa.Connection) -> None:
        lock(connection)
        connection.execute(
            players.update().where(players.c.id == player), {"name": name, "folded": folded(name)}
        )
        _update_entries(connection, player, name=name)

    def change(table: Table) -> None:
        if player in table.players:  # the first seat only: those who shared the device keep their names
            table.update_seat(table.players.index(player), name=name)

    ids = sittings.ids_of(connection, player)
    return [first, *(partial(sittings.edit, ids=part, change=change) for part in _in_parts(ids))]


def set_banned(connection: sa.Connection, player: str, banned: bool) -> None:
    """A ban also ends the player's seeks and entries, and the tokens of their unfinished games."""
    lock(connection)
    connection.execute(players.update().where(players.c.id == player), {"banned": banned})
    if banned:
        _drop_seeks(connection, player)
        for event in tournaments.of_player(connection, player, None):
            if event.status != "over":
                tournaments.update_entrants(
                    connection, event.id, [player], attendance="removed", waiting=False
                )
                tournaments.changed(connection, event.id)
        playing = [table.id for table in sittings.active(connection, player)]
        sittings.edit(connection, playing, _on_seats(player, token=None))


def _drop_seeks(connection: sa.Connection, player: str) -> None:
    seeks = schema.seeks
    connection.execute(seeks.delete().where((seeks.c.player == player) | (seeks.c.opponent == player)))


def remove_tables(connection: sa.Connection, ids: Collection[str]) -> None:
    """With their moves and reviews. Ratings and tournament results that they gave stay."""
    lock(connection)
    connection.execute(
        sa.select(tables.c.id).where(tables.c.id.in_(ids)).order_by(tables.c.id).with_for_update()
    )
    for column in (tables.c.id, steps.c.table_id, schema.sittings.c.table_id, reviews.c.record_id):
        connection.execute(column.table.delete().where(column.in_(ids)))


def _leave_tables(connection: sa.Connection, player: str, ids: Sequence[str]) -> None:
    """A table that nobody else sat at goes. At the others, the seat loses its name and its holder."""
    lock(connection)
    found = store.load_many(connection, ids)
    alone = {
        table.id
        for table in found
        if all(seat.player == player or seat.kind != "person" for seat in table.seats)
    }

    def leave(table: Table) -> None:
        if table.status == "waiting" and table.seats[table.host].player == player:
            table.status, table.closed_by = "abandoned", "host"
        elif table.status == "waiting":
            table.seats = tuple(Seat("open") if seat.player == player else seat for seat in table.seats)
        _on_seats(player, player=None, name=None, token=None)(table)

    sittings.edit(connection, set(ids) - alone, leave)
    remove_tables(connection, alone)


def deleting_player(connection: sa.Connection, player: str) -> Parts:
    """Their classes go with them, and their tournaments end."""

    def last(connection: sa.Connection) -> None:
        lock(connection)
        for event in tournaments.of_player(connection, player, None):
            if event.organiser == player and event.status != "over":
                organising.end(connection, tournaments.load(connection, event.id))
        _leave_tables(connection, player, sittings.ids_of(connection, player))
        _update_entries(connection, player, name=None, attendance="removed", waiting=False)
        _drop_seeks(connection, player)
        for column in (
            schema.ratings.c.player,
            schema.rating_history.c.player,
            schema.player_keys.c.player,
            players.c.id,
        ):
            connection.execute(column.table.delete().where(column == player))

    parts: Parts = []
    for event in tournaments.of_player(connection, player, None):
        if event.organiser == player and event.format == "class":
            parts += deleting_tournament(connection, event.id)
    parts += [
        partial(_leave_tables, player=player, ids=part)
        for part in _in_parts(sittings.ids_of(connection, player))
    ]
    return [*parts, last]


def deleting_tournament(connection: sa.Connection, tournament: str) -> Parts:
    """A class goes with its pupils and all their games. A tournament's games stay with their players."""
    is_class = tournaments.heading(connection, tournament).format == "class"
    pupils = sa.select(players.c.id).where(players.c.pupil_of == tournament)
    dealt = sa.select(pairings.c.table_id).where(
        pairings.c.tournament == tournament, pairings.c.table_id.is_not(None)
    )

    def first(connection: sa.Connection) -> None:
        lock(connection)
        organising.end(connection, tournaments.load(connection, tournament))

    def last(connection: sa.Connection) -> None:
        lock(connection)
        if is_class:
            remove_tables(connection, connection.scalars(dealt).all())
        for column in (pairings.c.tournament, entrants.c.tournament, schema.tournaments.c.id):
            connection.execute(column.table.delete().where(column == tournament))

    def delete_pupils(connection: sa.Connection) -> None:
        """Looked up late, since one may have come in since these parts were listed."""
        for pupil in connection.scalars(pupils).all():
            for part in deleting_player(connection, pupil):
                part(connection)

    if not is_class:
        return [first, last]
    games = [partial(remove_tables, ids=part) for part in _in_parts(connection.scalars(dealt).all())]
    return [first, *games, delete_pupils, last]
