"""The nodes that wait to be expanded: a pairing heap for each stage, linked through the nodes.

A heap goes by the number of its first node, which has the lowest score.
"""

from lucie.solver.jit import inlined, routine
from lucie.solver.kernel.layout import NONE, Structs


@inlined
def merged(nodes: Structs, one: int, other: int) -> int:
    """Two heaps as one. `other` may be empty, and `one` comes first in a tie."""
    if other == NONE:
        return one
    if nodes[other].score < nodes[one].score:
        one, other = other, one
    nodes[other].sibling, nodes[one].child = nodes[one].child, other
    return one


@routine
def popped(nodes: Structs, heap: int) -> int:
    """The heap without its first node: merge that node's children in pairs, and then the pairs."""
    first, pairs = nodes[heap].child, NONE
    while first != NONE:
        second = nodes[first].sibling
        following = NONE if second == NONE else nodes[second].sibling
        pair = merged(nodes, first, second)
        nodes[pair].sibling, pairs, first = pairs, pair, following
    rest = NONE
    while pairs != NONE:
        following = nodes[pairs].sibling
        rest, pairs = merged(nodes, pairs, rest), following
    return rest
