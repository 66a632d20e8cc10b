"""Bring a database's tables up to date."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from lucie.rules.errors import InputError, quote
from lucie.store.engines import lift_time_limit

_SCRIPTS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = int.from_bytes(b"lucie")
_ALEMBIC_IS_GLOBAL = threading.Lock()


def revision(connection: Connection) -> str | None:
    """The last migration that ran, or None in a database that Lucie has never used."""
    return MigrationContext.configure(connection).get_current_revision()


def is_behind(connection: Connection) -> bool:
    """Whether a migration is missing. Refuses a database that is ahead of this release."""
    scripts, found = ScriptDirectory(_SCRIPTS), revision(connection)
    if found and found not in {script.revision for script in scripts.walk_revisions()}:
        raise InputError(
            "newer-format",
            f"The database is at revision {quote(found)}, which this Lucie does not know. "
            "Update Lucie to open it.",
        )
    return found != scripts.get_current_head()


def migrate(connection: Connection) -> None:
    """Run what is missing, in the caller's write transaction. Other processes wait their turn."""
    lift_time_limit(connection)
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    with _ALEMBIC_IS_GLOBAL:
        command.upgrade(config, "head")
