"""Moves that need no choice, and moves that need no trying. None of these can lose a win.

Each argument takes a winning line and shows how to follow it from the pruned position.
`deductions` switches each on only for the rules under which its argument holds.
"""

from lucie.solver.jit import inlined, routine
from lucie.solver.kernel.layout import (
    NO_REFILL,
    PULLS,
    REDEALS,
    STOCK,
    TABLEAU,
    WASTE,
    Ints,
    Struct,
    Structs,
)
from lucie.solver.kernel.moves import DRAW, NO_MOVE, PULL, REDEAL, move_of, parts_of, play
from lucie.solver.kernel.piles import loose_cards


@inlined
def settle(game: Struct, piles: Structs, state: Ints) -> bool:
    """Make every move that needs no choice, and say whether there was any."""
    moved = False
    while True:
        move = forced_move(game, piles, state)
        if move == NO_MOVE:
            return moved
        play(game, piles, state, move)
        moved = True


@inlined
def forced_move(game: Struct, piles: Structs, state: Ints) -> int:
    move = safe_home(game, piles, state) if _may_hurry(game, state) else NO_MOVE
    if move == NO_MOVE and game.builds_freely and not state[PULLS]:
        return free_build(game, piles, state)
    return move


@inlined
def _may_hurry(game: Struct, state: Ints) -> bool:
    """Taking a card out of play early can alter a shuffle, a refill, or a later pass's draws.

    It can also leave no waste to turn over, and a pull waits until the redeals are spent.
    """
    if state[REDEALS] and (game.draw > 1 or state[PULLS] or not game.has_stock):
        return False
    cards_to_come = state[game.stock] != STOCK or state[game.waste] != WASTE
    return bool(
        game.sends_home and not (cards_to_come and (game.refill != NO_REFILL or game.redraw))
    )


@inlined
def safe_home(game: Struct, piles: Structs, state: Ints) -> int:
    """Send a card home once all copies of its dependants are there.

    Its dependants are the cards that can be built on it or go home before it, and theirs in turn.
    No other card has any use for it or for them, so a winning line still works with all of these
    left at home. Every foundation is ready for it, so its twin loses no place. With one deck some
    dependants need not be waited for: see `deductions._dependants`.
    """
    wanted = 0
    for slot in range(game.foundations, game.slots):
        wanted |= piles[state[slot]].accepts
    for source in range(game.stock):
        pile = piles[state[source]]
        if not (pile.height and wanted >> pile.top & 1):
            continue
        if not game.dependants[pile.top] & loose_cards(game, piles, state):
            for target in range(game.foundations, game.slots):
                if piles[state[target]].accepts >> pile.top & 1:
                    return move_of(source, target, 1)
    return NO_MOVE


@routine
def free_build(game: Struct, piles: Structs, state: Ints) -> int:
    """With one deck built down in suit, cover a card that has nowhere to go but home.

    The newcomer has no other place in the fans, and must go home before its host in any case.
    No other card could have used that host. So it costs nothing, and uncovers a card.
    """
    idle = 0
    for slot in range(game.cells):
        if _stays_put(game, piles, piles[state[slot]]):
            idle |= piles[state[slot]].accepts
    for source in range(game.cells):
        pile = piles[state[source]]
        if pile.height > (game.fills_space == 0) and idle >> pile.top & 1:
            for target in range(game.cells):
                if piles[state[target]].accepts >> pile.top & 1:
                    return move_of(source, target, 1)
    return NO_MOVE


@inlined
def _stays_put(game: Struct, piles: Structs, pile: Struct) -> bool:
    """Whether a pile's top card can gain nothing by moving within the fans."""
    if not pile.height:
        return False
    hosts, takes_space = game.hosts[pile.top], game.fills_space >> pile.top & 1
    if pile.height == 1:
        return bool(takes_space or not game.fills_space)
    return bool(not takes_space and (not hosts or piles[pile.below].accepts >> pile.top & 1))


@inlined
def is_pointless(game: Struct, piles: Structs, state: Ints, move: int) -> bool:
    """Whether some other move, or none at all, does as well. `state` must be in order."""
    if not (game.skips_pointless and 0 <= move < PULL):
        return False
    source, target, depth = parts_of(move)
    pile = piles[state[source]]
    # `safe_home` would send a card like this straight back.
    if (
        source >= game.foundations
        and _may_hurry(game, state)
        and not game.dependants[pile.top] & (loose_cards(game, piles, state) | 1 << pile.top)
    ):
        return True
    if game.draws_to_piles:
        return False
    # Of two equal piles, the first serves as well.
    if target and state[target - 1] == state[target] and target - 1 != source:
        return True
    # Moving a whole pile gains only a space, which is worth nothing if it stays empty.
    whole_pile = pile.root == TABLEAU and depth == pile.height and target < game.cells
    if whole_pile and game.refill == NO_REFILL:
        return bool(state[target] == TABLEAU or not game.fills_space)
    return False


@inlined
def was_tried_sooner(game: Struct, previous: int, move: int) -> bool:
    """Whether `move` does nothing that it would not have done before the `previous` one.

    A move that leaves the waste alone has the same effect before a draw as after it. A shuffle
    depends only on which cards are in the fans, and not on how they have been built.
    """
    if not game.orders_moves:
        return False
    if previous == DRAW and game.draws_are_plain:
        return bool(move >= 0 and parts_of(move)[0] != game.waste)
    if move == REDEAL and previous >= 0 and not game.has_stock:
        source, target, _ = parts_of(previous)
        return bool(max(source, target) < game.cells)
    return False


@inlined
def put_in_order(game: Struct, state: Ints) -> None:
    """Sort the piles of each kind, so that positions which differ only in their order are one."""
    if not game.draws_to_piles:
        _sort(state, 0, game.cells)
    _sort(state, game.cells, game.waste)
    _sort(state, game.foundations, game.slots)


@inlined
def _sort(state: Ints, start: int, end: int) -> None:
    """By insertion, since a move leaves all but two piles in order."""
    for slot in range(start + 1, end):
        pile, place = state[slot], slot
        while place > start and state[place - 1] > pile:
            state[place] = state[place - 1]
            place -= 1
        state[place] = pile
