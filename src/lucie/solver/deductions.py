"""What follows from a ruleset: the order in which cards go home, and which prunings are sound."""

from lucie.rules.building import builds_on, foundation_rank, suits_agree
from lucie.rules.cards import DECK, RANK, RANKS, Card
from lucie.rules.ruleset import Ruleset
from lucie.solver.card_sets import closure, composed, relation
from lucie.solver.kernel.layout import SUIT_SIZE


def deductions(rules: Ruleset) -> dict[str, object]:
    """Fields of `layout.GAME`."""
    return _orders(rules) | _prunings(rules)


def _orders(rules: Ruleset) -> dict[str, object]:
    """What must go home before what."""
    turns = {card: _turns(rules, card) for card in DECK}

    def follows(card: Card, other: Card) -> bool:
        in_turn = any(turns[other].get(start) == turn + 1 for start, turn in turns[card].items())
        return in_turn and suits_agree(rules.foundation_by, other, card)

    def is_earlier(card: Card, other: Card) -> bool:
        return card[1] == other[1] and all(turns[other][s] < n for s, n in turns[card].items())

    needs = relation(lambda card, other: follows(other, card) or builds_on(rules, other, card))
    return {
        "turn": [min(turns[card].values()) for card in DECK],
        "earlier": relation(is_earlier),
        "followers": relation(follows),
        "dependants": _dependants(rules, needs),
    }


def _dependants(rules: Ruleset, needs: list[int]) -> list[int]:
    """The cards that must be home before `pruning.safe_home` sends each one there.

    With one deck, a card that could be built on it need not be home, if it is sure to be ready to
    go: whenever a winning line would build it, it goes home instead. Built in suit, it always is.
    """
    if rules.decks > 1 or rules.foundation_by != "suit" or rules.draw_to == "piles":
        return closure(needs)
    if _in_single_suits(rules) and all(start[0] in "AK" for start in rules.foundations):
        return [0] * len(DECK)
    return composed(needs, closure(needs))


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
        for height in range(SUIT_SIZE)
        if foundation_rank(start, height) == RANK[card]
    }


def _in_single_suits(rules: Ruleset) -> bool:
    in_suit = rules.build_by == rules.foundation_by == "suit"
    return rules.decks == 1 and in_suit and not rules.wrap and rules.runs == "none"


def _prunings(rules: Ruleset) -> dict[str, object]:
    """Which prunings hold. The kernel itself checks what can change during a game."""
    fans_only = not rules.stock_size and not rules.cells and rules.runs == "none"
    return {
        "sends_home": True,
        "skips_pointless": True,
        "builds_freely": (
            fans_only
            and _in_single_suits(rules)
            and rules.build == "down"
            and all(start[0] == "A" for start in rules.foundations)
            and rules.spaces in ("none", "king")
            and not (rules.pile_cap or rules.face_down)
        ),
        "orders_moves": True,
        "draws_are_plain": rules.has_waste and rules.refill == "none" and not rules.redraw,
        "finds_deadlocks": fans_only and not rules.face_down,
    }
