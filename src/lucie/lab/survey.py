"""A survey from start to end."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from lucie.games.rates import RELEASE, Rate
from lucie.lab.batches import in_batches
from lucie.lab.deal_set import DealSet
from lucie.lab.journal import Journal, open_journal
from lucie.lab.tally import Tally
from lucie.lab.trial import RESULTS, Outcome, Trial
from lucie.lab.workers import Workers
from lucie.rules.errors import InputError, quote
from lucie.rules.ruleset import Ruleset

_OPTIONS = ("player", "time", "nodes")


class Survey:
    """A trial's outcomes over a range of deals, starting from those that a journal holds."""

    def __init__(self, trial: Trial, deals: range, journal: Journal | None = None) -> None:
        self.trial = trial
        self.deals = deals
        self.tally = Tally(trial.seconds)
        self.begun_by = journal.settings.get("lucie") if journal else RELEASE
        """The release that began it. Another's solver and coach may have done worse, or better."""
        self._journal = journal
        self._steps = "nodes" if trial.budget else "moves"
        done = DealSet()
        if journal:
            _check_settings(journal, trial)
            stored = journal.rows(self._outcome)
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
                self._journal.append(map(self._row, outcomes))
            self.tally.add(outcomes)
            yield self.tally.rate

    def _row(self, outcome: Outcome) -> dict[str, Any]:
        deal, result, seconds, steps = outcome
        return {
            "deal": str(deal),
            "result": result,
            "seconds": round(seconds, 6),
            self._steps: steps,
        }

    def _outcome(self, row: Mapping[str, Any]) -> Outcome:
        outcome = Outcome(int(row["deal"]), row["result"], float(row["seconds"]), row[self._steps])
        if outcome.result not in RESULTS or not 0 <= outcome.seconds < math.inf:
            raise ValueError(row)
        return outcome


@contextmanager
def open_survey(trial: Trial, deals: range, out: Path | None) -> Iterator[Survey]:
    if out is None:
        yield Survey(trial, deals)
        return
    with open_journal(out, "survey", trial.settings()) as journal:
        yield Survey(trial, deals, journal)


def _check_settings(journal: Journal, trial: Trial) -> None:
    stored, ours = journal.settings, trial.settings()
    if _rules(stored) != trial.ruleset:
        journal.refuse(f"holds a survey of other rules, those of {quote(stored.get('game'))}")
    if any(stored.get(name) != ours[name] for name in _OPTIONS):
        why = f"was made with {_as_options(stored)}, and this run has {_as_options(ours)}"
        journal.refuse(why, "Give the same options, or name another file")


def _rules(settings: Mapping[str, Any]) -> Ruleset | None:
    """As a value, so that a field which a later release added counts as its default."""
    with suppress(InputError):
        return Ruleset.from_dict(settings.get("ruleset"))
    return None


def _as_options(settings: Mapping[str, Any]) -> str:
    given = ((name, settings.get(name)) for name in _OPTIONS)
    return " ".join(f"--{name} {quote(value)}" for name, value in given if value).replace("'", "")
