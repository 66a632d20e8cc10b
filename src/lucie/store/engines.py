"""How SQLite and PostgreSQL are opened, and made to behave alike."""

import sqlite3
import time
from pathlib import Path
from typing import cast

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from lucie.rules.errors import InputError

PATIENCE = 5
"""Seconds to wait for a connection, a lock or a statement, before giving up for now."""
_RETRY_SECONDS = 0.002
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
    elif not writing:
        connection.execution_options(isolation_level="REPEATABLE READ")


def lift_time_limit(connection: Connection) -> None:
    """Let this transaction's statements take as long as they need."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _postgresql(url: URL) -> Engine:
    options = f"-c statement_timeout={PATIENCE}s {url.query.get('options', '')}"
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_timeout=PATIENCE,
            hide_parameters=True,
            connect_args={
                "connect_timeout": PATIENCE,
                "tcp_user_timeout": PATIENCE * 1000,
                "options": options,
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
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # SQLite does not wait for this lock itself, and processes that start together race for it.
    _insist(connection, "PRAGMA journal_mode = WAL")
    # FULL: what was acknowledged survives a power cut. secure_delete: what is erased is zeroed.
    connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        f"PRAGMA journal_size_limit = {_LOG_BYTES}"
    )


def _begin_writing(connection: Connection) -> None:
    """Take the lock at once: a reader that turns writer fails if another got there first.

    Left to itself, SQLite would wait for it in ever longer sleeps, of up to 100 ms.
    """
    driver = cast(sqlite3.Connection, connection.connection.driver_connection)
    driver.execute("PRAGMA busy_timeout = 0")
    try:
        _insist(driver, "BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        raise DBAPIError(None, None, error) from error
    finally:
        driver.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000}")
    connection.begin()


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
