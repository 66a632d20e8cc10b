"""How a survey scales: two cores beside one, and memory at a million deals beside 100,000.

Run `python bench/survey.py` on an idle machine. Each figure is of the whole command, start-up
included. As a peer for the speed-up, two separate one-core surveys run side by side, each on half
of the deals: no way of sharing work can beat that on this machine.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

ONE_ROUND = "piles = [[17, 3], [1, 1]]"
"""La Belle Lucie with no redeal: its deals are so quick that the cost of sharing them shows."""
HOPELESS = "piles = [[4, 13]]"
"""Lost at a glance, so that a million take minutes and the solver's own memory hides nothing."""
SAMPLE_SECONDS = 0.2


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The most that was held at once, by the command and its workers together."""

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"


def survey(folder: Path, first: int, last: int, jobs: int, game: str = ONE_ROUND) -> psutil.Popen:
    rules, out = folder / f"{first}.toml", folder / f"{first}.jsonl"
    rules.write_text(game)
    out.unlink(missing_ok=True)
    command = [Path(sys.executable).with_name("lucie"), "survey", rules, "--nodes", "1000000"]
    command += ["--deals", f"{first}-{last}", "--jobs", str(jobs), "--out", out]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def measure(*surveys: psutil.Popen) -> Cost:
    before = os.times()
    peak, running = 0, list(surveys)
    family: set[psutil.Process] = set(surveys)
    while running:
        with suppress(psutil.NoSuchProcess):
            family.update(child for parent in running for child in parent.children())
            peak = max(peak, sum(process.memory_info().rss for process in family))
        ended, running = psutil.wait_procs(running, SAMPLE_SECONDS)
        if any(process.returncode for process in ended):
            sys.exit("A survey failed.")
    *_, user, system, elapsed = (now - then for now, then in zip(os.times(), before, strict=True))
    return Cost(elapsed, user + system, peak / 2**20)


def speed(folder: Path, deals: int) -> None:
    one = measure(survey(folder, 1, deals, 1))
    two = measure(survey(folder, 1, deals, 2))
    half = deals // 2
    apart = measure(survey(folder, 1, half, 1), survey(folder, half + 1, deals, 1))
    for name, cost in {"one job": one, "two jobs": two, "two separate surveys": apart}.items():
        print(f"{deals:,} deals, {name}: {cost}; speed {one.seconds / cost.seconds:.2f}")


def memory(folder: Path, deals: int) -> None:
    for count in (deals // 10, deals):
        print(f"{count:,} deals: {measure(survey(folder, 1, count, 2, HOPELESS))}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed-deals", type=int, default=300_000, help="0 skips this part")
    parser.add_argument("--memory-deals", type=int, default=1_000_000, help="0 skips this part")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        measure(survey(Path(name), 1, 1, 1))  # Compiles, if need be.
        if options.speed_deals:
            speed(Path(name), options.speed_deals)
        if options.memory_deals:
            memory(Path(name), options.memory_deals)
