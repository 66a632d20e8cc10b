"""Find deals that can be won without seeing a hidden card, and sort them by how hard that is."""

import json
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lucie import coach
from lucie.games.game import Game
from lucie.games.graded import FORMAT, GRADES, index_path, read_index
from lucie.lab.panel import SEATS, panel_game, replay
from lucie.rules.record import Record


class Candidate(NamedTuple):
    ease: tuple[int, float]
    """How many of the panel won, and then how far they got."""
    deal: int
    win: Record


def candidates(slug: str, deals: range) -> list[Candidate]:
    """Those of the deals that some of the panel won, each with a win played through the rules.

    Where a redeal shuffles, that must be the coach's win, so that following hints repeats it.
    """
    found = []
    for deal in deals:
        game = Game(slug, deal)
        rules = game.position.ruleset
        episodes = [panel_game(rules, deal, seat) for seat in range(len(SEATS))]
        wins = [episode.moves for episode in episodes if episode.home == 1]
        if wins and rules.stock_size:
            replay(game, min(wins, key=len))
        elif wins:
            coach.play_out(game)
        if game.won:
            ease = len(wins), sum(episode.home for episode in episodes)
            found.append(Candidate(ease, deal, game.record()))
    return found


def choose(found: Iterable[Candidate], most: int) -> dict[str, list[Candidate]]:
    """The easiest, the middle and the hardest: `most` of each, or a third of them if fewer."""
    ranked = sorted(found, key=lambda candidate: (candidate.ease, candidate.deal), reverse=True)
    count = min(most, len(ranked) // len(GRADES))
    starts = 0, (len(ranked) - count) // 2, len(ranked) - count
    return {grade: ranked[n : n + count] for grade, n in zip(GRADES, starts, strict=True)}


def add_to_index(
    folder: Path, slug: str, chosen: dict[str, list[Candidate]]
) -> dict[str, list[int]]:
    """Append the deals that are new, so that each old one keeps its grade and its place."""
    index = read_index(folder, slug) or {grade: [] for grade in GRADES}
    known = {deal for deals in index.values() for deal in deals}
    with lzma.open(wins_path(folder, slug), "at", encoding="utf-8") as wins:
        for grade, group in chosen.items():
            for candidate in sorted(group, key=lambda candidate: candidate.deal):
                if candidate.deal not in known:
                    index[grade].append(candidate.deal)
                    print(candidate.win.to_json(), file=wins)
    index_path(folder, slug).write_text(json.dumps({"format": FORMAT, **index}) + "\n")
    return index


def wins_path(folder: Path, slug: str) -> Path:
    """A record of a win for each graded deal, one a line."""
    return folder / f"{slug}.wins.jsonl.xz"
