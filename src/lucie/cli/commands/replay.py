"""lucie replay"""

import typer

from lucie.cli.arguments import FileArgument, replayed
from lucie.cli.output import JsonFlag, print_json, print_position


def command(file: FileArgument, as_json: JsonFlag = False) -> None:
    """Check a record, and show where it ends."""
    game = replayed(file)
    moves = [str(move) for move in game.legal_moves]
    if as_json:
        print_json({"position": game.position.to_dict(), "won": game.won, "legal_moves": moves})
        return
    print_position(game.position)
    typer.echo(f"Moves played: {len(game.moves)}")
    typer.echo("Won." if game.won else f"Legal moves: {' '.join(moves) or 'none'}")
