"""Which tables a player sits at, and changes to tables that leave their games as they are."""

import copy
from collections.abc import Callable, Collection, Mapping, Sequence

import sqlalchemy as sa

from yanakoi.host import credentials
from yanakoi.host.draft import Step
from yanakoi.host.table import ACTIVE, Table
from yanakoi.server.club.schema import lock, sittings
from yanakoi.server.storage import notices, steps, store
from yanakoi.server.storage.schema import tables


def index(connection: sa.Connection, changed: Sequence[Table]) -> None:
    if not changed:
        return
    connection.execute(sittings.delete().where(sittings.c.table_id.in_([table.id for table in changed])))
    rows = [
        {"table_id": table.id, "player": player, "created_at": table.created_at}
        for table in changed
        for player in set(table.players) - {None}
    ]
    if rows:
        connection.execute(sittings.insert(), rows)


def of_player(connection: sa.Connection, player: str, most: int, skip: int = 0) -> list[Table]:
    """The newest first."""
    page = sa.select(sittings).where(sittings.c.player == player)
    page = page.order_by(sittings.c.created_at.desc()).limit(most).offset(skip)
    found = store.load_many(connection, connection.scalars(page).all())
    return sorted(found, key=lambda table: -table.created_at)


def count(connection: sa.Connection, player: str) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(sittings.c.player == player)) or 0


def ids_of(connection: sa.Connection, player: str) -> Sequence[str]:
    return connection.scalars(sa.select(sittings.c.table_id).where(sittings.c.player == player)).all()


def active(connection: sa.Connection, player: str, among: int | None = None) -> list[Table]:
    """The unfinished ones, among all the player's tables or among so many of the newest."""
    own = sa.select(sittings.c.table_id).where(sittings.c.player == player)
    newest = own.order_by(sittings.c.created_at.desc()).limit(among).subquery()
    query = tables.select().join(newest, newest.c.table_id == tables.c.id)
    # Not by the index of statuses, which would go through every game under way.
    rows = connection.execute(query.where(tables.c.status.not_in(("over", "abandoned"))))
    return [store.table_from(row._asdict()) for row in rows]


def edit(connection: sa.Connection, ids: Collection[str], change: Callable[[Table], None]) -> None:
    """Store the next version of each table that `change` alters. No game is replayed, so none can move."""
    lock(connection)
    query = tables.select().where(tables.c.id.in_(ids)).order_by(tables.c.id).with_for_update()
    changed = []
    for row in connection.execute(query).all():
        before = store.table_from(row._asdict())
        change(table := copy.copy(before))
        if table != before:
            # A bot's turn that is under way no longer fits the version, so it is offered again.
            table.version, table.owner = table.version + 1, None
            changed.append(table)
    steps.save(connection, [Step(table, []) for table in changed])
    index(connection, changed)
    notices.send(connection, notices.NO_PROCESS, [("version", table.id, table.version) for table in changed])


def close(table: Table) -> None:
    """For `edit`: the organiser has ended it."""
    if table.status in ACTIVE:
        table.status, table.closed_by = "abandoned", "organiser"
        table.to_move = table.deadline = table.due_at = None


def claim(connection: sa.Connection, player: str, tokens: Mapping[str, str]) -> None:
    """Give the player the seats that these tokens hold, with those that share their device."""

    def take(table: Table) -> None:
        held = table.held(tokens[table.id])
        # At a table that counts, seats were given to players, and a result must not change hands.
        if held is None or table.seats[held].player or player in table.players or table.counts:
            return
        for number, seat in enumerate(table.seats):
            if seat.kind == "person" and seat.device == table.seats[held].device:
                table.update_seat(number, player=player)

    edit(connection, [table for table in tokens if credentials.is_id(table)], take)
