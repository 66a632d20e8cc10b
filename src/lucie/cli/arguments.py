"""The arguments that name a game, a deal or a record."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lucie.games.game import Game
from lucie.rules.errors import InputError, quote
from lucie.rules.record import MAX_BYTES, Record

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game: see lucie games.")]
FileArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")
]


def dealt(game: str, number: str | int) -> Game:
    """The deal that GAME and NUMBER name."""
    return Game(game, number)


def replayed(file: str) -> Game:
    """The game in FILE, played to its end."""
    return Game.from_record(Record.from_json(read_file(file)))


def read_file(file: str) -> bytes:
    """A file's bytes, up to one more than a record may have."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError("no-file", f"Cannot read {quote(file)}: {error.strerror}.") from None
