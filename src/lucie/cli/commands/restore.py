"""lucie restore"""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from lucie.cli.hosting import DatabaseOption, DataDirOption, describe_rows
from lucie.cli.output import JsonFlag, print_json
from lucie.web.config import DEFAULT_DATA_DIR


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from lucie backup.")],
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database: DatabaseOption = "",
    as_json: JsonFlag = False,
) -> None:
    """Replace a site's data with a backup, while the site runs. What it had is backed up first."""
    from lucie.store import backups
    from lucie.store.database import Database

    replaced = data_dir / f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.backup"
    with closing(Database.at(database, data_dir)) as site, backups.opened(file, data_dir) as backup:
        backups.back_up(site, replaced)
        counts = backups.restore(site, backup)
    if as_json:
        print_json({"rows": counts, "replaced": str(replaced)})
    else:
        typer.echo(f"Restored {file} ({describe_rows(counts)}).")
        typer.echo(f"What it replaced is in {replaced}.")
