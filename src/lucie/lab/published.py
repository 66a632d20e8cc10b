"""Write every game's rates as the site reads them, and as the tables of a page."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from lucie.games import catalogue
from lucie.games.rates import DIFFICULTIES, RELEASE, Figures, Rate

FORMAT = 1
MARK = "<!-- lucie rates writes all that follows. -->\n"
_HEADING = """
## {family}

| Game | Deals | Time a deal | Proved winnable | Interval | Unknown \
| Coach's deals | Coach wins | Interval | Difficulty |
|---|--:|--:|--:|--:|--:|--:|--:|--:|---|
"""


def write_figures(figures: Figures, path: Path) -> None:
    """One line a game, so that a change reads well in a diff."""
    games = ",\n".join(
        f"  {json.dumps(slug)}: {json.dumps({kind: asdict(rates[kind]) for kind in sorted(rates)})}"
        for slug, rates in sorted(figures.items())
    )
    path.write_text(f'{{"format": {FORMAT}, "games": {{\n{games}\n}}}}\n', encoding="utf-8")


def write_page(figures: Figures, hardware: str, path: Path) -> None:
    """What a page says above the mark stays."""
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    own, marked, _ = text.partition(MARK)
    above = own if marked else "# Win rates\n\n"
    path.write_text(above + MARK + tables(figures, hardware), encoding="utf-8")


def tables(figures: Figures, hardware: str) -> str:
    families: dict[str, str] = {}
    for entry in catalogue.entries():
        if rates := figures.get(entry.slug):
            families.setdefault(entry.family, _HEADING.format(family=entry.family))
            families[entry.family] += f"| {' | '.join([entry.name, *_cells(rates)])} |\n"
    grades = ", ".join(
        f"{name} from {least:.0%}" if least else f"{name} below that"
        for name, least in DIFFICULTIES.items()
    )
    notes = f"\nDifficulty is {grades}.\n\nMeasured with Lucie {RELEASE}. Hardware: {hardware}.\n"
    if older := {rate.release for both in figures.values() for rate in both.values()} - {RELEASE}:
        notes += f"A figure marked † is from {' or '.join(sorted(older))} instead.\n"
    return notes + "".join(families.values())


def _cells(rates: Mapping[str, Rate]) -> list[str]:
    solved, coached = [""] * 5, [""] * 4
    if rate := rates.get("winnable"):
        solved = [f"{rate.deals:,}", f"{rate.seconds:g} s", *_share(rate), f"{rate.unknown:,}"]
    if rate := rates.get("coach"):
        coached = [f"{rate.deals:,}", *_share(rate), rate.difficulty]
    return solved + coached


def _share(rate: Rate) -> list[str]:
    low, high = rate.interval
    older = "" if rate.release == RELEASE else " †"
    return [f"{rate.won / rate.deals:.1%}{older}", f"{100 * low:.1f}–{high:.1%}"]
