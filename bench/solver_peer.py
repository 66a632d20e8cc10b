"""Put one of our positions to Solvitaire, with the settings that suit it best.

Its own time limit is by the wall clock, which would count against it on a busy machine, so it is
stopped by the CPU time that it has used.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil

from lucie import Position
from lucie.rules.ruleset import Ruleset

GRACE = 1.1
"""Starting up and clearing away are not search, so the process may run this much over."""
POLL_SECONDS = 0.005
STREAMLINED_SHARE = 0.1
"""As in its own `smart-solvability`, where a complete search is likely to finish."""


def decide(binary: Path, position: Position, seconds: float) -> tuple[str, float]:
    """A verdict and its cost: first a narrowed search, trusted only to win, then a full one."""
    rules = position.ruleset
    narrow, streamliners, share = _rules(rules), "both", STREAMLINED_SHARE
    if rules.stock_size or rules.build_by == "any":
        narrow["foundations"]["removable"], share = False, 1
    if rules.stock_size:
        streamliners = "none"
    if rules.runs != "none":
        narrow["tableau piles"]["move built group"] = "maximal-group"
    outcome, spent = _run(binary, narrow, position, streamliners, seconds * share)
    if outcome != "solved" and spent < seconds:
        outcome, more = _run(binary, _rules(rules), position, "none", seconds - spent)
        spent += more
    elif outcome != "solved":
        outcome = "timeout"
    return {"solved": "winnable", "unsolvable": "lost"}.get(outcome, "unknown"), spent


def _rules(rules: Ruleset) -> dict[str, Any]:
    stock = {"size": rules.stock_size, "deal type": "waste", "deal count": 1, "redeal": False}
    return {
        "two decks": rules.decks == 2,
        "tableau piles": {
            "count": len(rules.pile_sizes),
            "build policy": {"suit": "same-suit", "any": "any-suit"}[rules.build_by],
            "spaces policy": {"none": "no-build", "king": "kings", "any": "any"}[rules.spaces],
            "move built group": "no" if rules.runs == "none" else "yes",
        },
        "foundations": {
            "present": True,
            "removable": True,
            "initial cards": "all" if rules.placed else "none",
        },
    } | ({"stock": stock} if rules.stock_size else {})


def _layout(position: Position) -> dict[str, Any]:
    def spelled(cards: tuple[str, ...]) -> list[str]:
        return [card.replace("T", "10") for card in cards]

    stock = {"stock": spelled(position.stock[::-1])} if position.stock else {}
    return {"tableau piles": [*map(spelled, position.tableau)]} | stock


def _run(
    binary: Path, rules: dict[str, Any], position: Position, streamliners: str, seconds: float
) -> tuple[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rules.json").write_text(json.dumps(rules))
        Path(folder, "deal.json").write_text(json.dumps(_layout(position)))
        options = ["--custom-rules", "rules.json", "--streamliners", streamliners, "--classify"]
        with subprocess.Popen(
            [binary.resolve(), *options, "deal.json"],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as process:
            watched = psutil.Process(process.pid)
            while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
                if sum(watched.cpu_times()[:2]) > seconds * GRACE:
                    process.kill()
                    return "timeout", seconds
                time.sleep(POLL_SECONDS)
            report = process.communicate()[0].splitlines()[-1].split(", ")
    # It reports its search by the wall clock. Charge it that or its CPU time, whichever is less.
    return report[-1], min(int(report[2]) / 1000, ended[2].ru_utime + ended[2].ru_stime)
