"""lucie names"""

from typing import Annotated

import typer

from lucie.cli.hosting import DatabaseOption, DataDirOption, printable, site_database
from lucie.cli.output import JsonFlag, print_json
from lucie.web.config import DEFAULT_DATA_DIR


def command(
    remove: Annotated[
        str | None, typer.Option(metavar="NAME", help="Take this name away, and bar it.")
    ] = None,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database: DatabaseOption = "",
    as_json: JsonFlag = False,
) -> None:
    """List the names in a site's rankings, or remove one. Its results stay, without it."""
    from lucie.store import names

    with site_database(database, data_dir) as site:
        if remove is None:
            with site.reading() as connection:
                counts = names.in_use(connection)
        else:
            with site.writing() as connection:
                counts = {remove: names.remove(connection, remove)}
    if as_json:
        print_json([{"name": name, "players": count} for name, count in counts.items()])
        return
    for name, count in counts.items():
        shared = f" ({count} players)" if count > 1 else ""
        typer.echo(f"{'' if remove is None else 'Removed '}{printable(name)}{shared}")
    if not counts:
        typer.echo("No player has a name.")
