"""What is best, and what are the chances? Each answer depends on the view alone."""

from dataclasses import dataclass

from lucie.coach.players import player_for
from lucie.coach.reasons import reason
from lucie.coach.view import View
from lucie.games.game import Game
from lucie.rules.deals import opening
from lucie.rules.legality import fault
from lucie.rules.moves import REDEAL, Move
from lucie.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None if the game is won, or if the coach finds no move that helps."""
    reason: str
    odds: float


def hint(view: View) -> Hint:
    plan = () if view.table.won else player_for(view.table.ruleset).plan(view)
    return Hint(plan[0] if plan else None, reason(view, plan), odds(view))


def odds(view: View) -> float:
    """The chance, from 0 to 1, that following hints from here wins, with no undo."""
    return 1.0 if view.table.won else player_for(view.table.ruleset).odds(view)


def odds_after_redeal(view: View) -> float | None:
    """The odds if the player redeals now, before its cards are seen. None if that is illegal."""
    if fault(view.table, REDEAL):
        return None
    return player_for(view.table.ruleset).odds_on_stock(view)


def play_out(game: Game) -> bool:
    """Follow hints on `game` to its end, and say whether it is won."""
    player = player_for(game.position.ruleset)
    while not game.won and (move := player.move(View.of(game.position))):
        game.play(move)
    return game.won


def warm_up(rules: Ruleset) -> None:
    """Compile or load what hints for these rules need."""
    player, view = player_for(rules), View.of(opening(rules, 1))
    player.move(view)
    player.odds(view)


def is_compiled(rules: Ruleset) -> bool:
    """Whether `warm_up` would be quick."""
    return player_for(rules).is_compiled()
