"""Tell the user why a first run is slow."""

from collections.abc import Callable

import typer

from lucie.rules.ruleset import Ruleset

NOTICE = "Compiling the search. Later runs will start without this wait."


def compile_kernels(
    ruleset: Ruleset, is_compiled: Callable[[Ruleset], bool], warm_up: Callable[[Ruleset], None]
) -> None:
    """Make the solver's or the coach's kernels ready, with a notice if that will take a while."""
    if not is_compiled(ruleset):
        typer.echo(NOTICE, err=True)
    warm_up(ruleset)
