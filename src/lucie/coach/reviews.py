"""Go through a game, and tell the player's mistakes from the luck of the cards.

A move changes the odds in two ways. Its *choice* takes them to what could be expected with no
hidden card known. Its *luck* is the rest, once the draw, the shuffle or a turned card is seen.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile, tee
from typing import Any, Literal, NamedTuple, TypeAlias

from lucie.coach.advice import Hint, hint, odds_after, replanned
from lucie.coach.view import View, views
from lucie.games.game import Game
from lucie.rules.moves import Move

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder", "ungraded"]

FORESIGHT = 12
"""Within so many moves, odds that were given away may be regained."""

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
    odds_before: float | None
    odds: float | None
    """After the move, with whatever it turned up in view."""
    grade: Grade
    """`ungraded` where the odds that it would take are not known."""
    better: Move | None
    """The coach's move, for an inaccuracy or worse."""
    reason: str
    """Why `better` is better, or else empty."""
    luck: float

    @property
    def cost(self) -> float:
        """The odds that the choice gave away, as far as they are known."""
        if self.odds_before is None or self.odds is None:
            return 0.0
        return self.odds_before - (self.odds - self.luck)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"move": str(self.move), "better": self.better and str(self.better)}


class _Turn(NamedTuple):
    move: Move
    advice: Hint
    expected: float | None
    """The odds that the move itself left, with no luck counted."""
    odds: float | None
    shows_cards: bool


def review(
    game: Game, start: int = 0, cancelled: Callable[[], bool] = lambda: False
) -> Iterator[ReviewedMove]:
    """An entry for each move after the first `start`, each worked out when it is asked for.

    `cancelled` is asked between searches, and ends the review.
    """
    if start >= len(game.moves):
        return
    winning_run = len(View.of(game).since) if game.won else 0
    turns: Iterator[_Turn] = takewhile(lambda _: not cancelled(), _turns(game, start))
    for left in range(len(game.moves) - start, 0, -1):
        turns, ahead = tee(turns)
        if not (turn := next(turns, None)):
            return
        grade: Grade = "best" if turn.move == turn.advice.move else "good"
        if grade != "best" and left > winning_run:
            grade = _best_grade(turn.advice.odds, islice(ahead, FORESIGHT))
        if cancelled():
            return
        yield _entry(turn, grade)


def _turns(game: Game, start: int) -> Iterator[_Turn]:
    view = replanned(next(views(game, start)))
    advice = hint(view)
    for move, position in zip(game.moves[start:], game.positions[start + 1 :], strict=True):
        after = view.then(move, position)
        shows_cards = not after.since
        after = after if move == advice.move else replanned(after)
        next_advice = hint(after)
        expected = odds_after(view, move) if shows_cards else next_advice.odds
        yield _Turn(move, advice, expected, next_advice.odds, shows_cards)
        view, advice = after, next_advice


def _best_grade(before: float | None, turns: Iterable[_Turn]) -> Grade:
    """A player who goes on to regain the odds, with no luck, saw further than the coach did."""
    if not before:
        return "ungraded" if before is None else "good"
    best = 0.0
    for turn in turns:
        if turn.expected is None:
            return "ungraded"
        best = max(best, turn.expected)
        if turn.shows_cards or _grade(before, best) == "good":
            break
    return _grade(before, best)


def _entry(turn: _Turn, grade: Grade) -> ReviewedMove:
    advice, after, expected = turn.advice, turn.odds, turn.expected
    is_fault = any(grade == fault for fault, *_ in _GRADES)
    return ReviewedMove(
        move=turn.move,
        odds_before=advice.odds,
        odds=after,
        grade=grade,
        better=advice.move if is_fault else None,
        reason=advice.reason if is_fault else "",
        luck=0.0 if after is None or expected is None else after - expected,
    )


def _grade(before: float, after: float) -> Grade:
    loss = before - after
    earned = (grade for grade, least, share in _GRADES if loss >= max(least, share * before))
    return next(earned, "good")
