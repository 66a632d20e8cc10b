"""Games typed in from elsewhere."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from lucie.boards.typed_game import read_layout

router = APIRouter(prefix="/api/v1", tags=["house rules"])


@router.post("/layouts")
def check_layout(
    text: Annotated[str, Body(examples=["foundations: 2C AS QH KD\nKH AC"])],
    game: Annotated[str | None, Body(examples=["alternative"])] = None,
) -> dict[str, Any]:
    """Read a typed layout, by the rules that its `game:` line names, or else by those of `game`.

    `guessed` counts the hidden cards that had to be shuffled in. `solvable` is the part of the game
    that a solver could speak truly of: nothing if cards were guessed, and only this round if the
    shuffles to come are not known. Each record lists what was made up for it, under `assumed`.
    """
    typed = read_layout(text, default=game)
    solvable = typed.to_solve()
    return {
        "record": typed.to_play().to_dict(),
        "guessed": typed.guessed,
        "solvable": solvable and solvable.to_dict(),
    }
