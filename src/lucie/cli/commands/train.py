"""lucie train"""

from pathlib import Path
from typing import Annotated

import typer

from lucie.cli.output import JsonFlag, print_json
from lucie.cli.surveying import JobsOption
from lucie.lab.folders import writing_to
from lucie.lab.workers import all_cores
from lucie.rules.errors import InputError, quote

_FOLDER = Path("coach-data")


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Which files of coach/data; all if none."),
    ] = None,
    percent: Annotated[
        int, typer.Option(min=1, max=10_000, metavar="N", help="How much of the usual work to do.")
    ] = 100,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = _FOLDER,
    jobs: JobsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rebuild the coach's tables, networks and odds from self-play."""
    from lucie.lab.training.builders import recipes

    known = recipes()
    for name in files or ():
        if name not in known:
            message = f"The coach has no file {quote(name)}. It has {', '.join(known)}."
            raise InputError("unknown-file", message)
    names = [name for name in known if not files or name in files]
    with writing_to(out):
        for name in names:
            typer.echo(f"Building {name}", err=True)
            known[name](out / name, percent / 100, jobs or all_cores())
    if as_json:
        print_json({"files": [str(out / name) for name in names]})
