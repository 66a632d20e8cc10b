"""lucie review"""

from collections.abc import Sequence

import typer
from rich.console import Console
from rich.progress import track

from lucie import coach
from lucie.cli.arguments import FileArgument, replayed
from lucie.cli.compiling import compile_kernels
from lucie.cli.output import JsonFlag, print_json

_NOTABLE_LUCK = 0.05


def command(file: FileArgument, as_json: JsonFlag = False) -> None:
    """Go through a game: the odds after each move, the mistakes, and the luck."""
    game = replayed(file)
    compile_kernels(game.position.ruleset, coach.is_compiled, coach.warm_up)
    errors = Console(stderr=True)
    reviewed = [
        *track(
            coach.review(game),
            "Reviewing",
            len(game.moves),
            console=errors,
            transient=True,
            disable=not errors.is_terminal,
        )
    ]
    if as_json:
        print_json({"moves": [entry.to_dict() for entry in reviewed]})
    elif reviewed:
        _print_review(reviewed)
    else:
        typer.echo("The record has no moves to review.")


def _print_review(reviewed: Sequence[coach.ReviewedMove]) -> None:
    typer.echo(f"Odds at the start: {_percent(reviewed[0].odds_before)}")
    for number, entry in enumerate(reviewed, 1):
        line = f"{number:>4}  {entry.move!s:<11}{_percent(entry.odds):>4}  {entry.grade:<11}"
        if abs(entry.luck) >= _NOTABLE_LUCK:
            line += f"luck {entry.luck:+.0%}  "
        if entry.better:
            line += f"Better: {entry.better}. {entry.reason}"
        typer.echo(line.rstrip())
    luck = sum(entry.luck for entry in reviewed)
    faults = [entry for entry in reviewed if entry.better]
    cost = -sum(entry.cost for entry in faults)
    typer.echo(f"Luck: {luck:+.0%}. Moves to look at: {len(faults)} ({cost:+.0%}).")


def _percent(odds: float | None) -> str:
    return "?" if odds is None else f"{odds:.0%}"
