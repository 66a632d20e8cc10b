"""Sets of cards as bit masks."""

from lucie.solver.jit import inlined


@inlined
def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


@inlined
def lowest(cards: int) -> int:
    return count((cards & -cards) - 1)
