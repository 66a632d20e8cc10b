"""lucie rebuild"""

from pathlib import Path
from typing import Annotated

import typer

from lucie.cli.output import JsonFlag, print_json
from lucie.lab.folders import writing_to
from lucie.rules.errors import InputError, quote

_RECIPE, _WORK = Path("data/recipe.toml"), Path("rebuild")


def command(
    stages: Annotated[
        list[str] | None, typer.Argument(metavar="[STAGE]...", help="All stages, if none is named.")
    ] = None,
    recipe: Annotated[Path, typer.Option(metavar="FILE", help="The commands to run.")] = _RECIPE,
    work: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Keep progress here, and resume.")
    ] = _WORK,
    as_json: JsonFlag = False,
) -> None:
    """In a checkout, rebuild the shipped weights, networks, tables, graded deals and rates."""
    from lucie.lab.recipe import read_recipe, run_stage

    known = read_recipe(recipe)
    for name in stages or ():
        if name not in known:
            message = f"The recipe has no stage {quote(name)}. It has {', '.join(known)}."
            raise InputError("unknown-stage", message)
    names, ran = [name for name in known if not stages or name in stages], []
    with writing_to(work):
        for name in names:
            for line in run_stage(name, known[name], work):
                typer.echo(f"{name}: {line}", err=True)
                ran.append(line)
    if as_json:
        print_json({"stages": names, "ran": ran})
    else:
        typer.echo(f"Up to date: {', '.join(names)}.")
