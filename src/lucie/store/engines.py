"""How SQLite and PostgreSQL are opened, and made to behave alike."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import URL, Connection, Delete, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from lucie.rules.errors import InputError

PATIENCE = 5
"""Seconds to wait for a connection, a lock or a statement, before giving up for now."""
_RETRY_SECONDS = 0.002
_PURGE_SECONDS = 0.25
_DELETED = "deleted"
_LOG_BYTES = 64 * 2**20
_FORMS = "Give sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def open_engine(address: str | URL) -> Engine:
    """An engine for a URL as an owner types it. Nothing connects yet."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise InputError("bad-database", f"The database's URL cannot be read. {_FORMS}") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite(url)
    raise InputError("bad-database", f"Lucie cannot keep its data in {url}. {_FORMS}")


def begin(connection: Connection, writing: bool) -> None:
    """Start a transaction. One that only reads sees a single moment throughout."""
    if connection.dialect.name == "sqlite":
        if writing:
            _begin_writing(connection)
        else:
            connection.exec_driver_sql("BEGIN")
        return
    if not writing:
        connection.execution_options(isolation_level="REPEATABLE READ")
    connection.exec_driver_sql(f"SET LOCAL statement_timeout = '{PATIENCE}s'")


def commit(connection: Connection) -> None:
    """End a transaction. If it deleted rows, empty SQLite's log, which still holds them."""
    connection.commit()
    if connection.info.pop(_DELETED, False):
        # If a backup under way or a full disk prevents this, the hourly tidying does it.
        with suppress(DBAPIError), _waiting(connection, _PURGE_SECONDS) as driver:
            driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def lift_time_limit(connection: Connection) -> None:
    """Let this transaction's statements take as long as they need."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _postgresql(url: URL) -> Engine:
    """Nothing is set or prepared for a whole session, since a pooler shares sessions out."""
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_timeout=PATIENCE,
            hide_parameters=True,
            connect_args={
                "connect_timeout": PATIENCE,
                "tcp_user_timeout": PATIENCE * 1000,
                "prepare_threshold": None,
                "client_encoding": "utf8",
            },
        )
    except ImportError:
        raise InputError(
            "no-driver", 'PostgreSQL needs the extra "postgres": pip install ".[postgres]".'
        ) from None


def _sqlite(url: URL) -> Engine:
    engine = create_engine(
        url.set(drivername="sqlite"),
        pool_timeout=PATIENCE,
        hide_parameters=True,
        connect_args={"timeout": PATIENCE, "isolation_level": None},
    )
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "before_execute", _note_deletion)
    return engine


def _note_deletion(connection: Connection, statement: object, *_: object) -> None:
    if isinstance(statement, Delete):
        connection.info[_DELETED] = True


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # SQLite does not wait for this lock itself, and processes that start together race for it.
    _insist(connection, "PRAGMA journal_mode = WAL")
    # FULL, with fullfsync on macOS: what was acknowledged survives a power cut.
    # secure_delete: what is erased is zeroed.
    connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
        f"PRAGMA secure_delete = ON; PRAGMA journal_size_limit = {_LOG_BYTES}"
    )


def _begin_writing(connection: Connection) -> None:
    """Take the lock at once: a reader that turns writer fails if another got there first.

    Left to itself, SQLite would wait for it in ever longer sleeps, of up to 100 ms.
    """
    with _waiting(connection, 0) as driver:
        _insist(driver, "BEGIN IMMEDIATE")
    connection.begin()


@contextmanager
def _waiting(connection: Connection, seconds: float) -> Iterator[sqlite3.Connection]:
    """The driver's own connection, which waits only so long for a lock."""
    driver = cast(sqlite3.Connection, connection.connection.driver_connection)
    driver.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
    try:
        yield driver
    except sqlite3.Error as error:
        raise DBAPIError(None, None, error) from error
    finally:
        driver.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000}")


def _insist(connection: sqlite3.Connection, statement: str) -> None:
    """Repeat a statement for as long as another process holds the lock that it needs."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)
