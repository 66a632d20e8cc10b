"""Turn the search into a player that never loops."""

from functools import lru_cache

from lucie.coach.search.best_first import Effort, Outlook, first_safe_move, search
from lucie.coach.search.calibration import Situation, chance, load_curves
from lucie.coach.search.encoding import decode, encode
from lucie.coach.search.layouts import layout_of
from lucie.coach.search.moves import NO_MOVE
from lucie.coach.search.network import BLANK_NETWORK, load_network
from lucie.coach.search.shuffles import NO_WORTHS, load_worths, worth_now
from lucie.coach.styles import style_of
from lucie.coach.view import UNSEEN, View
from lucie.engine.jit import is_cached
from lucie.rules.building import builds_on
from lucie.rules.legality import fault
from lucie.rules.moves import DRAW, REDEAL, Move
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset

CORE_EFFORT = Effort(drawing=1000, final=20_000)
FAN_EFFORT = Effort(drawing=0, final=5000)
"""For the core fan games. The worths of their shuffles are measured with it."""
GENERAL_EFFORT = Effort(drawing=300, final=3000)
_FEW_PILES = 10
"""With no more than this, most searches end by themselves, so a higher limit costs little."""
_FEW_PILES_FACTOR = 3
_RETRIES = (1, 3, 0.3, 0.05)
"""The efforts to try in turn, as multiples of the first."""
_REMEMBERED = 256
"""A hint searches the positions that the next few hints will, so a few searches are kept."""


class SearchPlayer:
    """Searches afresh at every move, since a hint has no memory.

    A search with a limit may change its mind from one move to the next, and so go round in a
    circle. Before a move that could be reversed, this player therefore follows its own advice until
    it makes one that cannot, or stops. If it meets a position twice instead, it tries again with
    the next effort. The next position passes the same test in one step less, so no circle is ever
    followed. If every effort goes round, the player uses the stock or gives up.
    """

    def __init__(self, rules: Ruleset) -> None:
        self._layout = layout_of(rules)
        self._style = style = style_of(rules)
        self._weights = load_network(style.name) if style.has_network else BLANK_NETWORK
        self._worths = load_worths(style.name) if style.has_worths else NO_WORTHS
        first = FAN_EFFORT if style.has_worths else CORE_EFFORT if style.core else GENERAL_EFFORT
        factor = _FEW_PILES_FACTOR if style.core and len(rules.pile_sizes) <= _FEW_PILES else 1
        scales = [factor * retry for retry in _RETRIES]
        self._efforts = [Effort(int(first.drawing * n), int(first.final * n)) for n in scales]
        self._search = lru_cache(_REMEMBERED)(self._search_afresh)

    def move(self, view: View) -> Move | None:
        if not self._knows_shuffle(view):
            safe = first_safe_move(self._layout, *encode(view.table))
            if safe != NO_MOVE:
                return decode(view.table, safe)
        effort = self._steady_effort(view)
        return (effort and self._first_move(view, effort)) or stock_move(view.table)

    def plan(self, view: View) -> tuple[Move, ...]:
        effort, moves = self._steady_effort(view), []
        for packed in self._search(view, effort).line.tolist() if effort else ():
            moves.append(decode(view.table, packed))
            view = view.after(moves[-1])
        last = stock_move(view.table)
        return (*moves, last) if last else tuple(moves)

    def odds(self, view: View) -> float:
        return self._chance(self.situation(view))

    def situation(self, view: View) -> Situation:
        """What the odds are worked out from."""
        return Situation.of(view, self._search(view, self._efforts[0]), self._knows_shuffle(view))

    def odds_on_stock(self, view: View) -> float:
        layout, effort = self._layout, self._efforts[0]
        if not layout["has_stock"]:
            worth = worth_now(self._worths, view.table) if self._knows_shuffle(view) else None
            # The two come from different curves, but a redeal now is among the coach's choices.
            return min(self._chance(Situation.round_over(view, worth)), self.odds(view))
        # A draw gives up the waste's top card. Moves among the piles can still be made after it,
        # unless it covers them too.
        effort = effort if layout["draw"] else effort._replace(drawing=1)
        without_waste = layout.copy()
        without_waste["waste_plays"] = False
        outlook = search(without_waste, *encode(view.table), self._weights, self._worths, effort)
        return self._chance(Situation.of(view, outlook))

    def is_compiled(self) -> bool:
        return is_cached(search) and is_cached(first_safe_move)

    def _knows_shuffle(self, view: View) -> bool:
        return 0 < view.table.redeals <= len(self._worths)

    def _chance(self, situation: Situation) -> float:
        return chance(situation, load_curves(self._style.name))

    def _search_afresh(self, view: View, effort: Effort) -> Outlook:
        return search(self._layout, *encode(view.table), self._weights, self._worths, effort)

    def _first_move(self, view: View, effort: Effort) -> Move | None:
        line = self._search(view, effort).line
        return decode(view.table, int(line[0])) if len(line) else None

    def _steady_effort(self, view: View) -> Effort | None:
        return next((e for e in self._efforts if not self._circles(view, e)), None)

    def _circles(self, view: View, effort: Effort) -> bool:
        met = set()
        while view not in met:
            met.add(view)
            move = self._first_move(view, effort)
            if move is None or _is_final(view, move):
                return False
            view = view.after(move)
        return True


def _is_final(view: View, move: Move) -> bool:
    """Whether the position before a move can never come again, with no card taken back."""
    table = view.table
    if move.source == "w" or move.target[0] == "f" or move.buried:
        return True
    pile, rules = table.piles[move.source], table.ruleset
    if len(pile) > move.count:
        card, under = pile[-move.count], pile[-move.count - 1]
        return under == UNSEEN or not builds_on(rules, card, under)
    refills = rules.refill != "none" and bool(view.after(move).table.piles[move.source])
    return move.source[0] == "t" and (rules.spaces == "none" or refills)


def stock_move(table: Position) -> Move | None:
    return next((move for move in (DRAW, REDEAL) if not fault(table, move)), None)
