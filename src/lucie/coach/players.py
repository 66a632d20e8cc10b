"""What a player does for the coach, and which one plays a given ruleset."""

from functools import lru_cache
from typing import Protocol

from lucie.coach.view import View
from lucie.rules.moves import Move
from lucie.rules.ruleset import Ruleset

FAN_SIZE = 3
TABLED_REDEALS = 2


class Player(Protocol):
    """Every answer depends on the view alone, and following `move` never repeats a position."""

    def move(self, view: View) -> Move | None:
        """The first move of `plan`, at less cost."""

    def plan(self, view: View) -> tuple[Move, ...]:
        """The best move, then those that are meant to follow it. Empty if no move helps."""

    def odds(self, view: View) -> float:
        """The chance that this player wins from here."""

    def odds_on_stock(self, view: View) -> float:
        """The same, if the next move is the draw or redeal, before its cards are seen."""

    def is_compiled(self) -> bool: ...


@lru_cache(maxsize=64)
def player_for(rules: Ruleset) -> Player:
    """The imports are late because they bring in Numba."""
    if is_tabled(rules):
        from lucie.coach.fans.player import FanPlayer

        return FanPlayer()
    from lucie.coach.search.player import SearchPlayer

    return SearchPlayer(rules)


def is_tabled(rules: Ruleset) -> bool:
    """Whether the rules are those that `fans` plays exactly: each field not named is as default."""
    if rules.decks > 1 or rules.stock_size or any(start[0] != "A" for start in rules.foundations):
        return False
    plain = Ruleset(
        rules.piles, foundations=rules.foundations, take_back=rules.take_back, redeals=rules.redeals
    )
    most_redeals = TABLED_REDEALS if max(rules.pile_sizes) == FAN_SIZE else 0
    return rules == plain and rules.redeals <= most_redeals
