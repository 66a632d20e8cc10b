"""The moves waiting to be tried: a pairing heap for each stage, in one pool of entries."""

from lucie.solver.jit import routine
from lucie.solver.kernel.layout import NONE, Struct, Structs


@routine
def pushed(
    entries: Structs, progress: Struct, heap: int, score: int, parent: int, move: int
) -> int:
    """The heap with one more entry. The pool must have room."""
    number = progress.free_entry
    if number == NONE:
        progress.entries_used += 1
        number = progress.entries_used
    else:
        progress.free_entry = entries[number].sibling
    entry = entries[number]
    entry.score, entry.parent, entry.move, entry.child = score, parent, move, NONE
    return _merged(entries, number, heap)


@routine
def popped(entries: Structs, progress: Struct, heap: int) -> int:
    """The heap without its first entry, which is the one that has the heap's number."""
    first, pairs = entries[heap].child, NONE
    entries[heap].sibling, progress.free_entry = progress.free_entry, heap
    while first != NONE:
        second = entries[first].sibling
        following = NONE if second == NONE else entries[second].sibling
        pair = _merged(entries, first, second)
        entries[pair].sibling, pairs, first = pairs, pair, following
    rest = NONE
    while pairs != NONE:
        following = entries[pairs].sibling
        rest, pairs = _merged(entries, pairs, rest), following
    return rest


@routine
def _merged(entries: Structs, one: int, other: int) -> int:
    if other == NONE:
        return one
    if entries[other].score < entries[one].score:
        one, other = other, one
    entries[other].sibling, entries[one].child = entries[one].child, other
    return one
