"""What the coach's benchmarks share: a file with a line for each deal, which a run adds to."""

import json
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from lucie.lab.batches import in_batches
from lucie.lab.deal_set import DealSet, parse_deals
from lucie.lab.workers import all_cores, local_workers

Result = dict[str, Any]
Measure = Callable[[str, int], Result]


def command_line(description: str) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("results", type=Path)
    parser.add_argument("game", nargs="?")
    parser.add_argument("deals", nargs="?", type=parse_deals, default="1-300")
    return parser


def gather(measure: Measure, options: Namespace) -> dict[str, list[Result]]:
    """Measure the deals asked for that the file lacks, and return all of its results by game."""
    if options.game:
        done = DealSet()
        for result in _read(options.results)[options.game]:
            done.add(result["deal"])
        work = partial(_lines, measure, options.game)
        with local_workers(all_cores()) as workers, options.results.open("a") as file:
            for lines in in_batches(work, done.gaps(options.deals), workers):
                print(lines, file=file, flush=True)
    return _read(options.results)


def _lines(measure: Measure, slug: str, deals: range) -> str:
    return "\n".join(json.dumps({"game": slug, "deal": n} | measure(slug, n)) for n in deals)


def _read(path: Path) -> dict[str, list[Result]]:
    games = defaultdict(list)
    for line in path.read_text().splitlines() if path.exists() else ():
        result = json.loads(line)
        games[result["game"]].append(result)
    return games
