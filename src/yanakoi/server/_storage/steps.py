"""Stores tables' next versions: the only way in which a game changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from yanakoi.server._storage.schema import steps, tables
from yanakoi.server._tables.table import Table

_IN_STATE = (
    "seats",
    "host",
    "invite",
    "tag",
    "to_move",
    "scores",
    "winners",
    "deadline",
    "timed_out",
    "rematch",
)
_FIXED = ("id", "public", "clock", "client", "created_at")
_UPDATE = tables.update().where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("was"))
_APPEND = steps.insert()
# One statement for a whole batch, since each round trip also waits for the GIL.
_ADVANCE_ALL = sa.text("""
    WITH won AS (
        UPDATE tables
        SET version = new.version, status = new.status, seen_at = new.seen_at, due_at = new.due_at,
            owner = new.owner, state = new.state
        FROM json_to_recordset(CAST(:rows AS json)) AS new(
            id text, version int, status text, seen_at float8, due_at float8, owner text, state text, log text
        )
        WHERE tables.id = new.id AND tables.version = new.version - 1
        RETURNING new.id, new.version, new.log
    ), logged AS (
        INSERT INTO steps (table_id, version, log) SELECT id, version, log FROM won WHERE log <> '[]'
    )
    SELECT id FROM won
""")


@dataclass(frozen=True, slots=True)
class Step:
    """A table's next version, and what it adds to the log. Version 1 makes the table."""

    table: Table
    log: list[dict[str, Any]]
    sequel: "Step | None" = None  # a rematch's table, which must appear together with the pointer to it


def save(connection: sa.Connection, batch: Sequence[Step]) -> list[Step]:
    """Store each step unless another got there first, and return those that were stored."""
    # In one order for all processes, which keeps their batches from deadlocking.
    by_table = {step.table.id: step for step in sorted(batch, key=lambda step: step.table.id)}
    changes = [step for step in by_table.values() if step.table.version > 1]
    if changes and connection.dialect.name == "postgresql":
        rows = [{"id": step.table.id, "log": _text(step.log), **_changing(step.table)} for step in changes]
        changes = [by_table[won] for won in connection.scalars(_ADVANCE_ALL, {"rows": _text(rows)}).all()]
    else:
        changes = [step for step in changes if _advance(connection, step.table)]
        _append(connection, changes)
    made = [step for step in batch if step.table.version == 1] + [
        step.sequel for step in changes if step.sequel
    ]
    if made:
        connection.execute(tables.insert(), [_whole(step.table) for step in made])
        _append(connection, made)
    return changes + made


def _advance(connection: sa.Connection, table: Table) -> bool:
    values = {"table": table.id, "was": table.version - 1, **_changing(table)}
    return connection.execute(_UPDATE, values).rowcount == 1


def _append(connection: sa.Connection, saved: Sequence[Step]) -> None:
    rows = [{"table_id": s.table.id, "version": s.table.version, "log": _text(s.log)} for s in saved if s.log]
    if rows:
        connection.execute(_APPEND, rows)


def _changing(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "status": table.status,
        "seen_at": table.seen_at,
        "due_at": table.due_at,
        "owner": table.owner,
        "state": _text({name: getattr(table, name) for name in _IN_STATE}),
    }


def _whole(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in _FIXED} | {
        "header": _text(table.header),
        **_changing(table),
    }


def _text(data: object) -> str:
    return to_json(data).decode()
