"""A database, and transactions on it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Connection, exc

from lucie.store import engines, schema
from lucie.store.errors import UnavailableError

FILE_NAME = "lucie.sqlite3"


class Database:
    """Shared by a process's threads. Several processes may each have one on the same URL."""

    def __init__(self, url: str | URL) -> None:
        self._engine = engines.open_engine(url)
        self._migrated = False

    @classmethod
    def at(cls, url: str, data_dir: Path) -> Self:
        """A site's database: the one at `url`, or without one, a file in its data folder."""
        return cls(url or engines.sqlite_url(data_dir / FILE_NAME))

    def __str__(self) -> str:
        """The URL, without a password."""
        return str(self._engine.url.difference_update_query(["password"]))

    @property
    def file(self) -> Path | None:
        """Where a SQLite database lies. PostgreSQL has no file of ours."""
        url = self._engine.url
        return Path(url.database) if url.database and url.drivername == "sqlite" else None

    def migrate(self) -> None:
        """Run the migrations once. If the database is down, its next use tries again."""
        if self._migrated:
            return
        if self.file:
            with suppress(OSError):  # It is there already, or opening it will fail and say so.
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600, exist_ok=False)
        with self.unmigrated(writing=False) as connection:
            behind = schema.is_behind(connection)
        if behind:
            with self.unmigrated(writing=True) as connection:
                schema.migrate(connection)
        self._migrated = True

    def reading(self) -> AbstractContextManager[Connection]:
        self.migrate()
        return self.unmigrated(writing=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """All of the block's changes are on disk when it ends, or none if it raises."""
        self.migrate()
        return self.unmigrated(writing=True)

    @contextmanager
    def unmigrated(self, writing: bool) -> Iterator[Connection]:
        """A transaction on the tables as they are found."""
        try:
            with self._engine.connect() as connection:
                engines.begin(connection, writing)
                yield connection
                engines.commit(connection)
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise UnavailableError("unavailable", f"Cannot use {self}: {cause}") from error

    def close(self) -> None:
        self._engine.dispose()
