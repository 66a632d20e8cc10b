"""The most that any play can win of La Belle Lucie, with no shuffle known and no undo.

Run `python -m bench.coach_bound`. Each round is searched completely, take-backs included, for the
end that the table values most. The table's entries are means over sampled shuffles, and the best of
several such means is too high on average. So the mean worth of an opening is an upper bound.
"""

import numpy as np

from lucie.coach.fans.values import HEIGHTS, round_values
from lucie.coach.styles import TABLED_REDEALS
from lucie.lab.training.fan_values import mean_worth

BATCHES, OPENINGS = 20, 10_000


def main() -> None:
    values, generator = round_values(TABLED_REDEALS, 0), np.random.default_rng(1)
    means = [mean_worth(values, HEIGHTS[0], OPENINGS, generator) for _ in range(BATCHES)]
    error = np.std(means, ddof=1) / np.sqrt(BATCHES)
    print(f"At most {np.mean(means):.2%} ± {2 * error:.2%}, over {BATCHES * OPENINGS:,} openings.")


if __name__ == "__main__":
    main()
