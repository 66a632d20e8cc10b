"""What the player can see, which is all that the coach is ever given."""

from dataclasses import dataclass, replace
from typing import Self

from lucie.rules import effects
from lucie.rules.moves import Move
from lucie.rules.position import Position

UNSEEN = "??"


@dataclass(frozen=True)
class View:
    """A position with `UNSEEN` for the stock and for every face-down card, and no deal number."""

    table: Position

    @classmethod
    def of(cls, position: Position) -> Self:
        tableau = position.tableau
        if position.ruleset.face_down:
            tableau = tuple(
                (UNSEEN,) * hidden + pile[hidden:]
                for pile, hidden in zip(tableau, position.face_down, strict=True)
            )
        elif not position.stock:
            return cls(position)
        return cls(replace(position, tableau=tableau, stock=(UNSEEN,) * len(position.stock)))

    def after(self, move: Move) -> Self:
        """What can be foreseen of a move of cards: any card that it turns up is still unseen."""
        return type(self)(effects.play(self.table, move))

    @property
    def hides_tableau(self) -> bool:
        return any(UNSEEN in pile for pile in self.table.tableau)
