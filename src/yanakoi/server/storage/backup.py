"""Copies one database into another, empty one. A backup is an SQLite file, whatever it was made from."""

import tempfile
from pathlib import Path

import sqlalchemy as sa

from yanakoi.engine.errors import InputError
from yanakoi.server.storage import migrate
from yanakoi.server.storage.engine import create_file, file_of, file_url, label, opened, writing
from yanakoi.server.storage.schema import TRANSIENT

_ROWS_AT_ONCE = 2_000


def back_up(source: sa.URL, path: Path) -> dict[str, int]:
    """Write a snapshot, also while servers run. The file appears whole or not at all. Returns row counts."""
    try:
        if path.exists():
            raise InputError(f"{path} exists already; a backup never overwrites a file")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".yanakoi-backup-") as folder:
            unfinished = Path(folder, "backup.db")
            counts = copy(source, file_url(unfinished))
            unfinished.rename(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    return counts


def copy(source: sa.URL, target: sa.URL) -> dict[str, int]:
    """Copy every lasting row in one transaction, at the source's own schema version."""
    if (path := file_of(source)) and not path.is_file():
        raise InputError(f"there is no database at {path}")
    if source == target:
        raise InputError(f"{label(source)} cannot be copied onto itself")
    with opened(source) as reader, reader.connect() as snapshot:
        if reader.name == "sqlite":
            snapshot.exec_driver_sql("BEGIN")
        else:
            snapshot.execution_options(isolation_level="REPEATABLE READ")
        revision = migrate.revision_of(snapshot)
        if revision is None:
            raise InputError(f"{label(source)} holds no yanakoi database")
        if reader.name == "sqlite" and snapshot.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise InputError(f"{label(source)} is damaged")
        create_file(target)
        with opened(target) as writer, writing(writer) as connection:
            if migrate.revision_of(connection) is not None:
                raise InputError(f"{label(target)} is in use already; restore into a new, empty database")
            migrate.upgrade(connection, revision)
            return _copy_rows(snapshot, connection)


def _copy_rows(snapshot: sa.Connection, connection: sa.Connection) -> dict[str, int]:
    # Reflected, since an older backup has an older schema than today's.
    layout = sa.MetaData()
    shared = set(sa.inspect(snapshot).get_table_names()) - TRANSIENT - {"alembic_version"}
    layout.reflect(connection, only=lambda name, _: name in shared)
    counts = {}
    for table in layout.sorted_tables:
        counts[table.name] = 0
        rows = snapshot.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for chunk in rows.mappings().partitions():
            connection.execute(table.insert(), [dict(row) for row in chunk])
            counts[table.name] += len(chunk)
    return counts
