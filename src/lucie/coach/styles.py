"""Which of the coach's files serve a ruleset."""

from dataclasses import replace
from typing import NamedTuple

from lucie.coach.storage import FAN_VALUES
from lucie.games import catalogue
from lucie.rules.ruleset import Ruleset

FAN_SIZE = 3
TABLED_REDEALS = 2
SHARED_NETWORK = "network-stock-games.npz"


class Style(NamedTuple):
    slug: str | None
    """The game of the catalogue that has these rules."""
    is_core: bool
    network: str | None
    """Only a game with cards unseen needs one: the others can see to the end of the round."""
    shuffles: str | None
    curves: str | None
    """None in house rules, and where the odds need no estimate."""


def style_of(rules: Ruleset) -> Style:
    entry = next((entry for entry in catalogue.entries() if entry.ruleset == rules), None)
    own = entry.slug if entry and entry.core else None
    network = shuffles = curves = None
    if rules.face_down:
        network = f"network-{_nearest_with_face_down(rules)}.npz"
    elif rules.stock_size:
        network = f"network-{own}.npz" if own else SHARED_NETWORK
    elif is_tabled(replace(rules, pulls=0)):
        shuffles = FAN_VALUES
    elif own and rules.redeals:
        shuffles = f"shuffles-{own}.npy"
    if entry and (network or rules.redeals) and not is_tabled(rules):
        curves = f"odds-{own or ('stock-games' if rules.stock_size else 'fan-games')}.txt"
    return Style(entry.slug if entry else None, bool(own), network, shuffles, curves)


def is_tabled(rules: Ruleset) -> bool:
    """Whether the rules are those that `fans` plays: each field not named is as default."""
    if rules.decks > 1 or rules.stock_size or any(start[0] != "A" for start in rules.foundations):
        return False
    plain = Ruleset(
        rules.piles, foundations=rules.foundations, take_back=rules.take_back, redeals=rules.redeals
    )
    most_redeals = TABLED_REDEALS if max(rules.pile_sizes) == FAN_SIZE else 0
    return rules == plain and rules.redeals <= most_redeals


def _nearest_with_face_down(rules: Ruleset) -> str:
    """Each such game has its own network, and the shared one has never seen a card turned."""
    fields = rules.to_dict()

    def likeness(entry: catalogue.Entry) -> int:
        return sum(fields[name] == value for name, value in entry.ruleset.to_dict().items())

    return max((e for e in catalogue.entries() if e.ruleset.face_down), key=likeness).slug
