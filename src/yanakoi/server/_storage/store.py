"""Queries about tables and their logs."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from yanakoi.server._storage.schema import steps, tables
from yanakoi.server._tables.table import ACTIVE, Seat, Table

_IN_STATE = ("host", "invite", "tag", "to_move", "scores", "winners", "deadline", "timed_out", "rematch")
_ONE = tables.select().where(tables.c.id == sa.bindparam("table"))
_UPDATE = tables.update().where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("was"))
_APPEND = steps.insert()
_LOG = (
    sa.select(steps.c.log)
    .where(steps.c.table_id == sa.bindparam("table"))
    .where(steps.c.version > sa.bindparam("after"), steps.c.version <= sa.bindparam("last"))
    .order_by(steps.c.version)
)


@dataclass(frozen=True, slots=True)
class Step:
    """A table's next version, and what it adds to the log. Version 1 makes the table."""

    table: Table
    log: list[dict[str, Any]]
    sequel: "Step | None" = None  # a rematch's table, which must appear together with the pointer to it


def save(connection: sa.Connection, batch: Sequence[Step]) -> list[Step]:
    """Store each step unless another got there first, and return those that were stored."""
    saved = []
    # One order for all processes, so that their batches cannot deadlock.
    for step in sorted(batch, key=lambda step: step.table.id):
        table = step.table
        if table.version == 1:
            _insert(connection, table)
        elif not connection.execute(
            _UPDATE, {"table": table.id, "was": table.version - 1, **_changing(table)}
        ).rowcount:
            continue
        saved.append(step)
        if step.sequel:
            _insert(connection, step.sequel.table)
            saved.append(step.sequel)
    rows = [
        {"table_id": step.table.id, "version": step.table.version, "log": to_json(step.log).decode()}
        for step in saved
        if step.log
    ]
    if rows:
        connection.execute(_APPEND, rows)
    return saved


def _changing(table: Table) -> dict[str, Any]:
    state = {"seats": table.seats, **{name: getattr(table, name) for name in _IN_STATE}}
    return {
        "version": table.version,
        "status": table.status,
        "seen_at": table.seen_at,
        "due_at": table.due_at,
        "owner": table.owner,
        "state": to_json(state).decode(),
    }


def _insert(connection: sa.Connection, table: Table) -> None:
    fixed = {name: getattr(table, name) for name in ("id", "public", "clock", "client", "created_at")}
    connection.execute(
        tables.insert(), {**fixed, "header": to_json(table.header).decode(), **_changing(table)}
    )


def _table(row: sa.Row[*tuple[Any, ...]]) -> Table:
    columns = row._asdict()
    state = from_json(columns.pop("state"))
    seats = tuple(Seat(**seat) for seat in state.pop("seats"))
    return Table(header=from_json(columns.pop("header")), seats=seats, **columns, **state)


def load(connection: sa.Connection, table_id: str) -> Table | None:
    row = connection.execute(_ONE, {"table": table_id}).first()
    return _table(row) if row else None


def load_many(connection: sa.Connection, ids: Collection[str]) -> list[Table]:
    return [_table(row) for row in connection.execute(tables.select().where(tables.c.id.in_(ids)))]


def log(connection: sa.Connection, table: Table, after: int = 0) -> list[dict[str, Any]]:
    """The log entries of the versions after `after`, up to the table's own."""
    rows = connection.scalars(_LOG, {"table": table.id, "after": after, "last": table.version})
    return [entry for text in rows for entry in from_json(text)]


def versions(connection: sa.Connection, ids: Collection[str]) -> dict[str, int]:
    query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids))
    return {row.id: row.version for row in connection.execute(query)}


def public(connection: sa.Connection, most: int) -> list[Table]:
    """Public tables with someone there within an hour plus a turn's clock: waiting first, then newest."""
    query = (
        tables.select()
        .where(tables.c.status.in_(ACTIVE), tables.c.public == sa.true())
        .where(tables.c.seen_at + sa.func.coalesce(tables.c.clock, 0) > time.time() - 3600)
        .order_by(tables.c.status.desc(), tables.c.created_at.desc())
        .limit(most)
    )
    return [_table(row) for row in connection.execute(query)]


def unfinished(connection: sa.Connection, client: str) -> int:
    query = sa.select(sa.func.count()).where(tables.c.client == client, tables.c.status.in_(ACTIVE))
    return connection.scalar(query) or 0


def touch(connection: sa.Connection, ids: Collection[str]) -> None:
    """Note that people are at these tables. A row that a move has locked is being touched by that move."""
    free = sa.select(tables.c.id).where(tables.c.id.in_(ids), tables.c.status.in_(ACTIVE))
    query = tables.update().where(tables.c.id.in_(free.with_for_update(skip_locked=True)))
    connection.execute(query, {"seen_at": time.time()})


def deserted(
    connection: sa.Connection, waiting_for: float, playing_for: float, most: int
) -> dict[str, float]:
    """Tables that nobody has been at for so long, with when someone last was. A clock adds three turns."""
    now = time.time()
    last_call = tables.c.seen_at + 3 * sa.func.coalesce(tables.c.clock, 0)
    query = sa.select(tables.c.id, tables.c.seen_at).where(
        ((tables.c.status == "waiting") & (last_call < now - waiting_for))
        | ((tables.c.status == "playing") & (last_call < now - playing_for))
    )
    return {row.id: row.seen_at for row in connection.execute(query.limit(most))}


def due(
    connection: sa.Connection, busy: Collection[str], most: int
) -> Sequence[sa.Row[str, int, str | None]]:
    """The id, version and owner of tables where a bot must move, unless a `busy` process has the turn."""
    query = (
        sa.select(tables.c.id, tables.c.version, tables.c.owner)
        .where(tables.c.due_at <= time.time(), tables.c.owner.is_(None) | tables.c.owner.not_in(busy))
        .order_by(tables.c.due_at)
        .limit(most)
    )
    return connection.execute(query).all()


def claim(connection: sa.Connection, table_id: str, version: int, owner: str | None, process: str) -> bool:
    """Take up a turn that `owner` had. Of all the processes that try, one succeeds."""
    query = _UPDATE.where(tables.c.owner.is_not_distinct_from(owner))
    return connection.execute(query, {"table": table_id, "was": version, "owner": process}).rowcount == 1
