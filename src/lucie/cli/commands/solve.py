"""lucie solve"""

import textwrap
from typing import Annotated

import typer

from lucie import solver
from lucie.cli.arguments import GameOption, dealt, replayed
from lucie.cli.compiling import compile_kernels
from lucie.cli.output import JsonFlag, print_json
from lucie.rules.errors import InputError

DEFAULT_SECONDS = 10


def command(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE|GAME",
            help="A record or a typed layout (- is standard input), or a game and its NUMBER.",
        ),
    ],
    number: Annotated[str | None, typer.Argument(metavar="[NUMBER]", help="A deal number.")] = None,
    seconds: Annotated[
        float | None,
        typer.Option("--time", help=f"Seconds to search: {DEFAULT_SECONDS} if no limit is given."),
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(help="Positions to search. Equal nodes give equal results.")
    ] = None,
    memory: Annotated[int, typer.Option(help="Megabytes to use.")] = solver.Budget.megabytes,
    rules: GameOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Say whether a game can be won, and how."""
    if number is not None and rules:
        raise InputError("usage", "--game is for a typed layout, not for GAME NUMBER.")
    unlimited = seconds is None and nodes is None
    budget = solver.Budget(DEFAULT_SECONDS if unlimited else seconds, nodes, memory)
    game = replayed(source, rules) if number is None else dealt(source, number)
    compile_kernels(game.position.ruleset, solver.is_compiled, solver.warm_up)
    found = solver.solve(game.position, game.deal, budget)
    moves = [str(move) for move in found.moves]
    if as_json:
        print_json(vars(found) | {"moves": moves})
        return
    typer.echo(_headline(found))
    if moves:
        typer.echo(textwrap.fill(" ".join(moves), break_on_hyphens=False))
    if found.needs_hidden:
        typer.echo("This line depends on cards that a player cannot see.")
    typer.echo(f"Positions searched: {found.nodes:,}, in {found.seconds:.3f} s.")


def _headline(found: solver.Solution) -> str:
    if found.cause:
        return f"Unknown. {solver.CAUSES[found.cause]}"
    if found.verdict == "lost":
        return "Lost: no line of play wins."
    count = len(found.moves)
    return f"Winnable in {count} move{'s' * (count != 1)}:" if count else "Already won."
