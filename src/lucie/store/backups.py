"""Backups of a live site.

A backup is a SQLite file, whichever database it came from. So it can be restored into either
kind, and the migrations bring an old one up to date.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, func, select

from lucie.rules.errors import InputError, quote
from lucie.store import schema
from lucie.store.database import Database
from lucie.store.engines import lift_time_limit, sqlite_url
from lucie.store.errors import UnavailableError
from lucie.store.players import random_id
from lucie.store.tables import messages, metadata, players

_ROWS_AT_ONCE = 2000


def back_up(database: Database, file: Path) -> dict[str, int]:
    """Copy one moment of the database to a new file, and count each table's rows.

    The file appears only once it is whole, and only its owner may read it.
    """
    if os.path.lexists(file):
        raise InputError("file-exists", f"{quote(str(file))} exists. A backup never replaces one.")
    with _scratch_file(file.parent, f"write {quote(str(file))}") as draft:
        copy = Database(sqlite_url(draft))
        with closing(copy), database.reading() as source, copy.writing() as target:
            lift_time_limit(source)
            counts = _copy(source, target)
        draft.rename(file)
    return counts


@contextmanager
def opened(file: Path, scratch: Path) -> Iterator[Database]:
    """A backup, checked whole and brought up to date, in a copy under `scratch`."""
    with _scratch_file(scratch, f"copy {quote(str(file))} to {quote(str(scratch))}") as draft:
        shutil.copyfile(file, draft)
        with closing(Database(sqlite_url(draft))) as backup:
            if not _is_sound(backup):
                raise InputError(
                    "bad-backup", f"{quote(str(file))} is not a Lucie backup, or is damaged."
                )
            backup.migrate()
            yield backup


def restore(database: Database, backup: Database) -> dict[str, int]:
    """Replace everything in one transaction, and count each table's rows."""
    with backup.reading() as source, database.writing() as target:
        lift_time_limit(target)
        tables = metadata.sorted_tables
        if target.dialect.name == "postgresql":
            names = ", ".join(table.name for table in tables)
            target.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        for table in reversed(tables):
            target.execute(table.delete())
        counts = _copy(source, target)
        # Devices then send again whatever they played after the backup was made.
        target.execute(players.update(), {"epoch": random_id()})
        if target.dialect.name == "postgresql":
            counter = func.pg_get_serial_sequence(messages.name, "number")
            target.execute(select(func.setval(counter, func.max(messages.c.number))))
    return counts


@contextmanager
def _scratch_file(folder: Path, purpose: str) -> Iterator[Path]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".lucie-", dir=folder) as scratch:
            yield Path(scratch) / "backup"
    except OSError as error:
        raise InputError("no-file", f"Cannot {purpose}: {error.strerror or error}.") from None


def _is_sound(backup: Database) -> bool:
    try:
        with backup.unmigrated(writing=False) as connection:
            intact = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
            return intact and schema.revision(connection) is not None
    except UnavailableError:
        return False


def _copy(source: Connection, target: Connection) -> dict[str, int]:
    counts = dict.fromkeys(metadata.tables, 0)
    for table in metadata.sorted_tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for batch in rows.partitions():
            target.execute(table.insert(), [row._asdict() for row in batch])
            counts[table.name] += len(batch)
    return counts
