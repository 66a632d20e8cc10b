"""How far each card is from going home."""

from lucie.coach.search.records import Notes
from lucie.engine.bits import holds, lowest
from lucie.engine.board import FACES, FOUNDATION, SUIT_SIZE, CompiledGame, Ints, Piles
from lucie.engine.jit import inlined, routine

NEVER = SUIT_SIZE
_CHAIN_BITS = 16


@routine
def measure_gaps(game: CompiledGame, piles: Piles, state: Ints, notes: Notes, code: int) -> None:
    """Fill in `notes.gaps`, with `NEVER` for a face that is unseen or all home.

    `code` is that of the foundations, on which alone the gaps depend.
    """
    if code == notes.gaps_for:
        return
    notes.gaps_for = code
    for face in range(FACES):
        notes.gaps[face] = NEVER
    for slot in range(game.first_home, game.slots):
        pile = piles[state[slot]]
        wanted = pile.accepts if pile.height else _may_start(game, piles, state, pile.root)
        for gap in range(SUIT_SIZE - pile.height):
            suits = 0
            while wanted:
                face = lowest(wanted)
                notes.gaps[face] = min(notes.gaps[face], gap)
                suits |= game.home_suits[face]
                wanted &= wanted - 1
            wanted = suits & game.home_ranks[pile.root - FOUNDATION, pile.height + gap + 1]


@inlined
def _may_start(game: CompiledGame, piles: Piles, state: Ints, root: int) -> int:
    """The cards for which an empty foundation waits: those whose suit has not had its share."""
    waiting = cards = piles[root].accepts
    while cards:
        face, started = lowest(cards), 0
        for slot in range(game.first_home, game.slots):
            pile = piles[state[slot]]
            started += pile.root == root and holds(pile.cards, face)
        if started == game.suit_quota[root - FOUNDATION]:
            waiting -= 1 << face
        cards &= cards - 1
    return waiting


@inlined
def with_card(notes: Notes, buried: int, face: int) -> int:
    """Add a card to `buried`, which holds a set of gaps for each chain."""
    return int(buried | 1 << _CHAIN_BITS * notes.chains[face] + notes.gaps[face])


@inlined
def blocks_own(notes: Notes, buried: int, face: int) -> bool:
    """Whether a card lies over one that its own foundation wants sooner."""
    own_gaps = buried >> _CHAIN_BITS * notes.chains[face]
    smaller_gaps = (1 << notes.gaps[face]) - 1
    return bool(own_gaps & smaller_gaps)
