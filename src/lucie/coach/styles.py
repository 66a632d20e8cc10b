"""Which games are played alike: with one network, one effort and one calibration."""

from typing import NamedTuple

from lucie.coach.players import is_tabled
from lucie.games import catalogue
from lucie.rules.ruleset import Ruleset


class Style(NamedTuple):
    name: str
    has_network: bool
    """Only a game with a stock needs one: the others can see to the end of the round."""
    core: bool

    @property
    def has_worths(self) -> bool:
        """Whether what a shuffle is worth is tabled. No one table would fit a whole family."""
        return self.core and not self.has_network


def style_of(rules: Ruleset) -> Style:
    """Each core game has a style of its own. All other rules share one for their family."""
    has_stock = rules.stock_size > 0
    for entry in catalogue.entries():
        if entry.core and entry.ruleset == rules:
            return Style(entry.slug, has_stock, core=True)
    return Style("stock-games" if has_stock else "fan-games", has_stock, core=False)


def styles() -> dict[Style, list[Ruleset]]:
    """Every style, with the games of the catalogue that it is trained on."""
    found: dict[Style, list[Ruleset]] = {}
    for entry in catalogue.entries():
        if not is_tabled(entry.ruleset):
            found.setdefault(style_of(entry.ruleset), []).append(entry.ruleset)
    return found
