"""lucie hint"""

import typer

from lucie import coach
from lucie.cli.arguments import FileArgument, GameOption, loaded
from lucie.cli.compiling import compile_kernels
from lucie.cli.output import JsonFlag, print_json


def command(file: FileArgument, rules: GameOption = None, as_json: JsonFlag = False) -> None:
    """Show the coach's move, its reason and the odds, from the visible cards alone."""
    game = loaded(file, rules).game
    compile_kernels(game.position.ruleset, coach.is_compiled, coach.warm_up)
    hint = coach.hint(coach.View.of(game))
    if as_json:
        print_json({"move": hint.move and str(hint.move), "reason": hint.reason, "odds": hint.odds})
        return
    typer.echo(f"{hint.move}  {hint.reason}" if hint.move else hint.reason)
    typer.echo(
        "Odds: not known under these rules" if hint.odds is None else f"Odds: {hint.odds:.0%}"
    )
