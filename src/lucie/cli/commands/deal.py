"""lucie deal"""

from typing import Annotated

import typer

from lucie.cli.arguments import GameArgument, dealt
from lucie.cli.output import JsonFlag, print_json, print_position


def command(
    game: GameArgument,
    number: Annotated[str, typer.Argument(metavar="NUMBER", help="A deal number, from 1 up.")],
    as_json: JsonFlag = False,
) -> None:
    """Show a deal."""
    start = dealt(game, number)
    if as_json:
        print_json(start.record().to_dict() | {"position": start.position.to_dict()})
        return
    typer.echo(f"{start.slug}, deal {start.deal}\n")
    print_position(start.position)
