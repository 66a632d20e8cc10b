"""lucie survey"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from lucie.cli.arguments import GameArgument, dealt
from lucie.cli.output import JsonFlag, print_json
from lucie.cli.surveying import JobsOption, SchedulerOption, run_surveys
from lucie.games.rates import RELEASE, Rate
from lucie.lab.deal_set import parse_deals
from lucie.lab.survey import open_survey
from lucie.lab.trial import Trial
from lucie.rules.errors import InputError, quote
from lucie.solver import Budget

_DEFAULT_SECONDS = 5.0


def command(
    game: GameArgument,
    deals: Annotated[str, typer.Option(metavar="A-B", help="Deals A to B, both included.")],
    player: Annotated[
        Literal["solver", "coach"],
        typer.Option(help="The solver sees every card; the coach, only what a player sees."),
    ] = "solver",
    time: Annotated[
        float | None,
        typer.Option(metavar="S", help="The solver's seconds a deal: 5, unless --nodes is given."),
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", help="The solver's nodes a deal. Repeats exactly.")
    ] = None,
    jobs: JobsOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep results here, and resume from here.")
    ] = None,
    scheduler: SchedulerOption = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the results: .png, .svg or .pdf.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play many deals, and say how many are won."""
    numbers, first = parse_deals(deals), dealt(game, 1)
    budget = Budget(_DEFAULT_SECONDS if time is None and nodes is None else time, nodes)
    trial = Trial(first.slug, first.position.ruleset, budget if player == "solver" else None)
    if player == "coach" and (time or nodes):
        typer.echo("The coach plays every deal to its end, whatever --time and --nodes.", err=True)
    if plot:
        try:
            from lucie.lab import plot as picture
        except ImportError:
            raise InputError("no-extra", '--plot needs Lucie\'s "plot" extra.') from None
        picture.check_path(plot)
    with open_survey(trial, numbers, out) as survey:
        if survey.begun_by != RELEASE:
            notice = f"Release {quote(survey.begun_by)} began this file. Its {player} may differ."
            typer.echo(notice, err=True)
        run_surveys([survey], jobs, scheduler)
    rate = survey.tally.rate
    title = f"{trial.game}, deals {numbers[0]} to {numbers[-1]}, played by the {player}"
    if plot:
        picture.draw(survey.tally, title, plot)
    if as_json:
        counts = {name: getattr(rate, name) for name in ("deals", "won", "lost", "unknown")}
        print_json({"game": trial.game, "player": player, **counts, "interval": rate.interval})
    else:
        typer.echo(f"{title}\n{_summary(rate)}")


def _summary(rate: Rate) -> str:
    counts = {"Won": rate.won, "Lost": rate.lost, "Unknown": rate.unknown}
    lines = [f"{name:<8}{n:>12,}{n / rate.deals:>9.2%}" for name, n in counts.items()]
    low, high = rate.interval
    return "\n".join([*lines, f"95% interval: {low:.2%} to {high:.2%}"])
