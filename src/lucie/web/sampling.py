"""A moment's survey of random deals, for someone who is waiting on the answer."""

from collections import Counter
from collections.abc import Callable
from time import monotonic

from lucie import solver
from lucie.games.game import random_deal_number
from lucie.games.rates import RESULT_OF_VERDICT
from lucie.rules.deals import opening
from lucie.rules.ruleset import Ruleset

_SECONDS = 1.0
_BUDGET = solver.Budget(seconds=0.5)
_MOST_DEALS = 250


def sample(rules: Ruleset, cancelled: Callable[[], bool]) -> Counter[str]:
    """Count results. The last deal gets its whole budget, or hard deals would be left out."""
    solver.warm_up(rules)
    results: Counter[str] = Counter()
    end = monotonic() + _SECONDS
    while monotonic() < end and results.total() < _MOST_DEALS and not cancelled():
        deal = random_deal_number()
        verdict = solver.solve(opening(rules, deal), deal, _BUDGET, cancelled).verdict
        results[RESULT_OF_VERDICT[verdict]] += 1
    return results
