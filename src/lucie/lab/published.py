"""Write every game's rates where the site reads them, and as a page of the manual."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from lucie.games import catalogue
from lucie.games.rates import DIFFICULTIES, Rate

FORMAT = 1
Figures = Mapping[str, Mapping[str, Rate]]

_PAGE = """\
# Win rates

How often each game can be won with every card known, and how often the coach wins it seeing only
what a player sees, with no undo. The games' pages show these same figures.

- Each sample is the game's deals from 1 up, with none left out.
- Intervals are 95% Wilson intervals. An unknown deal counts as lost for the low end and as won for
  the high end, so a wide interval beside many unknowns says more about the solver than the game.
- In games that shuffle at a redeal, the solver also knows the shuffles, and steers them by holding
  cards back. No player can do that.
- The coach's rate is a floor for careful play, not its limit. Difficulty goes by that rate:
  {grades}. Where the sample is small, the grade is only a rough guide: see its interval.
{tables}
## Measuring again

Hardware: {hardware}.
This command plays the same deals with the same time limits, then rewrites this page and the shipped
figures. Stopped, it goes on from where it was. A faster or idler machine leaves fewer unknowns.

```sh
lucie rates --results rates-results --page docs/rates.md
```

Name games and give `--deals N` or `--time S` to measure those differently, and `--player` to
measure one column. `--jobs` and `--scheduler` work as in [surveys](surveys.md).
"""
_TABLE = """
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


def rates_page(figures: Figures, hardware: str) -> str:
    tables: dict[str, str] = {}
    for entry in catalogue.entries():
        if rates := figures.get(entry.slug):
            row = f"| {' | '.join([entry.name, *_cells(rates)])} |\n"
            tables[entry.family] = (
                tables.get(entry.family, _TABLE.format(family=entry.family)) + row
            )
    grades = ", ".join(
        f"{name} from {least:.0%}" if least else f"{name} below that"
        for name, least in DIFFICULTIES.items()
    )
    return _PAGE.format(grades=grades, tables="".join(tables.values()), hardware=hardware)


def _cells(rates: Mapping[str, Rate]) -> list[str]:
    solved, coached = [""] * 5, [""] * 4
    if rate := rates.get("winnable"):
        solved = [f"{rate.deals:,}", f"{rate.seconds:g} s", *_share(rate), f"{rate.unknown:,}"]
    if rate := rates.get("coach"):
        coached = [f"{rate.deals:,}", *_share(rate), rate.difficulty]
    return solved + coached


def _share(rate: Rate) -> list[str]:
    low, high = rate.interval
    return [f"{rate.won / rate.deals:.1%}", f"{100 * low:.1f}–{high:.1%}"]
