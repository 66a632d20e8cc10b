"""lucie grade"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from lucie import coach
from lucie.cli.compiling import compile_kernels
from lucie.cli.output import JsonFlag, print_json
from lucie.cli.surveying import JobsOption
from lucie.games import catalogue
from lucie.games.graded import FOLDER
from lucie.lab.batches import in_batches
from lucie.lab.deal_set import parse_deals
from lucie.lab.folders import writing_to
from lucie.lab.workers import all_cores, local_workers


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game: see lucie games.")],
    deals: Annotated[str, typer.Option(metavar="A-B", help="The deals to try, both included.")],
    keep: Annotated[
        int, typer.Option(min=1, metavar="N", help="The most deals to add to each grade.")
    ] = 140,
    out: Annotated[
        Path, typer.Option(metavar="DIR", show_default="Lucie's own", help="The index's folder.")
    ] = FOLDER,
    jobs: JobsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find easy, medium and hard deals that can be won, and add them to the index."""
    entry, numbers = catalogue.find(game), parse_deals(deals)
    from lucie.lab import grading

    with writing_to(out):
        compile_kernels(entry.ruleset, coach.is_compiled, coach.warm_up)
        with local_workers(jobs or all_cores()) as workers:
            batches = in_batches(partial(grading.candidates, entry.slug), [numbers], workers)
            found = [candidate for batch in batches for candidate in batch]
        index = grading.add_to_index(out, entry.slug, grading.choose(found, keep))
    counts = {grade: len(graded) for grade, graded in index.items()}
    if as_json:
        print_json({"game": entry.slug, "tried": len(numbers), "won": len(found), **counts})
    else:
        held = ", ".join(f"{count} {grade}" for grade, count in counts.items())
        typer.echo(f"Won {len(found):,} of {len(numbers):,} deals. The index now has {held}.")
