"""No pruning changes a verdict. Each is held to a search without any, on small packs."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from lucie.rules import effects, legality
from lucie.rules.deals import opening
from lucie.solver import Budget, solve
from lucie.solver.attempt import Attempt
from lucie.solver.encoding import encode_game, flattened
from lucie.solver.kernel.layout import EXHAUSTED, WON
from lucie.solver.meter import Meter
from lucie.solver.plans import Plan
from lucie.solver.weights import FANS
from tests.solver.samples import endgame, house_rules, rules_of

FAN_PRUNINGS = ("sends_home", "builds_freely", "skips_pointless", "finds_deadlocks")
PRUNINGS = (*FAN_PRUNINGS, "orders_moves")
DEAL = 7
NODES = 8000


def search(position, prunings):
    """The verdict, or None, and how many nodes it took."""
    game, meter = encode_game(position, DEAL), Meter(Budget(), lambda: False)
    for name in set(PRUNINGS) - set(prunings):
        game[name] = False
    outcome = Attempt(game, flattened(position), Plan(NODES, 10, FANS)).run(meter)
    return {WON: "winnable", EXHAUSTED: "lost"}.get(outcome), meter.nodes


def compare(positions, prunings, trusted=()):
    """Count the verdicts that were compared, and the searches that the pruning changed."""
    counts = Counter()
    for position in positions:
        expected, all_nodes = search(position, trusted)
        verdict, nodes = search(position, [*prunings, *trusted])
        if expected and verdict:
            assert verdict == expected, (position.ruleset, position)
            counts[verdict] += 1
            counts["pruned"] += nodes != all_nodes
    return counts


@pytest.mark.parametrize("pruning", FAN_PRUNINGS)
def test_each_pruning_alone_keeps_the_verdicts(pruning):
    random = Random(pruning)
    slugs = ["la-belle-lucie", "fan", "alternative", "super-flower-garden", "shamrocks"]
    positions = (endgame(random, rules_of(slug), 14) for slug in slugs * 40)
    counts = compare(positions, [pruning])
    assert min(counts["winnable"], counts["lost"], counts["pruned"]) >= 5


def test_all_prunings_together_keep_the_verdicts_under_any_rules():
    random = Random(1)
    games = (house_rules(random) for _ in range(200))
    positions = (endgame(random, rules, cards) for rules in games for cards in (8, 10, 12, 14))
    counts = compare(positions, PRUNINGS)
    assert min(counts["winnable"], counts["lost"], counts["pruned"]) >= 30


@pytest.mark.parametrize("prunings", [["sends_home"], ["orders_moves"], PRUNINGS], ids=" ".join)
def test_twins_and_a_stock_keep_the_verdicts(prunings):
    random = Random(2)
    games = [replace(rules_of(slug), piles=((2, 4),)) for slug in ("waning-moon", "lucas-leaps")]
    counts = compare((endgame(random, rules, 12) for rules in games * 100), prunings)
    assert min(counts["winnable"], counts["lost"], counts["pruned"]) >= 20


@pytest.mark.parametrize("pruning", ["builds_freely", "skips_pointless", "orders_moves"])
def test_no_set_of_cards_is_kept_from_a_redeal(pruning):
    """Whole packs, since a small one nearly always has some shuffle that wins."""
    deals = (opening(rules_of("la-belle-lucie"), deal) for deal in range(1, 80))
    positions = (replace(position, redeals=1) for position in deals)
    counts = compare(positions, [pruning], trusted=["sends_home", "finds_deadlocks"])
    assert min(counts["winnable"], counts["lost"]) >= 15


def brute_force(start, limit=150):
    """Search with the rules alone: no kernel, and no piles treated as alike."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.won:
            return "winnable"
        for move in sorted(legality.legal_moves(position), key=lambda move: move.target[:1] == "f"):
            after = effects.play(position, move, DEAL)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return None if waiting else "lost"


def test_the_solver_agrees_with_a_search_by_the_rules_alone():
    random, counts = Random(3), Counter()
    for _ in range(60):
        position = endgame(random, house_rules(random), 7)
        if expected := brute_force(position):
            assert solve(position, DEAL, Budget(nodes=100_000)).verdict == expected, position
            counts[expected] += 1
    assert min(counts["winnable"], counts["lost"]) >= 8
