"""What is best, and what are the chances? Each answer depends on the view alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from lucie.coach.players import Plan, player_for
from lucie.coach.reasons import reason
from lucie.coach.view import UNSEEN, View
from lucie.games.game import Game
from lucie.rules.legality import fault
from lucie.rules.moves import DRAW, REDEAL, Move
from lucie.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None if the game is won, or if the coach finds no move that helps."""
    reason: str
    odds: float | None


def hint(view: View) -> Hint:
    moves, chance = plan(view)
    return Hint(moves[0] if moves else None, reason(view, moves), chance)


def plan(view: View) -> Plan:
    return Plan((), 1.0) if view.table.won else player_for(view.table.ruleset).plan(view)


def replanned(view: View) -> View:
    """The view with a new plan made here, if the player has left the old one and this one wins.

    That can find more than `plan` does. But only a caller that goes on from the view that it is
    given will be led along the new line.
    """
    return view if view.table.won else player_for(view.table.ruleset).replanned(view)


def odds(view: View) -> float | None:
    """The chance, from 0 to 1, that following hints from here wins, with no undo.

    None where it would be an estimate, under rules for which none has been measured.
    """
    return plan(view).odds


def odds_after(view: View, move: Move) -> float | None:
    """The odds to expect of a legal move, before any card that it shows is seen."""
    moves, now = plan(view)
    if moves[:1] == (move,):
        return now
    if view.shuffles(move) or (move == DRAW and UNSEEN in view.table.stock):
        return player_for(view.table.ruleset).odds_on_stock(view)
    return odds(view.after(move))


def odds_after_redeal(view: View) -> float | None:
    """None also if a redeal is illegal."""
    return None if fault(view.table, REDEAL) else odds_after(view, REDEAL)


def follow_hints(game: Game) -> Iterator[View]:
    """Play `game` to its end, and yield the view before each move."""
    view = View.of(game)
    while moves := plan(view).moves:
        yield view
        game.play(moves[0])
        view = view.then(moves[0], game.position)


def play_out(game: Game) -> bool:
    """Follow hints on `game` to its end, and say whether it is won."""
    for _ in follow_hints(game):
        pass
    return game.won


def warm_up(rules: Ruleset) -> None:
    """Compile or load what hints for these rules need."""
    player_for(rules).warm_up()


def is_compiled(rules: Ruleset) -> bool:
    """Whether `warm_up` would be quick."""
    return player_for(rules).is_compiled()
