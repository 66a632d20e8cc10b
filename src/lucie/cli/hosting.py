"""What the commands of a site's owner share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lucie.rules.errors import InputError

if TYPE_CHECKING:
    from lucie.store.database import Database

DataDirOption = Annotated[
    Path,
    typer.Option("--data-dir", envvar="LUCIE_DATA_DIR", help="The folder for the site's data."),
]
DatabaseOption = Annotated[
    str,
    typer.Option(
        "--database",
        envvar="LUCIE_DATABASE",
        metavar="URL",
        help="postgresql://USER@HOST/NAME, in place of SQLite in the data folder.",
    ),
]
BaseUrlOption = Annotated[
    str,
    typer.Option(
        "--base-url", envvar="LUCIE_BASE_URL", metavar="URL", help="The site's public address."
    ),
]


@contextmanager
def site_database(url: str, data_dir: Path) -> Iterator["Database"]:
    """The database of a site that has run. A mistyped folder must not pass for an empty site."""
    from lucie.store.database import Database

    with closing(Database.at(url, data_dir)) as database:
        if database.file and not database.file.exists():
            raise InputError(
                "no-site",
                f"There is no site's data at {printable(str(database.file))}. "
                "Give the --data-dir or --database that lucie serve has.",
            )
        yield database


def printable(text: str) -> str:
    """A stranger's text with every character that could steer a terminal spelled out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def describe_rows(counts: dict[str, int]) -> str:
    return ", ".join(f"{table}: {counts[table]:,}" for table in ("players", "plays", "messages"))
