"""lucie rates"""

import platform
from contextlib import ExitStack
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import Annotated, Literal

import typer

from lucie.cli.output import JsonFlag, print_json
from lucie.cli.surveying import JobsOption, SchedulerOption, run_surveys
from lucie.games import catalogue
from lucie.games.rates import FIGURES, RELEASE, Figures, Rate, read_figures
from lucie.lab.deal_set import MAX_DEALS
from lucie.lab.folders import writing_to
from lucie.lab.published import write_figures, write_page
from lucie.lab.survey import open_survey
from lucie.lab.trial import Trial
from lucie.rules.errors import InputError, quote
from lucie.solver import Budget

_KINDS = {"solver": "winnable", "coach": "coach"}
_UNMEASURED = Rate(0, 0, unknown=100, seconds=1.0)
"""The sample and the time for a game that has no figures yet."""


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
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The rates to change; FOLDER/rates.json if unset."),
    ] = None,
    page: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the table, as Markdown.")
    ] = None,
    hardware: Annotated[str, typer.Option(help="How that page names this machine.")] = "",
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure win rates, and write them in the form that the games' pages read."""
    named = {catalogue.find(game).slug for game in games or ()}
    entries = [entry for entry in catalogue.entries() if not named or entry.slug in named]
    out = out or results / FIGURES.name
    figures = _read(out if out.exists() else FIGURES)
    # A folder for each release, so that no figure mixes the results of two.
    folder = results / RELEASE
    with writing_to(folder), writing_to(out.parent), ExitStack() as files:
        surveys = []
        for entry, who in product(entries, [player] if player else _KINDS):
            before = figures.setdefault(entry.slug, {}).get(_KINDS[who], _UNMEASURED)
            budget = Budget(before.seconds if time is None else time) if who == "solver" else None
            trial = Trial(entry.slug, entry.ruleset, budget)
            numbers, file = range(1, (deals or before.deals) + 1), f"{entry.slug}.{who}.jsonl"
            surveys.append(files.enter_context(open_survey(trial, numbers, folder / file)))
        run_surveys(surveys, jobs, scheduler)
        for survey in surveys:
            figures[survey.trial.game][_KINDS[survey.trial.player]] = survey.tally.rate
        write_figures(figures, out)
        if page:
            write_page(figures, hardware or platform.machine(), page)
    if as_json:
        print_json({e.slug: {k: asdict(r) for k, r in figures[e.slug].items()} for e in entries})
    else:
        typer.echo(f"Wrote {out}" + (f" and {page}" if page else ""))


def _read(path: Path) -> Figures:
    try:
        return read_figures(path)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        message = f"{quote(str(path))} is not a file of rates. Give --out another."
        raise InputError("bad-rates", message) from None
