"""lucie backup"""

from pathlib import Path
from typing import Annotated

import typer

from lucie.cli.hosting import DatabaseOption, DataDirOption, describe_rows, site_database
from lucie.cli.output import JsonFlag, print_json
from lucie.web.config import DEFAULT_DATA_DIR


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database: DatabaseOption = "",
    as_json: JsonFlag = False,
) -> None:
    """Copy a site's data to one file, while the site runs."""
    from lucie.store.backups import back_up

    with site_database(database, data_dir) as site:
        counts = back_up(site, file)
    if as_json:
        print_json({"file": str(file), "rows": counts})
    else:
        typer.echo(f"Backed up to {file} ({describe_rows(counts)}).")
