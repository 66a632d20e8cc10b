"""A survey from start to end."""

from collections.abc import Iterator
from pathlib import Path

from lucie.games.rates import Rate
from lucie.lab.batches import in_batches
from lucie.lab.deal_set import DealSet
from lucie.lab.journal import Journal
from lucie.lab.tally import Tally
from lucie.lab.trial import Trial
from lucie.lab.workers import Workers


class Survey:
    """A trial's outcomes over a range of deals, starting from those that `out` already holds."""

    def __init__(self, trial: Trial, deals: range, out: Path | None = None) -> None:
        self.trial = trial
        self.deals = deals
        self.tally = Tally(trial.seconds)
        self._journal = Journal(out, trial) if out else None
        done = DealSet()
        if self._journal:
            stored = self._journal.resume()
            self.tally.add(old for old in stored if old.deal in deals and done.add(old.deal))
        self._left = done.gaps(deals)

    @property
    def finished(self) -> bool:
        return self.tally.deals == len(self.deals)

    def run(self, workers: Workers) -> Iterator[Rate]:
        """Play the deals that are left, yielding the rate so far. Each is saved, then counted."""
        left, self._left = self._left, []
        for outcomes in in_batches(self.trial.play, left, workers):
            if self._journal:
                self._journal.append(outcomes)
            self.tally.add(outcomes)
            yield self.tally.rate
