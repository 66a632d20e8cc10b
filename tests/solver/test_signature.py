"""One node total a game fingerprints the search. A refactoring keeps them all.

After a change that is meant to alter the search, write them anew:

    python -m tests.solver.test_signature > tests/solver/node_totals.json
"""

import json
from pathlib import Path

from lucie import Game
from lucie.solver import Budget, solve
from tests.examples import ALL


def node_totals():
    def nodes(game):
        return solve(game.position, game.deal, Budget(nodes=20_000)).nodes

    return {slug: sum(nodes(Game(slug, deal)) for deal in (1, 2, 3)) for slug in sorted(ALL)}


def test_the_search_expands_the_nodes_that_it_did():
    assert node_totals() == json.loads(Path(__file__).with_name("node_totals.json").read_text())


if __name__ == "__main__":
    print(json.dumps(node_totals(), indent=2))
