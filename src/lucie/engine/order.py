"""The order in which a ruleset's cards go home."""

from lucie.engine.card_sets import mask, relation
from lucie.rules.building import foundation_rank, suits_agree
from lucie.rules.cards import DECK, RANK, RANKS, Card
from lucie.rules.ruleset import Ruleset


def turns(rules: Ruleset) -> list[int]:
    """For each card, the fewest that go before it on a foundation."""
    return [min(_turns(rules, card).values()) for card in DECK]


def earlier(rules: Ruleset) -> list[int]:
    """For each card, those of its suit that go before it on any foundation."""
    turn = {card: _turns(rules, card) for card in DECK}
    return relation(
        lambda card, other: (
            card[1] == other[1] and all(turn[other][start] < n for start, n in turn[card].items())
        )
    )


def followers(rules: Ruleset) -> list[int]:
    """For each card, those that may come straight after it on a foundation."""
    turn = {card: _turns(rules, card) for card in DECK}
    return relation(
        lambda card, other: (
            suits_agree(rules.foundation_by, other, card)
            and any(turn[other].get(start) == n + 1 for start, n in turn[card].items())
        )
    )


def last_cards(rules: Ruleset) -> int:
    return mask(card for card in DECK if len(RANKS) - 1 in _turns(rules, card).values())


def _turns(rules: Ruleset, card: Card) -> dict[int, int]:
    """For each rank at which a foundation that takes `card` starts, how many cards go before it."""
    starts = {
        RANKS.index(start[0]) + 1
        for start in rules.foundations
        if start[1:] in ("", card[1]) or rules.foundation_by != "suit"
    }
    return {
        start: height
        for start in starts
        for height in range(len(RANKS))
        if foundation_rank(start, height) == RANK[card]
    }
