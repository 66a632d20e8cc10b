"""lucie rates"""

import platform
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from lucie.cli.output import JsonFlag, print_json
from lucie.cli.surveying import JobsOption, SchedulerOption, run_surveys
from lucie.games import catalogue
from lucie.games.catalogue import Entry
from lucie.games.rates import FIGURES, Rate, rates
from lucie.lab.deal_set import MAX_DEALS
from lucie.lab.folders import writing_to
from lucie.lab.published import rates_page, write_figures
from lucie.lab.survey import Survey
from lucie.lab.trial import Trial
from lucie.solver import Budget

_KINDS = {"solver": "winnable", "coach": "coach"}
_FIRST_DEALS, _FIRST_SECONDS = 100, 1.0
"""For a game that has no figures yet."""


def command(
    results: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Keep each deal's result here, and resume.")
    ],
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="All games, if none is named.")
    ] = None,
    player: Annotated[
        Literal["solver", "coach"] | None, typer.Option(help="Measure only this one.")
    ] = None,
    deals: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_DEALS, metavar="N", help="Deals 1 to N; as before if unset."),
    ] = None,
    time: Annotated[
        float | None, typer.Option(metavar="S", help="The solver's seconds a deal; as before.")
    ] = None,
    page: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the table, as Markdown.")
    ] = None,
    hardware: Annotated[str, typer.Option(help="How that page names this machine.")] = "",
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure the win rates that the games' pages show, and replace them."""
    entries = [catalogue.find(game) for game in games] if games else catalogue.entries()
    figures = {slug: rates(slug) for slug in catalogue.slugs()}
    with writing_to(results):
        surveys = {
            (entry.slug, kind): _survey(entry, who, results, deals, time)
            for entry in entries
            for who, kind in _KINDS.items()
            if player in (None, who)
        }
        run_surveys(list(surveys.values()), jobs, scheduler)
        for (slug, kind), survey in surveys.items():
            figures[slug][kind] = survey.tally.rate
        write_figures(figures, FIGURES)
        if page:
            page.write_text(rates_page(figures, hardware or platform.machine()), encoding="utf-8")
    if as_json:
        print_json({e.slug: {k: asdict(r) for k, r in figures[e.slug].items()} for e in entries})
    else:
        typer.echo(f"Wrote {FIGURES}" + (f" and {page}" if page else ""))


def _survey(
    entry: Entry, player: str, results: Path, deals: int | None, time: float | None
) -> Survey:
    before = rates(entry.slug).get(_KINDS[player], Rate(0, 0, _FIRST_DEALS, _FIRST_SECONDS))
    budget = Budget(before.seconds if time is None else time) if player == "solver" else None
    numbers = range(1, (deals or before.deals) + 1)
    out = results / f"{entry.slug}.{player}.jsonl"
    return Survey(Trial(entry.slug, entry.ruleset, budget), numbers, out)
