"""Go through a game, and tell the player's mistakes from the luck of the cards.

A move changes the odds in two ways. Its *choice* takes them to what could be expected with no
hidden card known. Its *luck* is the rest, once the draw, the shuffle or a turned card is seen.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from lucie.coach.advice import Hint, hint, odds
from lucie.coach.players import player_for
from lucie.coach.view import View
from lucie.games.game import Game
from lucie.rules.moves import Move

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

_GRADES: tuple[tuple[Grade, float, float], ...] = (
    ("blunder", 0.25, 0.0),
    ("mistake", 0.12, 0.0),
    ("mistake", 0.04, 0.5),
    ("inaccuracy", 0.05, 0.0),
    ("inaccuracy", 0.02, 0.25),
)
"""(grade, least odds given away, least share of the odds): small odds are precious too."""


@dataclass(frozen=True)
class ReviewedMove:
    move: Move
    odds_before: float
    odds: float
    """After the move, with whatever it turned up in view."""
    grade: Grade
    better: Move | None
    """The coach's move, for an inaccuracy or worse."""
    reason: str
    """Why `better` is better, or else empty."""
    luck: float

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"move": str(self.move), "better": self.better and str(self.better)}


def review(game: Game) -> Iterator[ReviewedMove]:
    """One entry a move, in order, each worked out when it is asked for."""
    moves, views = game.moves, [View.of(position) for position in game.positions]

    @cache
    def advice(turn: int) -> Hint:
        return hint(views[turn])

    @cache
    def foreseen(turn: int) -> float | None:
        """The odds to expect of a move that turns up cards. None for any other move."""
        view, move = views[turn], moves[turn]
        if move.kind != "carry":
            return player_for(view.table.ruleset).odds_on_stock(view)
        after = view.after(move)
        return None if after == views[turn + 1] else odds(after)

    def outlooks(turn: int) -> Iterator[float]:
        """The odds after a move, and after each that followed it with nothing new in view."""
        for later in range(turn, len(moves)):
            if (expected := foreseen(later)) is not None:
                yield expected
                return
            yield advice(later + 1).odds

    for turn, move in enumerate(moves):
        before, after, expected = advice(turn), advice(turn + 1).odds, foreseen(turn)
        # A player who goes on to regain the odds, with no help from luck, saw further than the
        # coach did.
        grade: Grade = "best"
        if move != before.move:
            sound = any(_grade(before.odds, outlook) == "good" for outlook in outlooks(turn))
            grade = "good" if sound else _grade(before.odds, max(outlooks(turn)))
        faulty = grade not in ("best", "good")
        yield ReviewedMove(
            move=move,
            odds_before=before.odds,
            odds=after,
            grade=grade,
            better=before.move if faulty else None,
            reason=before.reason if faulty else "",
            luck=0.0 if expected is None else after - expected,
        )


def _grade(before: float, after: float) -> Grade:
    loss = before - after
    earned = (grade for grade, least, share in _GRADES if loss >= max(least, share * before))
    return next(earned, "good")
