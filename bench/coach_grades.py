"""Do the grades order the results of players who had no part in the grading?

Run `python -m bench.coach_grades`. These players use no network, and differ from every seat of the
panel in how far they look and in what they misjudge.
"""

import numpy as np

from lucie.coach.search.network import BLANK_NETWORK
from lucie.coach.search.searcher import Effort, Searcher
from lucie.games import catalogue
from lucie.games.graded import GRADES, graded_deals
from lucie.lab.training.self_play import play_deal
from lucie.rules.ruleset import Ruleset

FRESH_PLAYERS = (
    Effort(drawing=25, final=70, noise=0.15, seed=1001),
    Effort(drawing=100, final=700, noise=0.03, seed=1002),
)


def shares_won(rules: Ruleset, numbers: list[int]) -> np.ndarray:
    players = [Searcher(rules, effort, BLANK_NETWORK) for effort in FRESH_PLAYERS]
    wins = [[play_deal(rules, deal, player).home == 1 for player in players] for deal in numbers]
    return np.array(wins).mean(axis=0)


def main() -> None:
    print("| Game | Casual: easy | medium | hard | Careful: easy | medium | hard |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for entry in catalogue.entries():
        if graded := graded_deals(entry.slug):
            shares = np.array([shares_won(entry.ruleset, graded[grade]) for grade in GRADES])
            print(f"| {entry.name} | {' | '.join(f'{share:.0%}' for share in shares.T.flat)} |")


if __name__ == "__main__":
    main()
