"""A survey's results as JSON Lines: its settings, then a line for each deal as it finishes.

Lines are only ever appended, so a kill can harm only the last. That one is cut off on resuming,
and its deal is played again.
"""

import json
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NoReturn

from lucie.lab.trial import RESULTS, Outcome, Trial
from lucie.rules.errors import InputError, quote

FORMAT = 1
_MAX_LINE = 10_000


class Journal:
    """A file that holds one trial's outcomes, and nothing else."""

    def __init__(self, path: Path, trial: Trial) -> None:
        self._path = path
        self._settings = trial.settings()
        self._header = json.dumps({"survey": FORMAT, "game": trial.game} | self._settings) + "\n"
        self._steps = "nodes" if trial.budget else "moves"

    def resume(self) -> Iterator[Outcome]:
        """Yield what the file holds, then make it ready to append to. A refusal changes nothing."""
        with self._explained(), self._path.open("a+b") as file:
            file.seek(0)
            header = file.readline(_MAX_LINE)
            if header != self._header.encode() and self._header.encode().startswith(header):
                file.truncate(0)
                file.write(self._header.encode())
                return
            self._check(header)
            for number in count(2):
                line = file.readline(_MAX_LINE)
                if not line.endswith(b"\n") and not file.peek(1):
                    file.truncate(file.tell() - len(line))
                    return
                if line.strip():
                    yield self._outcome(line, number)

    def append(self, outcomes: Iterable[Outcome]) -> None:
        lines = "".join(
            f'{{"deal": "{deal}", "result": "{result}", "seconds": {seconds:.6f}, '
            f'"{self._steps}": {steps}}}\n'
            for deal, result, seconds, steps in outcomes
        )
        with self._explained(), self._path.open("ab") as file:
            file.write(lines.encode())

    def _check(self, header: bytes) -> None:
        try:
            stored = json.loads(header)
            version = stored["survey"]
        except (ValueError, LookupError, TypeError, RecursionError):
            self._refuse("is not a survey's file")
        if version != FORMAT:
            self._refuse(f"is in survey format {quote(version)}, and this Lucie reads {FORMAT}")
        if stored.get("ruleset") != self._settings["ruleset"]:
            self._refuse(f"holds a survey of other rules, those of {quote(stored.get('game'))}")
        for name, value in self._settings.items():
            if stored.get(name) != value:
                self._refuse(f"was made with {name} {quote(stored.get(name))}, not {quote(value)}")
        if not header.endswith(b"\n"):
            self._refuse("has a first line that does not end")

    def _outcome(self, line: bytes, number: int) -> Outcome:
        try:
            data = json.loads(line)
            outcome = Outcome(
                int(data["deal"]), data["result"], float(data["seconds"]), data[self._steps]
            )
            sound = outcome.result in RESULTS and 0 <= outcome.seconds < math.inf
        except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
            sound = False
        if not sound:
            self._refuse(f"is damaged at line {number}", "Delete that line to play its deal again")
        return outcome

    def _refuse(self, why: str, advice: str = "Give --out another file") -> NoReturn:
        raise InputError("bad-survey", f"{quote(self._path.name)} {why}. {advice}.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            why = error.strerror or "it is not a plain file"
            raise InputError("no-file", f"Cannot write {quote(str(self._path))}: {why}.") from None
