"""How a survey scales: two cores beside one, and memory at a million deals beside 100,000.

Run `python bench/survey.py` on an idle machine. Each figure is of the whole command, start-up
included. As a peer for the speed-up, two separate one-core surveys run side by side, each on half
of the deals: no way of sharing work can beat that on this machine.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

ONE_ROUND = "piles = [[17, 3], [1, 1]]"
SAMPLE_SECONDS = 0.2


def survey(folder: Path, first: int, last: int, jobs: int) -> psutil.Popen:
    """Start one round of La Belle Lucie: its deals are the quickest, so overhead shows most."""
    rules, out = folder / "one-round.toml", folder / f"{first}.jsonl"
    rules.write_text(ONE_ROUND)
    out.unlink(missing_ok=True)
    command = [Path(sys.executable).with_name("lucie"), "survey", rules, "--nodes", "1000000"]
    command += ["--deals", f"{first}-{last}", "--jobs", str(jobs), "--out", out]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def measure(*surveys: psutil.Popen) -> tuple[float, float]:
    """Seconds until all have ended, and the most megabytes that they and their workers held."""
    start, peak, running = time.perf_counter(), 0, list(surveys)
    family: set[psutil.Process] = set(surveys)
    while running:
        with suppress(psutil.NoSuchProcess):
            family.update(child for parent in running for child in parent.children())
            peak = max(peak, sum(process.memory_info().rss for process in family))
        ended, running = psutil.wait_procs(running, SAMPLE_SECONDS)
        if any(process.returncode for process in ended):
            sys.exit("A survey failed.")
    return time.perf_counter() - start, peak / 2**20


def speed(folder: Path, deals: int) -> None:
    one, _ = measure(survey(folder, 1, deals, 1))
    two, _ = measure(survey(folder, 1, deals, 2))
    half = deals // 2
    apart, _ = measure(survey(folder, 1, half, 1), survey(folder, half + 1, deals, 1))
    print(f"{deals:,} deals: one core {one:.1f} s, two {two:.1f} s, {one / two:.2f} times as fast")
    print(f"Two separate surveys of half each: {apart:.1f} s, {one / apart:.2f} times as fast")


def memory(folder: Path, deals: int) -> None:
    for count in (deals // 10, deals):
        seconds, megabytes = measure(survey(folder, 1, count, 2))
        print(f"{count:,} deals: {megabytes:.0f} MB at most, workers included, in {seconds:.1f} s")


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
