"""Why a move is good, in one sentence.

A reason states what happens when the plan is replayed through the rules, so it cannot be false.
Only the advice to draw or redeal rests on the coach's judgement.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lucie.coach.view import UNSEEN, View
from lucie.rules.cards import Card, Cards, card_name
from lucie.rules.legality import carried, legal_moves
from lucie.rules.moves import Move


class _Step(NamedTuple):
    """A move of cards in the plan."""

    number: int
    move: Move
    card: Card
    left: Cards
    """What stays in the pile that it came from."""
    onto: Cards

    @property
    def goes_home(self) -> bool:
        return self.move.target[0] == "f"

    @property
    def when(self) -> str:
        return f" in {self.number} moves" if self.number > 1 else ""


def reason(view: View, plan: Sequence[Move]) -> str:
    if not plan:
        return _why_no_move(view)
    if plan[0].kind != "carry":
        return _why_stock(view, plan[0])
    first, *later = _steps(view, plan)
    name = _the(first.card)
    if first.goes_home:
        freed = next((step for step in _digging(first, later) if step.number == 2), None)
        if freed and freed.goes_home:
            return f"Sends {name} home, and frees {_the(freed.card)} to follow."
        return f"Sends {name} home."
    if first.move.source[0] == "f":
        return _why_taken_back(view, first, later, plan)
    if first.move.buried:
        return f"Draws {name} out from its pile."
    gain = _dug_out(view, first, later) or _place_made(first, later) or _freed(first, later)
    if gain:
        return gain
    if first.move.source == "w" and view.table.stock:
        return f"Plays {name} before the next draw covers it."
    if first.onto:
        return f"Builds {name} on {_the(first.onto[-1])}."
    return f"Moves {name} to {'a cell' if first.move.target[0] == 'c' else 'a space'}."


def _the(card: Card) -> str:
    return f"the {card_name(card)}"


def _why_no_move(view: View) -> str:
    if view.table.won:
        return "The game is won."
    return "The coach finds no move that helps." if legal_moves(view.table) else "No move is left."


def _why_stock(view: View, move: Move) -> str:
    table = view.table
    shuffles = not table.ruleset.stock_size
    action = "Draw" if move.kind == "draw" else "Redeal" if shuffles else "Turn the waste over"
    carries = (other for other in legal_moves(table) if other.kind == "carry")
    others = [other for other in carries if not other.source[0] == other.target[0] == "f"]
    for other in others:
        if other.target[0] == "f" and other.source[0] != "f" and not other.buried:
            place = "in the shuffle" if shuffles else "where it lies"
            return f"{action}: {_the(carried(table, other)[0])} is worth more {place} than at home."
    if others:
        return f"{action}: no move on the table improves your chances."
    return f"{action}: no card can be played."


def _why_taken_back(view: View, first: _Step, later: Sequence[_Step], plan: Sequence[Move]) -> str:
    action = f"Takes {_the(first.card)} back"
    for step in later:
        if step.move.source == first.move.target:
            return f"{action} for now."
        if step.move.target == first.move.target and step.move.source[0] != "f":
            return f"{action}, to make a place for {_the(step.card)}."
    if view.shuffles(plan[-1]):
        return f"{action}: it is worth more in the shuffle than at home."
    return f"{action}, to have it on the table."


def _steps(view: View, plan: Sequence[Move]) -> Iterator[_Step]:
    for number, move in enumerate(plan, 1):
        if move.kind != "carry":
            return
        piles, cards = view.table.piles, carried(view.table, move)
        yield _Step(number, move, cards[0], piles[move.source][: -len(cards)], piles[move.target])
        view = view.after(move)


def _digging(first: _Step, later: Sequence[_Step]) -> Iterator[_Step]:
    """The steps that lift a card which now lies under the first one."""
    depth = len(first.left)
    for step in later:
        if step.move.source == first.move.source and len(step.left) < depth:
            if step.move.buried:
                return
            depth = len(step.left)
            yield step


def _dug_out(view: View, first: _Step, later: Sequence[_Step]) -> str | None:
    """The first prize that comes of digging into the pile: a card home, a card seen or a space."""
    rules = view.table.ruleset
    for step in (first, *_digging(first, later)):
        if step.goes_home:
            return f"Frees {_the(step.card)} to go home{step.when}."
        if step.left[-1:] == (UNSEEN,):
            return f"Turns up a face-down card{step.when}."
        if not step.left and step.move.source[0] == "t" and rules.spaces != "none":
            return f"Empties a pile{step.when}."
    return None


def _place_made(first: _Step, later: Sequence[_Step]) -> str | None:
    for step in later:
        if step.move.source == first.move.target:
            break
        if step.move.target == first.move.target:
            return f"Makes a place for {_the(step.card)}."
    return None


def _freed(first: _Step, later: Sequence[_Step]) -> str | None:
    """What the plan does with the card that the first move uncovers."""
    for step in later if first.left else ():
        if step.move.target == first.move.source:
            return f"Uncovers {_the(first.left[-1])}, to take {_the(step.card)}."
        if step.move.source == first.move.source:
            return f"Frees {_the(step.card)} to move."
    return None
