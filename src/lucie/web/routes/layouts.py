"""Games typed in from elsewhere."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body

from lucie.boards.typed_game import TypedGame, read_layout
from lucie.rules.record import Record

router = APIRouter(prefix="/api/v1", tags=["house rules"])


@router.post("/layouts")
def check_layout(
    game: Annotated[str, Body(examples=["alternative"])],
    text: Annotated[str, Body(examples=["foundations: 2C AS QH KD\nKH AC"])],
) -> dict[str, Any]:
    """Read a typed layout. `guessed` counts the hidden cards that had to be shuffled in.

    `solvable` is the part of the game that a solver could speak truly of: nothing if cards were
    guessed, and only this round if the shuffles to come are not known.
    """
    typed = read_layout(text, Record(game))
    return {
        "record": typed.game.record().to_dict(),
        "guessed": typed.guessed,
        "solvable": None if typed.guessed else _known_part(typed).to_dict(),
    }


def _known_part(typed: TypedGame) -> Record:
    record, start = typed.game.record(), typed.game.position
    if record.deal or start.ruleset.stock_size or not start.redeals:
        return record
    return replace(record, position=replace(start, redeals=0, pulls=0).to_dict())
