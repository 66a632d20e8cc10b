"""Prove a last round lost by losing a smaller game: its *shadow* on some of its cards.

Rub out all the other cards. The foundations skip them, and a card that could have been built on
one, or put in a space, gets a space of its own instead. Each pile of the shadow is then always
part of a real pile, with its cards in the same order, so any real move of a card that is kept can
be made in the shadow too. Every real win is thus a win there.

Foundations that alternate in colour cannot skip a card. For them the cards are first renamed as
two suits, each of which takes turns between the colours, and then has twice the copies.
"""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from lucie.engine import board
from lucie.engine.board import CARDS, SUIT_SIZE, CompiledGame, Flat
from lucie.engine.card_sets import NUMBER, closure, members
from lucie.engine.encoding import encode_game, first_ranks
from lucie.rules.building import foundation_rank
from lucie.rules.cards import DECK, RANKS, SUITS, Cards, is_red
from lucie.rules.position import Position

_SUIT = (1 << SUIT_SIZE) - 1


class Shadows:
    """Those of one position, which must have no redeal or pull left. Sets of cards are masks."""

    def __init__(self, position: Position) -> None:
        self._rules = rules = position.ruleset
        game, in_suit = encode_game(rules), rules.foundation_by == "suit"
        self._names = [
            card if in_suit else card % SUIT_SIZE + SUIT_SIZE * ((is_red(DECK[card]) + turn) % 2)
            for card, turn in enumerate(game.turn[:CARDS].tolist())
        ]
        self._copies = rules.decks * self._names.count(self._names[0])
        self._guests, self._hosts = self._renamed(game.guests), self._renamed(game.hosts)
        self._fills_space = self._mask(members(int(game.fills_space)))
        self.tableau = [*map(self._pile, position.tableau)]
        self._foundations = [*map(self._pile, position.foundations)]
        self._first_ranks = first_ranks(position)
        starts = {
            (RANKS.index(start[0]), suit)
            for start in rules.foundations
            for suit in range(len(SUITS))
            if start[1:] in ("", SUITS[suit]) or not in_suit
        }
        self.sequences = [
            [suit * SUIT_SIZE + foundation_rank(rank + 1, n) - 1 for n in range(SUIT_SIZE)]
            for rank, suit in sorted(starts)
        ]
        """Each order in which a foundation may take cards."""

    def cast(self, kept: int) -> tuple[CompiledGame, Flat]:
        game = encode_game(self._rules)
        hosted_outside = sum(1 << card for card, hosts in enumerate(self._hosts) if hosts & ~kept)
        spread = kept & (self._fills_space | hosted_outside)
        game.pack_cards, game.decks, game.fills_space = kept, self._copies, spread
        game.spreads, game.builds_freely = True, False
        game.guests[:CARDS] = [guests & kept & ~spread for guests in self._guests]
        game.hosts[:CARDS] = [hosts & kept for hosts in self._hosts]
        self._skip_on_foundations(game, kept)
        return game, self._flat(game, kept)

    def _skip_on_foundations(self, game: CompiledGame, kept: int) -> None:
        ranks = [[0] * (SUIT_SIZE + 1) for _ in range(SUIT_SIZE)]
        followers, earlier = [0] * CARDS, [0] * CARDS
        for sequence in self.sequences:
            cards, before = [card for card in sequence if kept >> card & 1], 0
            for height, card in enumerate(cards):
                ranks[sequence[0] % SUIT_SIZE][height] |= 1 << card
                followers[cards[height - 1]] |= bool(height) << card
                earlier[card] |= before
                before |= 1 << card
        game.home_ranks[:], game.followers[:CARDS], game.earlier[:CARDS] = ranks, followers, earlier
        game.home_suits[:CARDS] = [_SUIT << (card - card % SUIT_SIZE) for card in range(CARDS)]
        # A card that foundations of two kinds may take is never safe: it has a choice to make.
        takers = Counter(card for sequence in self.sequences for card in sequence)
        needs = [
            guests | earlier[card] | (takers[card] > 1) << card
            for card, guests in enumerate(game.guests[:CARDS].tolist())
        ]
        game.dependants[:CARDS] = closure(needs, kept)
        if self._rules.placed or self._copies > self._rules.decks:
            game.suit_quota[:] = self._copies
        game.fixed_home = 0 if self._rules.take_back else SUIT_SIZE

    def _flat(self, game: CompiledGame, kept: int) -> Flat:
        """The position's shadow, with the slots set to match."""

        def shadow(pile: list[int]) -> list[int]:
            return [card for card in pile if kept >> card & 1]

        spread = int(game.fills_space)
        tableau = [pile for pile in map(shadow, self.tableau) if pile]
        spaces = spread.bit_count() * self._copies - sum(spread >> pile[0] & 1 for pile in tableau)
        piles = [*tableau, *[[]] * spaces, [], [], *map(shadow, self._foundations)]
        game.columns = game.waste = columns = len(tableau) + spaces
        game.stock, game.first_home, game.slots = columns + 1, columns + 2, len(piles)
        roots = [board.TABLEAU] * columns + [board.WASTE, board.STOCK]
        roots += [board.FOUNDATION + rank for rank in self._first_ranks]
        cards = [card for pile in piles for card in pile]
        return np.array([*roots, *[0] * board.COUNTERS, *map(len, piles), *cards], np.uint8)

    def _pile(self, cards: Cards) -> list[int]:
        return [self._names[NUMBER[card]] for card in cards]

    def _mask(self, cards: Iterable[int]) -> int:
        return sum({1 << self._names[card] for card in cards})

    def _renamed(self, table: Iterable[int]) -> list[int]:
        rows = [0] * CARDS
        for name, row in zip(self._names, table, strict=False):
            rows[name] |= self._mask(members(int(row)))
        return rows
