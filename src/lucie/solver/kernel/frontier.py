"""The nodes that wait to be expanded: a pairing heap for each stage, linked through the nodes.

A heap goes by the number of its first node, which has the lowest score.
"""

from lucie.engine.jit import inlined, routine
from lucie.solver.kernel.records import NO_NODE, Nodes


@inlined
def merged(nodes: Nodes, one: int, other: int) -> int:
    """Two heaps as one. `other` may be empty, and `one` comes first in a tie."""
    if other == NO_NODE:
        return one
    if nodes[other].score < nodes[one].score:
        one, other = other, one
    nodes[other].sibling, nodes[one].child = nodes[one].child, other
    return one


@routine
def popped(nodes: Nodes, heap: int) -> int:
    """The heap without its first node: merge that node's children in pairs, and then the pairs."""
    first, pairs = nodes[heap].child, NO_NODE
    while first != NO_NODE:
        second = nodes[first].sibling
        following = NO_NODE if second == NO_NODE else nodes[second].sibling
        pair = merged(nodes, first, second)
        nodes[pair].sibling, pairs, first = pairs, pair, following
    rest = NO_NODE
    while pairs != NO_NODE:
        following = nodes[pairs].sibling
        rest, pairs = merged(nodes, pairs, rest), following
    return rest
