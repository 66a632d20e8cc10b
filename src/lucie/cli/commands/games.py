"""lucie games"""

import typer

from lucie.cli.output import JsonFlag, print_json
from lucie.games import catalogue


def command(as_json: JsonFlag = False) -> None:
    """List the games."""
    entries = catalogue.entries()
    if as_json:
        print_json([{"slug": entry.slug, "name": entry.name} for entry in entries])
        return
    width = max(len(entry.slug) for entry in entries)
    for entry in entries:
        typer.echo(f"{entry.slug:<{width}}  {entry.name}")
